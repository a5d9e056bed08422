"""One module a layout. Each has `files(problem)`, and says in `HOW` how a judge takes them."""
