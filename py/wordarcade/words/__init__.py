"""The word data that play needs: what is accepted, and what is dealt."""
