"""Measures the text of labels, chooses its font, and breaks it into lines."""
