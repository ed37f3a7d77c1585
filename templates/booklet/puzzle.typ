// One of a booklet's puzzles, in a cell of its own.
#import "/base/data.typ": boards
#import "/base/measures.typ": line-of, measures
#import "/base/paint.typ": ink, paint, paint-of, soft, theme
#import "/base/type.typ": at, centred, fine, fit, lines-of, owned
#import "/base/words.typ": aim-line, board-name, dotted, given, jam-line, word
#import "/draw/art.typ": vignette
#import "/draw/diagram.typ": blank, cell-for, position
#import "/draw/switchboards.typ": letter-line
#import "name-strip.typ": fits-beside, height-above, strip-above, strip-beside
#import "page.typ": scale

#let (inset, gap) = (1.6mm * scale, 1.6mm * scale)
// Beside the pictures, the name and the PAR take a strip this wide.
#let strip-width = 27mm * scale
// A pencil needs a lamp of this size to write on.
#let pencil-cell = 3.8mm * measures.pictures
// Remarks of more lines than this are refused.
#let most-remarks = 8
// The slots for presses stand in a square beside a puzzle, or in two lines of this height under it.
#let (slot-count, slot-rows, log-height) = (16, 4, 9.4mm * measures.pictures)
#let caption-height = line-of(5.5pt)

#let patterns(face) = if face.aim == "pattern" { ("start", "target") } else { ("start",) }

// Small print under a puzzle's name: all that its picture does not say.
#let remarks(face, aim) = given(
  board-name(boards.at(face.board)),
  if face.aim != "pattern" and face.aim != aim { aim-line(face) },
  if face.jammed != none and face.jammed.seats.count < face.jammed.names.len() { jam-line(face) },
  face.text,
).join(" · ")

// The height that a puzzle's remarks take at the foot of its cell.
#let remarks-height(text, width) = {
  if text == none { 0mm } else {
    calc.min(most-remarks, lines-of(text, measures.least-type * 1.1, width)) * line-of(6pt)
  }
}

// The room for a card's own picture, above those.
#let art-height(face) = if face.image == none { 0mm } else { 14mm * scale }

// How a puzzle's pictures lie in a cell: beside or under its name, in a row or in a column.
#let arranged(face, width, height, way, remarks) = {
  let board = boards.at(face.board)
  let count = patterns(face).len() + int(way.has-blank)
  let note = remarks-height(remarks, width) + art-height(face) + if way.has-log { log-height } else { 0mm }
  let strip = (
    if way.is-beside { strip-width - 2 * gap } else { width - 3 * inset },
    height - 3 * inset - note,
  )
  let (left, top) = if way.is-beside { (strip-width, 0mm) } else { (0mm, height-above(face, strip.first())) }
  let (wide, tall) = (width - 2 * inset - left, height - 2 * inset - top - note)
  let caption = if patterns(face).len() > 1 { caption-height } else { 0mm }
  let option(columns) = {
    let slot = (wide / columns, tall / (count / columns))
    (
      columns: columns,
      slot: slot,
      cell: cell-for(board, slot.first() - gap, slot.last() - caption, most: 8mm * scale),
    )
  }
  let best = (option(1), option(count)).sorted(key: option => option.cell).last()
  let caption-lines = lines-of(word("booklet-your-presses"), measures.least-type, best.slot.first())
  let do-captions-fit = caption == 0mm or not way.has-blank or caption-lines == 1
  (
    ..best,
    left: left,
    top: top,
    caption: caption,
    strip: strip,
    remarks: remarks,
    has-room-for-name: do-captions-fit and (not way.is-beside or fits-beside(face, ..strip)),
  )
}

// The same with the puzzle's remarks, which list any letters that its keys can't hold.
#let arrangement(face, width, height, way, aim) = {
  let plan = arranged(face, width, height, way, remarks(face, aim))
  let letters = letter-line(boards.at(face.board), face, plan.cell)
  if letters == none { plan } else { arranged(face, width, height, way, dotted(plan.remarks, letters)) }
}

// Numbered slots, for the presses in their order. The last that PAR allows is shaded.
#let slots(par, columns, width, height) = {
  let rows = int(slot-count / columns)
  let slot(number) = box(
    width: width / columns,
    height: height / rows,
    stroke: 0.5pt + soft,
    inset: 0.3mm,
    fill: if number == par { paint.mid },
    align(top + left, if measures.has-miniatures and (columns < 8 or number == par) {
      fine(str(number), size: 5.5pt)
    }),
  )
  pdf.artifact(grid(columns: columns, ..range(1, slot-count + 1).map(slot)))
}

#let puzzle(face, width, height, way, aim) = {
  let (board, paint) = (boards.at(face.board), paint-of(face.section))
  let plan = arrangement(face, width, height, way, aim)
  let (wide, tall) = plan.slot
  let pictures = patterns(face).map(key => (
    key,
    position(
      board,
      face.at(key),
      plan.cell,
      word(key),
      jammed: face.jammed,
      lettering: if key == "start" { face },
      paint: paint,
    ),
  ))
  if way.has-blank {
    let is-ordered = (
      face.rule.is_ordered and face.par <= slot-count and tall - plan.caption >= slot-rows * pencil-cell
    )
    let room = if is-ordered {
      slots(face.par, slot-rows, wide - gap, calc.min(
        tall - plan.caption - gap,
        1.6 * slot-rows * pencil-cell,
      ))
    } else { blank(board, plan.cell, face: face) }
    pictures.push(("booklet-your-presses", room))
  }
  let (note, log) = (remarks-height(plan.remarks, width), if way.has-log { log-height } else { 0mm })
  owned(face.id, box(width: width, height: height, stroke: 0.6pt + ink, radius: theme.radius, inset: inset, {
    at(inset / 2, inset / 2, box(if way.is-beside { strip-beside(face, ..plan.strip) } else {
      strip-above(face, plan.strip.first(), has-best: way.has-log)
    }))
    for (index, (key, picture)) in pictures.enumerate() {
      let (x, y) = (
        plan.left + calc.rem(index, plan.columns) * wide,
        plan.top + calc.quo(index, plan.columns) * tall,
      )
      at(x, y, centred(wide, tall, {
        if plan.caption > 0mm {
          block(below: 0mm, fit(word(key), wide, plan.caption, 5.5pt, where: center + top, weight: "bold"))
        }
        block(above: 0mm, picture)
      }))
    }
    if way.has-log { place(bottom, dy: -note, slots(face.par, 8, width - 2 * inset, log - gap / 2)) }
    if face.image != none {
      place(bottom, dy: -note - log, vignette(face.image, width - 2 * inset, art-height(face) - gap))
    }
    if note > 0mm {
      place(bottom, fit(plan.remarks, width - 2 * inset, note, 6pt, where: start + bottom, fill: soft))
    }
  }))
}
