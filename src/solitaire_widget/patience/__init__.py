"""Support for games that users write by subclassing `Patience`."""
