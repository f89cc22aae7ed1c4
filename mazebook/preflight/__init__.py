"""Inspects finished PDFs: whether a printer will take them, and whether their puzzles are right."""
