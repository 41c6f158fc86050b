"""The computers' portraits. Each is an SVG file here, named by its rival, character or level."""
