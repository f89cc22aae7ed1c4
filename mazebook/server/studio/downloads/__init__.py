"""The finished files, as `build` and `export` write them, and how to print them."""
