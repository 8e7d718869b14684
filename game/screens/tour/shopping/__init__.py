"""The parts of the shop, and of the screen that places a card or a die."""
