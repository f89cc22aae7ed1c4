"""What the makers are built from: two general ways to make a rule's mazes, and the searches of some kinds."""
