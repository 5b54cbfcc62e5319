"""The functions that `api.call` reaches. A subject's declaration gives each its name."""
