"""Plumbing. Nothing here knows a card."""
