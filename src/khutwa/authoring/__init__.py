"""The Markdown extension: worked examples, widgets, computed values, listings and mathematics."""
