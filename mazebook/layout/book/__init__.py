"""Plans the pages of a book, and fills a template for each."""
