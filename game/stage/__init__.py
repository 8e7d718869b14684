"""What screens stand on: the stack, the routing of input, and the kinds of screen."""
