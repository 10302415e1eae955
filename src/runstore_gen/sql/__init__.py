"""The statements of a method, in any dialect."""
