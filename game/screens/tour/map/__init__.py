"""The map of a run, which is a riverboat."""
