"""The printed pages of every document, kept up to date as files change. Both commands show them."""
