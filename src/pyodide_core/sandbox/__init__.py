"""Runs a reader's program. Only the readers'-code worker imports this package; `api.call` never reaches it."""
