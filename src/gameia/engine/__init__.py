"""Perfect play from any position, evidence for the opening, and a search that checks both."""
