"""Made-up players and games, to see and to time a busy site."""
