"""Whole sentences from data, and the language that they are said in."""
