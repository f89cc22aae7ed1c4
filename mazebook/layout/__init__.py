"""What print and the site share: templates, text fitting, and how a puzzle is shown."""
