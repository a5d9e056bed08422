"""Testing solutions: tree shapes, the suite, running, shrinking, and the problem package."""
