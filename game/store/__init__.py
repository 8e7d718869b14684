"""All that is saved. `profile.Profile` is the way in; see docs/saved-files.md."""
