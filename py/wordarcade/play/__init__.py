"""What the three games share: setup, moves, clock, and a game in the player's hands."""
