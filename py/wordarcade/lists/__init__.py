"""Word lists that people write themselves: reading, keeping and giving clues."""
