"""Converts games to and from records and codes. The caller supplies the game definitions."""
