"""The types of page in a book. Each is a class here, a template in `print/book/`, and a line in `order`."""
