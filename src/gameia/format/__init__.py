"""The judge format and its limits: reading and writing."""
