"""The home channel: one post a morning, on the daily deal."""
