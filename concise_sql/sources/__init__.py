"""Tables, frames and files become (transaction, item)."""
