"""What features stand on: threads, the write queue, news between processes, and time."""
