"""One screen for each thing that the user can be doing."""
