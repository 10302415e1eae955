"""SQL that is the same work in every dialect: methods' statements, and reading files."""
