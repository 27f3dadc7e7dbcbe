"""Playing together: results received from others, events, and their scoreboards."""
