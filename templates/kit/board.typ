// A sheet for each board, and the pieces that go on them.
#import "/base/data.typ": boards, is-booklet
#import "/base/measures.typ": measures
#import "/base/page.typ": frame, head, sheet
#import "/base/paint.typ": hairline, soft, theme
#import "/base/states.typ": cycle, has-more-states
#import "/base/type.typ": centred, small
#import "/base/words.typ": board-name, given, sentences, word
#import "/draw/diagram.typ": cell-for
#import "/draw/matrix.typ": is-one-line
#import "/draw/presses.typ": press-rule
#import "/draw/switchboards.typ": word-for
#import "fuse-box.typ": fuse-box-sheet, holds-reference
#import "mat.typ": holds-markers, holds-tags, mat
#import "pieces.typ": counters, numbered-markers, to-cut
#import "playing-area.typ": has-room-for-ghosts, largest-cell, playing-area

#let gap = 4mm
// A marker is at most this large, and no smaller than fingers can pick up.
#let (largest-marker, smallest-marker) = (19mm, 10mm)
// Lamps of this size stand as far apart as the smallest common coins are wide.
#let least-for-coins = 13mm
// The height of a head with its note, and of the pieces that may share a board's sheet.
#let (head-height, most-strip) = (34mm * calc.sqrt(measures.pictures), 85mm)

// A track on which a booklet's player counts presses.
#let tally(width) = {
  let per-line = int(10 / measures.pictures)
  let step(number) = box(stroke: hairline, radius: theme.radius, centred(width / per-line - 1.5mm, 14mm, text(
    weight: "bold",
    fill: soft,
    str(number),
  )))
  block(below: 0.8em, small(word("board-tally")))
  pdf.artifact(grid(columns: per-line, gutter: 1.5mm, ..range(1, 2 * per-line + 1).map(step)))
}

#let frame-of(board) = frame(flipped: board.size.first() > 1.15 * board.size.last(), is-narrow: true)

// The track gives way where it alone would leave the lamps too close for coins.
#let tally-under(board) = {
  let (width, height) = frame-of(board).room
  let track = tally(width)
  let holds-coins(taken) = cell-for(board, width, height - head-height - taken) >= least-for-coins
  if holds-coins(measure(block(width: width, track)).height) or not holds-coins(0mm) { track }
}

#let marker-size(board) = {
  let (width, height) = frame-of(board).room
  calc.max(smallest-marker, calc.min(
    largest-marker,
    0.8 * cell-for(board, width, height - head-height, most: largest-cell),
  ))
}

// `foot` goes under the board, and `aside` in a column of this width beside it.
#let board-sheet(board, foot: none, aside: none, aside-width: 0mm) = {
  let frame = frame-of(board)
  let (width, height) = frame.room
  let foot-height = measure(block(width: width - aside-width, foot)).height
  let has-ghosts = has-room-for-ghosts(board, width - aside-width, height - head-height - foot-height)
  let note = sentences(
    word(if not is-booklet { "markers-counters" } else if has-more-states(board) { "board-piles" } else {
      "board-coins"
    }),
    if board.is_switchboard { word("kit-switchboard-setup") },
    if board.wiring == "listed" { cycle(board) } else { press-rule(board) },
    if has-ghosts { word-for(board.is_switchboard, "board-ghosts") },
  )
  sheet(frame: frame, {
    if aside != none { place(right + horizon, box(width: aside-width - gap, align(start, aside))) }
    box(width: width - aside-width, height: height, grid(
      rows: (auto, 1fr, auto),
      row-gutter: gap,
      head(given(board-name(board), word("board-title")).first(), width - aside-width, note: note),
      layout(room => playing-area(board, room.width, room.height, has-ghosts: has-ghosts)),
      foot,
    ))
  })
}

// Where the pieces go on the only board's sheet, as arguments of `board-sheet`: beside a wide board, or
// under a tall one. `none` if they would leave the lamps too small for their markers.
#let place-for-pieces(board, side) = {
  let (width, height) = frame-of(board).room
  let leaves-room(wide, tall) = cell-for(board, wide, tall - head-height, most: largest-cell) >= side * 1.05
  let aside-width = 2 * side + gap + 0.1mm
  let aside = counters(aside-width - gap, side)
  if (
    width > height
      and measure(block(width: aside-width - gap, aside)).height <= height
      and leaves-room(width - aside-width, height)
  ) {
    return (aside: aside, aside-width: aside-width)
  }
  let foot = counters(width, side)
  let strip = measure(block(width: width, foot)).height
  if strip <= most-strip and leaves-room(width, height - strip) { (foot: foot) }
}

#let board-sheets() = context {
  let side = calc.min(..boards.map(marker-size))
  let can-share = boards.len() == 1 and not is-one-line(boards.first()) and not is-booklet
  let shared = if can-share { place-for-pieces(boards.first(), side) }
  for board in boards {
    if holds-reference(board) {
      fuse-box-sheet(board)
    } else if is-one-line(board) {
      mat(board)
    } else if is-booklet {
      board-sheet(board, foot: tally-under(board))
    } else {
      board-sheet(board, ..shared)
    }
  }
  if is-booklet or shared != none or holds-tags { return }
  let width = frame().room.first()
  let unserved = boards.filter(board => is-one-line(board) and not holds-markers(board))
  let markers(board) = {
    let side = calc.min(30mm, 0.86 * frame(flipped: true, is-narrow: true).room.first() / board.lamps)
    to-cut(numbered-markers(board, side), width, side, "pieces-cut", has-tags: false)
  }
  let pieces = given(..unserved.map(markers), counters(width, side))
  if pieces.len() > 0 {
    sheet(head(word("pieces-title"), width) + pieces.map(part => block(above: 2em, part)).join())
  }
}
