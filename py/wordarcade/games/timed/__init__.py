"""Timed WordStorm: complete 24 words in 90 seconds."""
