"""One tab's state: the open game, its clock and saves, and the player's options."""
