"""The parts of the table at which a sitting is played."""
