"""Starting, acting in and ending one game. What follows from that is for listeners."""
