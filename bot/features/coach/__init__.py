"""Hints, reviews, Undo and practice."""
