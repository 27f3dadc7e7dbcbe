"""What a finished game held that the player could have found."""
