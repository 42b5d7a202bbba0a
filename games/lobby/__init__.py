"""Finding someone to play: invites, quick match, blocks and the inbox."""
