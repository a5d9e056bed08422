"""The rules alone: players, positions, moves and their errors."""
