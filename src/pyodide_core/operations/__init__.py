"""What `api.call` can do. The operation `topic.name` is the function `name` in the `__all__` of the module `topic`."""
