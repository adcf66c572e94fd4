"""Publishing, and what users do with a stored result."""
