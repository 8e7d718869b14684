"""The Tour: a run of eight legs, with a shop between them. An edition holds every figure."""
