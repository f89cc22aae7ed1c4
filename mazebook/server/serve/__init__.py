"""`mazebook serve`: the website and the printed pages."""
