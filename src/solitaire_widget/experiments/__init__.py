"""Running a player function over many deals, and analysing the results."""
