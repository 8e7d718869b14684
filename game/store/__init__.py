"""This package says what outlasts a run of the game. `profile.Profile` is the way in; see
docs/saved-files.md."""
