"""What the search says about a position: verdicts, trees, hints and reviews."""
