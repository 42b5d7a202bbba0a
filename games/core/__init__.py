"""What a game is, for every feature. Nothing here writes."""
