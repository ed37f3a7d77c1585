"""Draws the lamp fonts, and cuts the text fonts down for the playable page.

A lamp is a glyph because a line of glyphs is far quicker to typeset, and smaller in a
PDF, than a row of shapes. The results are committed; to make them again, run this
file with `fonttools` and `brotli` installed.

Vollkorn-Regular.ttf is that of Vollkorn 4.105, made smaller by `pyftsubset` with
`--unicodes='*' --layout-features+=lnum,tnum --no-hinting --name-IDs='*'`.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont

HERE = Path(__file__).parent
EM = 1000
# The one sign that is half an em wide. It indents the rows of a honeycomb.
HALF_BLANK = "i"
# The weights of a lamp font, each with the thinnest line that it may have. A press
# loses thin lines, so `templates/base/measures.typ` gives small lamps a stouter one.
WEIGHTS = {400: 0, 500: 36, 600: 52, 700: 75, 800: 105, 900: 140}
# The states of a lamp that has more than two are Inter's digits, this high.
DIGITS = "12345678"
DIGIT_HEIGHT = 420
TEXT_FONTS = [
    "Inter-Regular.otf",
    "Inter-Bold.otf",
    "Vollkorn-Bold.ttf",
    "Jersey10-Regular.ttf",
]
Contour = list[tuple[float, float]]
# For each sign, the name and the outline of its glyph.
Glyphs = dict[str, tuple[str, list[Contour]]]
# The outline of a lamp, shrunk by some units on every side.
Shape = Callable[[float], Contour]


def polar(radius: float, degrees: float) -> tuple[float, float]:
    angle = math.radians(degrees)
    return (EM / 2 + radius * math.cos(angle), EM / 2 + radius * math.sin(angle))


def disc(radius: float) -> Contour:
    """The control points of a clockwise circle."""
    reach = radius / math.cos(math.radians(11.25))
    return [polar(reach, -22.5 * step) for step in range(16)]


def ring(radius: float, width: float) -> list[Contour]:
    return [disc(radius), disc(radius - width)[::-1]]


def rounded(corners: list[tuple[float, float, float]]) -> Contour:
    """A polygon from its corners, each with how far back its rounding begins."""
    points: Contour = []
    for index, (x, y, reach) in enumerate(corners):
        before, after = corners[index - 1], corners[(index + 1) % len(corners)]
        ends = []
        for other_x, other_y, _ in (before, after):
            # A curve passes halfway between two control points.
            share = 2 * reach / math.hypot(other_x - x, other_y - y)
            ends.append((x + (other_x - x) * share, y + (other_y - y) * share))
        points += [ends[0], (x, y), ends[1]]
    return [(EM / 2 + x, EM / 2 + y) for x, y in points]


def square(half: float, rounding: float) -> Contour:
    signs = [(-1, 1), (1, 1), (1, -1), (-1, -1)]
    return rounded([(x * half, y * half, rounding) for x, y in signs])


def round_lamp(inset: float) -> Contour:
    return disc(400 - inset)


def pixel(inset: float) -> Contour:
    return square(400 - inset, max(30, 130 - inset * 0.6))


def bulb(inset: float) -> Contour:
    """A globe that narrows towards the cap from which it hangs."""
    reach = (375 - inset) / math.cos(math.radians(11.25))
    globe = [polar(reach, 33.75 - 22.5 * step) for step in range(12)]
    globe = [(x, y - 85) for x, y in globe]
    half, top = 150 - inset, EM / 2 + 330 - inset
    left = EM / 2 - half
    neck = [(left - 20, top - 75 + inset * 0.6), (left, top), (left, top)]
    return globe + neck + [(EM - x, y) for x, y in neck[::-1]]


def bulb_cap() -> list[Contour]:
    """Two turns of the screw."""
    turns = []
    for half, low, high in [(150, 355, 405), (120, 428, 478)]:
        corners = [(-half, high), (half, high), (half, low), (-half, low)]
        turns.append(rounded([(x, y, 12) for x, y in corners]))
    return turns


def sharp(corners: Contour) -> Contour:
    """A polygon with sharp corners: a curve passes through a doubled control point."""
    return [corner for corner in corners for _ in range(2)]


def moved(contour: Contour, across: float, up: float) -> Contour:
    return [(x + across, y + up) for x, y in contour]


def scaled(contour: Contour, share: float) -> Contour:
    return [
        (EM / 2 + (x - EM / 2) * share, EM / 2 + (y - EM / 2) * share)
        for x, y in contour
    ]


def ray(turn: float, near: float, far: float, half: float) -> Contour:
    """A bar that points away from the middle."""
    corners = [(near, -half), (near, half), (far, half), (far, -half)]
    return sharp(
        [
            polar(math.hypot(x, y), math.degrees(math.atan2(y, x)) + turn)
            for x, y in corners
        ]
    )


@dataclass
class Light:
    """How the lamps of a font shine. `glass` is smaller than their whole outline, to
    leave room for the `rays`, which are at least so wide."""

    glass: Shape
    rays: Callable[[float], list[Contour]]
    cap: list[Contour]


ROUND_LIGHT = Light(
    lambda inset: disc(305 - inset),
    lambda least: [
        ray(15 + 30 * step, 348, 478, max(32, least / 2)) for step in range(12)
    ],
    [],
)
PIXEL_LIGHT = Light(
    lambda inset: square(290 - inset * 1.3, max(20, 120 - inset)),
    lambda least: (
        [ray(90 * step, 335, 450, max(52, least / 2)) for step in range(4)]
        + [ray(45 + 90 * step, 405, 535, max(50, least / 2)) for step in range(4)]
    ),
    [],
)
BULB_LIGHT = Light(
    lambda inset: moved(scaled(bulb(inset / 0.84), 0.84), 0, -14),
    lambda least: [
        moved(ray(turn, 358, 458, max(25, least / 2)), 0, -85)
        for turn in range(36, -217, -28)
    ],
    [moved(scaled(turn, 0.84), 0, -14) for turn in bulb_cap()],
)


def lamp_glyphs(shape: Shape, cap: list[Contour], light: Light, least: float) -> Glyphs:
    """The signs that `templates/draw/lamps.typ` explains, for lamps of one shape."""
    frame = [square(520, 25), square(520 - max(95, least), 0)[::-1]]
    glass = light.glass

    def hollow(outline: Shape, width: float) -> list[Contour]:
        return [outline(0), outline(max(width, least))[::-1]]

    return {
        "L": ("shining", [*hollow(glass, 64), *light.rays(least), *light.cap]),
        "D": ("dark", [*hollow(glass, 24), *light.cap]),
        "G": ("glass", [glass(12)]),
        "W": ("halo", [scaled(glass(0), 1.15)]),
        "o": ("unlit", [scaled(glass(0), 0.34)]),
        "#": ("solid", [shape(0), *cap]),
        ".": ("outline", [*hollow(shape, 32), *cap]),
        "O": ("outlined", [*hollow(shape, 80), *cap]),
        "*": ("dot", [disc(200)]),
        "-": ("speck", [disc(50)]),
        "J": ("jammed", frame),
        "S": ("shaded", [square(505, 0)]),
        "_": ("blank", []),
        " ": ("space", []),
    }


def regular(sides: int, half: float) -> Contour:
    """A polygon with an upright side to the right, `half` from its middle."""
    reach = half / math.cos(math.pi / sides)
    return sharp([polar(reach, (0.5 - turn) * 360 / sides) for turn in range(sides)])


def spikes(radii: list[float], count: int, first: float) -> Contour:
    """A polygon whose corners go round the middle, at these distances in turn."""
    step = 360 / count
    return sharp(
        [polar(radii[at % len(radii)], first - step * at) for at in range(count)]
    )


def face(is_happy: bool, least: float) -> list[Contour]:
    """Two eyes and a mouth in a ring."""
    turns = range(-30, -151, -20) if is_happy else range(145, 34, -22)
    inner = 290 - max(85, least)
    lips = [polar(290, turn) for turn in turns]
    lips += [polar(inner, turn) for turn in reversed(turns)]
    mouth = moved(sharp(lips), 0, 0 if is_happy else -350)
    return [
        *ring(470, max(70, least)),
        moved(disc(66), -150, 140),
        moved(disc(66), 150, 140),
        mouth,
    ]


def cross(least: float) -> Contour:
    notch = max(34, least / math.sqrt(2))
    arms = [
        (notch, 0),
        (203 + notch / 2, 203 - notch / 2),
        (203 - notch / 2, 203 + notch / 2),
    ]
    return sharp(
        [
            polar(math.hypot(x, y), turn - math.degrees(math.atan2(y, x)))
            for turn in (0, -90, -180, -270)
            for x, y in arms
        ]
    )


def sun_and_core(least: float) -> tuple[Contour, Contour]:
    """The outer and the inner edge of a sun. A stout one grows both ways, as far as
    its cell allows."""
    sun = spikes([385, 238], 20, 90)
    if least == 0:
        return sun, spikes([318, 205], 20, 90)[::-1]
    # Each side of the sun lies on a line that passes this far from its middle.
    share = least / 161
    grown = min(1.2, 0.93 + share / 2)
    return scaled(sun, grown), scaled(sun, grown - share)[::-1]


def switchboard_glyphs(least: float) -> Glyphs:
    """The signs of a switchboard. A sun is white, so its tile is pierced. It has
    points and no circle, which could be taken for a ring."""
    sun, core = sun_and_core(least)
    within_frame = 530 - max(90, least)
    diamond = max(235, 160 + least * math.sqrt(2))
    return {
        "T": ("pierced", [regular(4, 500), core]),
        "U": ("comb_pierced", [regular(6, 500), core]),
        "X": ("sun", [sun, core]),
        "D": ("dark", [disc(112)]),
        "R": ("ring", ring(330, max(56, least))),
        "B": ("heavy_ring", ring(370, 170)),
        "C": ("cross", [cross(least)]),
        "P": ("happy", face(True, least)),
        "Q": ("unhappy", face(False, least)),
        "A": ("diamond", [spikes([diamond], 4, 90), spikes([160], 4, 90)[::-1]]),
        "E": ("solid_sun", [sun]),
        "F": ("frame", [regular(4, 530), regular(4, within_frame)[::-1]]),
        "G": ("comb_frame", [regular(6, 530), regular(6, within_frame)[::-1]]),
    }


def padlock(across: float, up: float, least: float) -> list[Contour]:
    body = rounded([(-125, 20, 14), (125, 20, 14), (125, -135, 14), (-125, -135, 14)])
    width = max(38, least)
    shackle = [moved(contour, 0, 50) for contour in ring(79 + width / 2, width)]
    return [moved(contour, across, up) for contour in [body, *shackle]]


def pencil_glyphs(least: float) -> Glyphs:
    """The signs that `templates/pencil/signs.typ` explains. A lamp is hollow, and
    leaves room in its cell for a ring or a cross."""
    long_rays = [
        ray(22.5 + 45 * step, 305, 380, max(24, least / 2)) for step in range(8)
    ]
    half_rule = max(18, least / 2)
    ruled = [regular(4, 500 + half_rule), regular(4, 500 - half_rule)[::-1]]
    bulb_ring = ring(262, max(58, least))
    return {
        "#": ("on", [*bulb_ring, *long_rays]),
        # The sixth and the seventh ray point down.
        "L": ("on_labelled", [*bulb_ring, *long_rays[:5], long_rays[7]]),
        ".": ("off", ring(250, max(32, least))),
        "M": ("numbered", ring(350, max(52, least))),
        "N": ("numbered_glow", [disc(340)]),
        "o": ("glow", [disc(240)]),
        "W": ("backing", [disc(410)]),
        "*": ("dot", [disc(310)]),
        "S": ("cell", [regular(4, 500)]),
        "J": ("jammed", padlock(325, 300, least)),
        "H": ("comb_cell", [regular(6, 500)]),
        "K": ("comb_jammed", padlock(0, 360, least)),
        "Y": ("ruled", ruled),
        "Z": ("ruled_dot", [*ruled, disc(290)]),
        "V": ("ruled_cross", [*ruled, scaled(cross(least), 1.25)]),
        "_": ("blank", []),
        HALF_BLANK: ("half_blank", []),
        " ": ("space", []),
    }


def glyph(contours: list[Contour]) -> Any:
    pen = TTGlyphPen(None)
    for contour in contours:
        pen.qCurveTo(*[(round(x), round(y)) for x, y in contour], None)
        pen.closePath()
    return pen.glyph()


def digit(sign: str, drop: float) -> Any:
    """A digit in the middle of a lamp, or so far below it."""
    inter = TTFont(HERE / "Inter-Bold.otf")
    outlines = inter.getGlyphSet()
    outline, bounds = outlines[inter.getBestCmap()[ord(sign)]], BoundsPen(outlines)
    outline.draw(bounds)
    left, _, right, _ = bounds.bounds
    scale = DIGIT_HEIGHT / inter["OS/2"].sCapHeight
    corner = ((EM - scale * (left + right)) / 2, (EM - DIGIT_HEIGHT) / 2 - drop)
    pen = TTGlyphPen(None)
    curves = Cu2QuPen(pen, max_err=1, reverse_direction=True)
    outline.draw(TransformPen(curves, (scale, 0, 0, scale, *corner)))
    return pen.glyph()


def lamp_font(kind: str, weight: int, glyphs: Glyphs, drop: float) -> Any:
    shapes = {".notdef": glyph([])}
    shapes |= {name: glyph(contours) for name, contours in glyphs.values()}
    shapes |= {f"state{sign}": digit(sign, drop) for sign in DIGITS}
    names = {sign: name for sign, (name, _) in glyphs.items()}
    names |= {sign: f"state{sign}" for sign in DIGITS}
    font = FontBuilder(EM, isTTF=True)
    font.updateHead(created=3_881_000_000, modified=3_881_000_000)
    font.font.recalcTimestamp = False
    font.setupGlyphOrder(list(shapes))
    font.setupCharacterMap({ord(sign): name for sign, name in names.items()})
    font.setupGlyf(shapes)
    font.setupHorizontalMetrics(
        {
            name: (EM // 2 if name == "half_blank" else EM, getattr(shape, "xMin", 0))
            for name, shape in shapes.items()
        }
    )
    font.setupHorizontalHeader(ascent=EM, descent=0)
    font.setupNameTable(
        {
            "familyName": f"Lampwright {kind} Lamps",
            "styleName": "Regular" if weight == 400 else str(weight),
            "psName": f"Lampwright{weight}{kind}Lamps",
            "licenseDescription": "SIL Open Font License 1.1",
        }
    )
    font.setupOS2(
        sTypoAscender=EM, sCapHeight=EM, usWinAscent=EM, usWeightClass=weight, fsType=0
    )
    font.setupPost()
    return font.font


def draw_lamps(kind: str, glyphs: Callable[[float], Glyphs], drop: float = 0) -> None:
    family = TTCollection()
    family.fonts = [
        lamp_font(kind, weight, glyphs(least), drop)
        for weight, least in WEIGHTS.items()
    ]
    family.save(HERE / f"{kind}Lamps.ttc")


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
    draw_lamps("Round", partial(lamp_glyphs, round_lamp, [], ROUND_LIGHT))
    draw_lamps("Bulb", partial(lamp_glyphs, bulb, bulb_cap(), BULB_LIGHT), drop=75)
    draw_lamps("Pixel", partial(lamp_glyphs, pixel, [], PIXEL_LIGHT))
    draw_lamps("Pencil", lambda least: pencil_glyphs(least) | switchboard_glyphs(least))
    for name in TEXT_FONTS:
        cut_for_web(HERE / name)
