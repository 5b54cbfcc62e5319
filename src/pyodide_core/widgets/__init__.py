"""Widgets: immutable states that draw themselves. The widget `topic.some-name` lives in `topic/some_name.py`."""
