"""The public `Game` and `View` classes, and the operations that work on any game."""
