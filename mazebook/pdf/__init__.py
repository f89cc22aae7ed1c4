"""Books, handouts and covers as PDF files."""
