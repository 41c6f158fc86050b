"""What finished games add up to: statistics, ratings and replays."""
