"""What the page can ask for. Each public coroutine is one command of the bridge."""
