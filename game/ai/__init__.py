"""The coach and the rivals. They choose from a position, and never see the seed. All internal."""
