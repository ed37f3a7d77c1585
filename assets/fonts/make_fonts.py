"""Draws the lamp font, and cuts the text fonts down for the playable page.

A lamp is a glyph because a line of glyphs is far quicker to typeset, and smaller in a
PDF, than a row of shapes. The results are committed; to make them again, run this
file with `fonttools` and `brotli` installed.
"""

import math
from pathlib import Path
from typing import Any

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

HERE = Path(__file__).parent
EM = 1000
Contour = list[tuple[float, float]]


def polar(radius: float, degrees: float) -> tuple[float, float]:
    angle = math.radians(degrees)
    return (EM / 2 + radius * math.cos(angle), EM / 2 + radius * math.sin(angle))


def disc(radius: float) -> Contour:
    """The control points of a clockwise circle."""
    reach = radius / math.cos(math.radians(11.25))
    return [polar(reach, -22.5 * step) for step in range(16)]


def ring(radius: float, width: float) -> list[Contour]:
    return [disc(radius), disc(radius - width)[::-1]]


def rays() -> list[Contour]:
    """Twelve round-ended rays, set off the axes so that neighbours' rays don't meet."""
    inner, outer, half = 375, 455, 19
    outline = [(inner, -half), (inner, half), (inner + 20, half), (outer - 20, half)]
    outline += [(outer, half), (outer, -half), (outer - 20, -half), (inner + 20, -half)]
    return [
        [
            polar(math.hypot(x, y), math.degrees(math.atan2(y, x)) + 15 + 30 * ray)
            for x, y in outline
        ]
        for ray in range(12)
    ]


def button(half: float) -> Contour:
    """A square with round corners."""
    flat = half * 0.2
    corner = [(-half, flat), (-half, half), (-flat, half)]
    points: Contour = []
    for _ in range(4):
        points += corner
        corner = [(y, -x) for x, y in corner]
    return [(EM / 2 + x, EM / 2 + y) for x, y in points]


GLYPHS: dict[str, tuple[str, list[Contour]]] = {
    "#": ("on", [disc(335), *rays()]),
    "*": ("on_low_ink", [*ring(335, 75), *rays()]),
    ".": ("off", ring(310, 24)),
    "+": ("flips", [*ring(410, 70), *ring(305, 18)]),
    "@": ("pressed", [*ring(410, 70), disc(215)]),
    "-": ("untouched", [disc(55)]),
    "x": ("key", [button(410)]),
    "o": ("key_low_ink", [button(410), button(345)[::-1]]),
    " ": ("space", []),
}


def glyph(contours: list[Contour]) -> Any:
    pen = TTGlyphPen(None)
    for contour in contours:
        pen.qCurveTo(*[(round(x), round(y)) for x, y in contour], None)
        pen.closePath()
    return pen.glyph()


def draw_lamps(path: Path) -> None:
    shapes = {".notdef": glyph([])}
    shapes |= {name: glyph(contours) for name, contours in GLYPHS.values()}
    font = FontBuilder(EM, isTTF=True)
    font.updateHead(created=3_881_000_000, modified=3_881_000_000)
    font.font.recalcTimestamp = False
    font.setupGlyphOrder(list(shapes))
    font.setupCharacterMap({ord(sign): name for sign, (name, _) in GLYPHS.items()})
    font.setupGlyf(shapes)
    font.setupHorizontalMetrics(
        {name: (EM, getattr(shape, "xMin", 0)) for name, shape in shapes.items()}
    )
    font.setupHorizontalHeader(ascent=EM, descent=0)
    font.setupNameTable(
        {
            "familyName": "Lampwright Lamps",
            "styleName": "Regular",
            "psName": "LampwrightLamps",
            "licenseDescription": "SIL Open Font License 1.1",
        }
    )
    font.setupOS2(sTypoAscender=EM, sCapHeight=EM, usWinAscent=EM, fsType=0)
    font.setupPost()
    font.save(path)


def cut_for_web(source: Path) -> None:
    """Keeps Latin; a browser finds other scripts in its own fonts."""
    font = TTFont(source, recalcTimestamp=False)
    cutter = subset.Subsetter(
        subset.Options(layout_features=["kern", "lnum", "tnum"], hinting=False)
    )
    cutter.populate(unicodes=[*range(0x20, 0x180), *range(0x2013, 0x2027), 0x2192])
    cutter.subset(font)
    font.flavor = "woff2"
    font.save(source.with_suffix(".woff2"))


if __name__ == "__main__":
    draw_lamps(HERE / "Lamps.ttf")
    for name in ["Inter-Regular.otf", "Inter-Bold.otf", "Vollkorn-Bold.ttf"]:
        cut_for_web(HERE / name)
