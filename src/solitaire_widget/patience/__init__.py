"""The base of a game that a user writes."""
