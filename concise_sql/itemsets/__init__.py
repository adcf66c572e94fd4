"""The level-wise search, written once: CMG and each representation are a pruning rule in it."""
