"""The resource file: what lies where in it, reading it, and following edits to it."""
