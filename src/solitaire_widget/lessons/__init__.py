"""Lessons, and the built-in courses."""
