"""This package holds the Tour: a run of eight tables, with charms bought between them."""
