"""What an author can choose from, as tables: papers, printers, themes, fonts and palettes."""
