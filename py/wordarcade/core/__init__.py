"""The contracts that every game fulfils. Nothing here names a game."""
