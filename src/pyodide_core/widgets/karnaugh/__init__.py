"""Widgets about Karnaugh maps."""
