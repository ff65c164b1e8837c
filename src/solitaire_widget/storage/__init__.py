"""The user's data folder. No other part of the package writes there."""
