"""Playing against the engine: the server with its page, and the terminal game."""
