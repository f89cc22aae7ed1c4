"""Measures and prepares the words that a document prints."""
