"""Pupils and their groups, from a school's export or a typed list."""
