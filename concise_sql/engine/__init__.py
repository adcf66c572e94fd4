"""Templates, and the only code that executes SQL."""
