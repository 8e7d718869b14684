"""The shelf of cups and stakes, where a new run starts."""
