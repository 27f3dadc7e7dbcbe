"""What untimed and timed WordStorm share."""
