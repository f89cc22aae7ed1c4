"""A teacher's own questions and answers, from a file or from front matter."""
