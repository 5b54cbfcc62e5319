"""Worksheets and practice, for all three subjects."""
