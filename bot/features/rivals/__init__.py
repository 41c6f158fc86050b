"""Six named computers to beat at each game, and their badges."""
