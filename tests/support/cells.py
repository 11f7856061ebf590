"""A canvas as plain grids."""


def characters_of(canvas):
    return [line.characters for line in canvas.lines()]


def styles_of(canvas):
    return [line.styles for line in canvas.lines()]
