"""The Word Arcade engine: every rule, score, clock and format, on the standard library alone."""
