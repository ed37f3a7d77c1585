// The front of a card. A call costs Typst far more than a drawn line, so all that cards share is worked
// out once, in `painter`, and little is left to do for each card.
#import "/base/data.typ": about, boards
#import "/base/paint.typ": paint-of, section-look, soft, theme
#import "/base/states.typ": has-more-states
#import "/base/type.typ": at, fit, fitter, heading-look, heading-size, lines-of, owned, widest
#import "/base/words.typ": aim-line, board-name, jam-line, rule-mark, set-name, word, words
#import "/draw/diagram.typ": rim, stager
#import "/draw/lamps.typ": cells-with
#import "/draw/switchboards.typ": letter-line
#import "card-layout.typ": arrange, inset-of, scale-of, text-width, type-of
#import "card-parts.typ": backdrop, facts, is-narrow, wired-switches, wiring

// Past these many lines, a text shrinks or is refused.
#let most-lines = (title: 8, tags: 3, text: 8, jams: 8)
// A title of up to this many letters shrinks to stay on one line.
#let one-line-title = 34
// No title shrinks below this size.
#let least-title = heading-size(0pt)
// The width of a letter in a list of lamps, with its commas and spaces, as a share of the type size.
#let list-letter = 0.56
// Half the height of a digit, as a share of the type size. A list is raised by this, to stand level with its label.
#let half-digit = 0.36
// Bold letters are about this much wider than `lines-of` expects.
#let bold-width = 1.1
// The lines that the strip with the PAR takes. On a narrow card, the limit goes under the PAR.
#let facts-lines = (wide: 1.3, narrow: 2.6)

// The room that START or TARGET takes. `widest` allows a full square for each capital, which is too much here.
#let label-width(key, size) = widest(word(key), size) * 0.85

#let tag-line(card) = {
  let tags = if card.title == none or card.id == "" { () } else { (card.id,) }
  if card.at("set") != none { tags.push(set-name(card.at("set"))) }
  if card.section != none { tags.push(card.section) }
  if boards.len() > 1 { tags.push(board-name(boards.at(card.board))) }
  if card.practice { tags.push(words.practice) }
  if card.rule.mark != none and rule-mark(card) != card.section { tags.push(rule-mark(card)) }
  tags.join(" · ", default: "")
}

// Returns the function that draws START or TARGET, with a list of its lamps beside the label if that fits.
#let pattern-painter(key, board, plan, size, paint) = {
  let (spot, cell) = (plan.pictures.at(key), plan.pictures.cell)
  if spot == none { return none }
  let (left, top) = (plan.pictures.left, plan.top.pictures)
  let (x, y, room) = spot.label
  let free = room - label-width(key, size)
  let longest-list = if plan.pictures.target == none { -1 } else { free / (size * list-letter) }
  // Where the names of the lamps are too long, the list has their labels.
  let short-labels = if board.names != none and not has-more-states(board) { board.labels }
  let (staged, rim) = (stager(board, cell, word(key), paint), rim(board, cell))
  (lamps, jammed, lettering: none) => {
    place(dx: left + spot.x + rim.left, dy: top + spot.y + rim.top, staged(
      lamps,
      jammed,
      lettering: lettering,
    ))
    let list = if lamps.count == 0 { words.at("none") } else { lamps.list }
    if list.len() > longest-list and short-labels != none {
      list = cells-with("#", lamps.picture).map(index => short-labels.at(index)).join(", ")
    }
    if list.len() <= longest-list {
      let set-list = box(width: room, align(right, text(size: size, list)))
      place(dx: left + x, dy: top + y + plan.label / 2 - half-digit * size, set-list)
    }
  }
}

// Beside the label of a lone START: the TARGET in words.
#let aim-note(aim, plan, size) = if plan.pictures.target == none {
  let (x, y, room) = plan.pictures.start.label
  let taken = label-width("start", size)
  let note = fit(aim-line((aim: aim)), room - taken, plan.label, size, where: right + horizon)
  at(plan.pictures.left + x + taken, plan.top.pictures + y, note)
}

// Returns the function that draws the cards with these needs.
#let painter(width, height, needs, picture, section) = {
  let (paint, board) = (paint-of(section), boards.at(needs.board))
  let (inset, inner) = (inset-of(width, height), text-width(board, width, height))
  let type = type-of(scale-of(width, height))
  let plan = arrange(width, height, needs)
  let fixed = (
    backdrop(width, height, board, plan, type, picture, paint, needs.variant)
      + aim-note(needs.aim, plan, type.label)
  )
  let line(part, size, ..look) = fitter(inset, plan.top.at(part), inner, plan.tall.at(part), size, ..look)
  let lines = (
    title: line("title", heading-size(type.title), ..heading-look),
    tags: line("tags", type.tags, weight: "bold", fill: paint.accent),
    text: line("text", type.text, fill: soft),
    jams: line("jams", type.label, where: center + bottom, weight: "bold"),
    foot: line("foot", type.foot, where: center + bottom, fill: soft),
  )
  let (start, target) = ("start", "target").map(key => pattern-painter(key, board, plan, type.label, paint))
  let has-room-for-title = widest(about.title + word("code", code: "0000"), type.foot) < inner
  let game = if has-room-for-title { about.title + " · " } else { "" }
  let strip(par, most-presses, level) = {
    let drawn = facts(par, most-presses, level, inner, plan.tall.facts - 2 * plan.gap, type, paint)
    at(inset, plan.top.facts + 1.4 * plan.gap, drawn)
  }

  (card, texts) => owned(card.id, box(width: width, height: height, {
    for (part, string) in texts { if string not in (none, "") { (lines.at(part))(string) } }
    strip(card.par, card.most_presses, card.level)
    fixed
    if card.image != none and not plan.has-crown { place[#box(width: 1mm, height: 1mm)<no-room-for-art>] }
    start(card.start, card.jammed, lettering: if card.letters != none { card })
    if target != none { target(card.target, card.jammed) }
    if plan.tall.wiring > 0mm {
      let drawn = wiring(
        board,
        wired-switches(board, card.jammed),
        plan.pictures.cell,
        plan.tall.wiring,
        paint,
      )
      at(plan.pictures.left + plan.pictures.start.x, plan.top.wiring, drawn)
    }
    (lines.foot)(game + words.code.replace("{code}", card.code))
  }))
}

// All that decides where a card's parts go. Cards with the same needs share one painter.
#let needs-of(card, texts, has-art, width, type) = {
  let needs = (
    board: card.board,
    aim: card.aim,
    art: has-art,
    switches: if card.holes == () { wired-switches(boards.at(card.board), card.jammed).len() } else { 0 },
    facts: if is-narrow(width, type) { facts-lines.narrow } else { facts-lines.wide },
    variant: calc.rem(card.id.codepoints().at(-1, default: "0").to-unicode(), theme.variants),
  )
  let sizes = (
    title: least-title * bold-width,
    tags: type.tags * bold-width,
    text: type.text,
    jams: type.label * bold-width,
  )
  for (part, size) in sizes {
    let string = texts.at(part)
    let lines = if string == none { 0 } else { calc.min(most-lines.at(part), lines-of(string, size, width)) }
    needs.insert(part, lines)
  }
  // A longer title gets a line to spare, so that it need not shrink to the smallest type.
  if needs.title > 1 or texts.title.len() > one-line-title { needs.title += 1 }
  // With art, one line of text takes the room of two, so that a deck's titles stand level.
  if needs.art and needs.text == 1 { needs.text = 2 }
  needs
}

// Returns the function that draws a card of this size.
#let front(width, height) = {
  let type = type-of(scale-of(width, height))
  let widths = boards.map(board => text-width(board, width, height))

  card => {
    let inner = widths.at(card.board)
    let picture = if card.image != none { card.image } else { section-look(card.section, "image") }
    let texts = (
      title: if card.title == none { card.id } else { card.title },
      tags: tag-line(card),
      text: card.text,
      jams: jam-line(card),
    )
    let needs = needs-of(card, texts, picture != none, inner, type)
    // A switchboard has no jams, so their line is free for letters that its keys can't hold.
    if card.letters != none {
      texts.jams = letter-line(boards.at(card.board), card, arrange(width, height, needs).pictures.cell)
      needs = needs-of(card, texts, picture != none, inner, type)
    }
    painter(width, height, needs, picture, card.section)(card, texts)
  }
}
