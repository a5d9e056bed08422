"""Trees and cases to test with: the shapes, the generator and the suite."""
