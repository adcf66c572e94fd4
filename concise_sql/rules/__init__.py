"""The four bases and the shortlist."""
