"""What finished games add up to: ratings, the ladder, statistics and history."""
