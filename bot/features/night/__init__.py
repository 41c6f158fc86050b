"""A game night: an evening of short games for a group."""
