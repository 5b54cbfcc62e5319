"""The tasks of the built-in subjects. Changing a throw of any `vary` changes every sheet that was handed out."""
