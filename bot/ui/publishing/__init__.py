"""Keep messages showing the truth: a table's, and any that a feature posts."""
