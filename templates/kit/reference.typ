// The switch reference of each board that does not have it on its own sheet.
#import "/base/data.typ": boards, is-booklet, lengths, order
#import "/base/measures.typ": measures
#import "/base/page.typ": frame, head, sheet
#import "/base/paint.typ": accent, hairline, theme
#import "/base/type.typ": small, wrappable
#import "/base/words.typ": board-name, dotted, legend, word
#import "/draw/diagram.typ": cell-for
#import "/draw/lamps.typ": least-cell
#import "/draw/matrix.typ": is-one-line, matrix, name-width
#import "/draw/presses.typ": flips, press-rule
#import "/draw/samples.typ": samples
#import "/draw/switchboards.typ": word-for
#import "card-layout.typ": column-width
#import "fuse-box.typ": holds-reference

#let (width, height) = frame().room
#let row = 9mm * calc.sqrt(measures.pictures)
// The room under a sheet's head.
#let body-height = height - 36mm * measures.pictures

// The columns of the table: a card's own where those fit, else as wide as the page allows.
#let table-cell(board) = {
  let room = (width - name-width(board, row)) / board.lamps
  calc.min(room, if is-one-line(board) and not is-booklet {
    column-width(board, ..lengths(order.card))
  } else { 1.2 * row })
}

#let as-tables(board) = {
  let most = int(body-height / row - 1)
  let per-page = calc.ceil(board.switches.len() / calc.ceil(board.switches.len() / most))
  for switches in board.switches.chunks(per-page) {
    block(breakable: false, above: 2em, matrix(board, switches, table-cell(board), row, name-width(
      board,
      row,
    )))
  }
  if board.names != none {
    block(above: 1.5em, small(legend(board)))
  }
}

// A picture and a list for each switch, or the lists alone if pictures would be too small.
#let as-tiles(board) = {
  let columns = if board.switches.len() > 9 and measures.columns >= 4 { 4 } else {
    calc.min(3, measures.columns + 1)
  }
  let cell = cell-for(board, width / columns - 8mm, 42mm * measures.pictures, most: 8mm * measures.pictures)
  let tile(switch) = block(
    width: 100%,
    breakable: false,
    stroke: hairline,
    radius: theme.radius,
    inset: 2.5mm,
    {
      block(below: 0.8em, text(weight: "bold", fill: accent, wrappable(switch.name)))
      if cell >= least-cell(board) { block(below: 0.8em, flips(board, switch, cell)) }
      small(wrappable(word("example-flips", list: switch.lamps.list)))
    },
  )
  block(above: 2em, grid(columns: (1fr,) * columns, gutter: 3mm, ..board.switches.map(tile)))
}

#let reference(board) = {
  let title = dotted(word("reference-title"), board-name(board))
  if board.wiring != "listed" {
    head(title, width, note: press-rule(board))
    let pictures = samples(board, width, 90mm, most: 12mm)
    let legend = word-for(board.is_switchboard, "sample-legend")
    if pictures != none { block(above: 2em, pictures) + align(center, legend) }
  } else if board.kind == "row" and table-cell(board) >= least-cell(board) {
    head(title, width, note: word("reference-text"))
    as-tables(board)
  } else {
    head(title, width, note: word("reference-tiles"))
    as-tiles(board)
  }
}

// After the boards' sheets, it leaves out what those say already.
#let reference-sheets(follows-boards: false) = {
  let is-said(board) = follows-boards and (board.wiring != "listed" or holds-reference(board))
  let unsaid = boards.filter(board => not is-said(board))
  if unsaid.len() > 0 { sheet(unsaid.map(board => block(width: 100%, below: 14mm, reference(board))).join()) }
}
