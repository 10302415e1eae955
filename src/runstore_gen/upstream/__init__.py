"""Compare a schema with the types of `@tanstack/ai`, and bring it up to date."""
