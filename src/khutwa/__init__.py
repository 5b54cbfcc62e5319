"""What runs on an author's machine: the Markdown extension, the MkDocs plugin and the command line."""
