"""Values drawn as SVG, HTML and LaTeX."""
