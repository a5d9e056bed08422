"""The problem, packaged for a judge."""
