"""The wrap-around cover of a book for a printer."""
