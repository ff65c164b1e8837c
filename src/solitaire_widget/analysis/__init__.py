"""Solving, reviewing and grading games, and generating puzzles."""
