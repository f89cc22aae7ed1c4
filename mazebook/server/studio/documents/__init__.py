"""Listing, starting, editing, arranging and removing documents and their files."""
