"""Users, guests, tokens, preferences and per-client limits."""
