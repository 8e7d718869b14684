"""The coach and the rivals choose from a position, and never see the seed."""
