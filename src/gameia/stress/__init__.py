"""Testing a solution: a source or a command in, a report as data out."""
