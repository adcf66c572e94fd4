"""Stored rules, applied to other transactions: recommendations and evaluation."""
