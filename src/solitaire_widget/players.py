"""The computer players. Each is a function from a view to a move, or to None for Done.

They see only the view, and always make the same move in the same one.
"""

from .game.players import expert, greedy, random, steady

__all__ = ["expert", "greedy", "random", "steady"]
