"""Logs of moves as people and programs write them: `tokens`, then `pegs`, `sentences`, `lines` and `meaning`."""
