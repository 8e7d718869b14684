"""The words for players, in their language. See docs/languages.md."""
