"""The rules alone: players, positions and moves, and the checks on what makes them."""
