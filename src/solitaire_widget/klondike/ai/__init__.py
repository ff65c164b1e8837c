"""Klondike's solver and computer players."""
