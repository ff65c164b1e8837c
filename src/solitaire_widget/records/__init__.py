"""A game as its record or its code, and back. It is handed the games that are known."""
