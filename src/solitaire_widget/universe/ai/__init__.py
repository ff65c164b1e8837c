"""Universe's solver and computer players."""
