"""The screens, which turn input into moves and draw the result."""
