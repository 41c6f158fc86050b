"""Export a person's games, or erase their data."""
