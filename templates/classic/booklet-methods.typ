// The booklet's pages that hold only for some wirings: facts about LIT ONLY, and light chasing.
#import "booklet-parts.typ": *

#let grouped(number) = str(number).codepoints().rev().chunks(3).map(digits => digits.rev().join()).rev().join(",")

#let lit-facts(facts) = {
  par(word("facts-text", patterns: grouped(facts.patterns), hardest: facts.by_minimum.len() - 1))
  block(above: 4mm * k, below: 2mm * k, sticky: true, eyebrow(word("facts-chart"), points: 6.5))
  let most = calc.max(..facts.by_minimum)
  let bar(count) = pdf.artifact(rect(width: calc.max(0.3pt, count / most * width * 0.66), height: size(6.5) * 0.9, fill: stripe, stroke: 0.4pt + accent))
  set text(size: size(7))
  grid(
    columns: (auto, auto, 1fr), column-gutter: 2.5mm, row-gutter: 1.35mm * k, align: (end + horizon, end + horizon, start + horizon),
    ..facts.by_minimum.enumerate().map(((presses, count)) => (strong(str(presses)), grouped(count), bar(count))).flatten(),
  )
  block(above: 4.5mm * k, below: 2mm * k, sticky: true, eyebrow(word("facts-extra"), points: 6.5))
  let cost((extra, count)) = (if extra == 0 { word("facts-none") } else { word("facts-more", presses: counted("presses", extra)) }, strong(grouped(count)))
  set text(size: size(8))
  grid(columns: 2, column-gutter: 6mm, row-gutter: 1.8mm * k, align: (start, end), ..facts.by_extra.enumerate().filter(pair => pair.last() > 0).map(cost).flatten())
}

#let warning() = {
  v(1fr)
  align(center, sign(66mm * k, 27mm * k, fit-display(word("warning-sign"), 56mm * k, 18mm * k, 24 * k)))
  block(above: 8mm * k, width: 100%, align(center, text(size: size(9.5), word("warning-text"))))
  v(1.4fr)
}

#let chasing(chase) = {
  for (number, step) in ("down", "check", "bottom").enumerate(start: 1) {
    block(spacing: 3.4mm * k, numbered(number, points: 7.5, word("chase-" + step)))
  }
  par(text(fill: soft, word("chase-legend")))
  let cell = cell-for(width / 3 - 3mm * k, height)
  let frame(caption, lamps, pressed) = align(center, {
    block(below: 1.4mm * k, text(size: size(6.8), caption))
    let marks = if pressed == none { () } else { pressed.picture.replace("\n", "").codepoints() }
    position(lamps, cell * 0.94, word("chase-title"), over: for (index, mark) in marks.enumerate() { if mark == "#" { boxed(index, cell * 0.94) } })
  })
  let nth(index) = text(fill: soft, weight: "regular", "(" + str(index + 1) + ") ")
  let frames = chase.passes.enumerate().map(((index, pass)) => {
    frame(strong(nth(index) + word("chase-row", row: pass.row) + ": ") + pass.pressed.list.replace(",", ""), pass.before, pass.pressed)
  })
  for row in (..frames, frame(strong(nth(frames.len()) + word("chase-dark")), chase.end, none)).chunks(3) {
    block(spacing: 3.5mm * k, breakable: false, grid(columns: (1fr,) * 3, align: bottom, ..row))
  }
  par(text(size: size(7.5), fill: soft, word("chase-credit")))
}

#let odd-count(chase) = {
  par(word("odd-text"))
  let cell = 7mm * k
  let counts = for (index, count) in chase.tally.enumerate() {
    if count > 0 { centred(index, cell, text(size: size(8), weight: if calc.odd(count) { "bold" } else { "regular" }, str(count))) }
  }
  let tally = chase.tally.map(count => if count > 0 { "." } else { "-" }).chunks(4).map(array.join).join("\n")
  let said = word("odd-tally", presses: counted("presses", chase.presses))
  let counts-said = chase.tally.enumerate().map(((index, count)) => board.letters.at(calc.rem(index, 4)) + str(calc.quo(index, 4) + 1) + ": " + str(count))
  let captioned(caption, body) = align(center, block(below: 1.5mm * k, text(size: size(7.5), weight: "bold", caption)) + body)
  block(breakable: false, above: 4mm * k, grid(
    columns: (1fr, 1fr),
    captioned(said, diagram(tally, cell, said + ". " + counts-said.join(", "), over: counts)),
    captioned(word("odd-key", par: chase.minimum), press-map(chase.odd, cell)),
  ))
}
