"""The parts of `profile`: what distorts results, and the ladder of thresholds."""
