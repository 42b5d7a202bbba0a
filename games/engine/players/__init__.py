"""Computer players: `classic` where the fast search applies, and `by_variant` for the rest."""
