"""Perfect play from any position, and evidence for the opening."""
