"""Generated files on disk: what differs, and how to write them."""
