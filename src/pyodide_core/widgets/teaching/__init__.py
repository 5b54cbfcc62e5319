"""Worksheets and practice, for every subject."""
