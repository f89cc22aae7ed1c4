"""From HTML to pages. Only this folder knows WeasyPrint, and it uses parts of it that are not public."""
