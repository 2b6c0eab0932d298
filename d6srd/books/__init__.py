"""The PDFs that a site offers, and the books that are made of its pages."""
