"""The showroom names every piece of art and every sound, for whoever is editing them."""
