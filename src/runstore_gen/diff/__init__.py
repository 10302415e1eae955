"""Say whom each change between two schemas breaks."""
