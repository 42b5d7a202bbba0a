"""What the learning pages are sent: each module has its schemas, and fills them in."""
