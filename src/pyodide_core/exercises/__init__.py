"""Seeded questions with their keys and marking. A topic's module offers `KINDS`."""
