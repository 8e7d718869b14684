"""The result screen that ends a game, and its cards."""
