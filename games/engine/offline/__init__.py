"""Commands that make what is in `games/engine/data/`. The site never runs them."""
