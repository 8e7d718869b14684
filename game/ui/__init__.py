"""What screens are made of: input, sprites, text, animation and sound."""
