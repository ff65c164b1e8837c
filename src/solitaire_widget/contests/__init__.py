"""Games set against each other."""
