"""`mazebook studio`: the routes behind its page, and the careful writing of the user's files."""
