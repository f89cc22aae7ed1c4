"""CSV, text and .xlsx files as rows of cells, for class lists and questions."""
