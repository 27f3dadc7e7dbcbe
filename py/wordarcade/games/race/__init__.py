"""WordRace: spell words from a growing list of letters before it overflows."""
