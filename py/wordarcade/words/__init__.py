"""The word data: what is accepted, dealt, suggested and defined."""
