"""Untimed WordStorm: deduce successive words in 24 turns."""
