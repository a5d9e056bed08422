"""Checks of the theorem and of evidence, which share no logic with what they check."""
