"""Draws a deck with protograf, for the comparison in `benches/speed/main.rs`.

Usage: python protograf_cards.py CARDS.json OUT.pdf

CARDS.json is the output of `lampwright check --format json` for a 4 x 4 edition. Each
card gets its title, id, PAR, check code, lamp lists and two diagrams. The lamps are
plain circles, and there are no coordinates, ornaments, proofs or tags.
"""

import json
import sys
from pathlib import Path
from typing import Any

import protograf as pg


def names(lamps: list[int]) -> str:
    return ", ".join(f"{'ABCD'[(n - 1) % 4]}{(n - 1) // 4 + 1}" for n in lamps[:6])


def draw(cards: list[dict[str, Any]], out: Path) -> None:
    pg.Create(filename=out.name, paper="A4", margin=0.9)
    rows = [
        [card["id"], card["minimum"], card["check_code"]]
        + [names(card["start"]), names(card["target"])]
        for card in cards
    ]
    pg.Data(data_list=[["Id", "Par", "Code", "Start", "Target"], *rows])
    pg.Deck(cards=len(cards), width=6.35, height=8.89, stroke="grey")
    for template, x, y, size in [
        ("Challenge {{Id}}", 3.17, 1.6, 15),
        ("START", 1.7, 2.8, 8),
        ("TARGET", 4.6, 2.8, 8),
        ("{{Start}}", 1.7, 6.2, 6),
        ("{{Target}}", 4.6, 6.2, 6),
        ("PAR {{Par}}", 3.17, 7.6, 16),
        ("{{Id}}, check {{Code}}", 3.17, 8.5, 6),
    ]:
        pg.Card("all", pg.text(text=pg.T(template), x=x, y=y, font_size=size))
    for pattern, left in [("start", 0.8), ("target", 3.7)]:
        for lamp in range(16):
            x, y = left + 0.6 * (lamp % 4), 3.5 + 0.6 * (lamp // 4)
            for lit, fill in [(True, "black"), (False, "white")]:
                numbers = [
                    number
                    for number, card in enumerate(cards, start=1)
                    if (lamp + 1 in card[pattern]) == lit
                ]
                if numbers:
                    pg.Card(numbers, pg.circle(cx=x, cy=y, radius=0.22, fill=fill))
    pg.Save(directory=str(out.parent))


if __name__ == "__main__":
    source, target = map(Path, sys.argv[1:3])
    del sys.argv[1:]  # protograf reads the command line too
    draw(json.loads(source.read_text())["editions"][0]["cards"], target)
