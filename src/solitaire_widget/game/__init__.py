"""The game that users hold, and the description that each kind of game fills in."""
