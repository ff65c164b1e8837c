"""A game against an opponent, the computer opponents, and a player's statistics."""
