"""Everything that turns the engine, the page and the word lists into a static site."""
