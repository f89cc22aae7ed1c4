"""The live preview behind `mazebook serve` and `mazebook studio`."""
