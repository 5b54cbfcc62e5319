"""The reader of each kind of text. `formats.load` chooses one, and turns its runs into cells."""
