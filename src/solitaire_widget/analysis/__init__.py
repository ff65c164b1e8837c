"""What a solver can say of a game."""
