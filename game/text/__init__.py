"""Words for players, in their language. See docs/languages.md. Internal."""
