// A teacher's key to class sets: pictures in order, with each set kept together.
#import "/base/data.typ": boards
#import "/base/measures.typ": measures, type-size
#import "/base/page.typ": frame, head, sheet
#import "/base/paint.typ": accent, hairline, ink
#import "/base/type.typ": display, fine, wrappable
#import "/base/words.typ": sentences, set-name, word
#import "/draw/diagram.typ": cell-for
#import "/draw/lamps.typ": least-cell
#import "/draw/presses.typ": press-map
#import "/draw/switchboards.typ": spelled, spelled-line, word-for
#import "sentences.typ": has-others

#let width = frame().room.first()
#let (most-columns, gap) = (int(6 / measures.pictures), 3mm)
// A set with more lines than this could not stay on one page.
#let most-unbroken = int(6 / measures.pictures)

#let answer(entry, room) = {
  let (face, board) = (entry.face, boards.at(entry.face.board))
  let cell = cell-for(board, room, 20mm * measures.pictures, most: 5mm * measures.pictures)
  let has-map = entry.map != none and not face.rule.is_ordered and cell >= least-cell(board)
  set text(size: type-size(7.5pt))
  block(
    below: 0.5em,
    strong(wrappable(face.id) + if has-others(entry) { " *" }) + " " + fine(face.code, size: 6pt),
  )
  if has-map { press-map(board, face, entry.map, cell) } else { wrappable(entry.key.join(", ")) }
}

#let set-row(entries) = {
  let room = (width - gap * (most-columns - 1)) / most-columns
  let is-long = entries.len() > most-columns * most-unbroken
  block(width: 100%, breakable: is-long, spacing: 2.5mm, stroke: (top: hairline), inset: (top: 2mm), {
    block(below: 1.8mm, sticky: true, display(
      set-name(entries.first().face.at("set")),
      10pt,
      fill: accent,
    ))
    grid(columns: (room,) * most-columns, gutter: gap, ..entries.map(entry => block(breakable: false, answer(
        entry,
        room,
      ))))
    let letters = entries.map(spelled).filter(letters => letters != none).join(" · ")
    if letters != none {
      block(above: 1.8mm, fine(strong(wrappable(spelled-line(letters))), size: 7.5pt, fill: ink))
    }
  })
}

#let set-rows(name, entries) = sheet({
  let has-maps = entries.any(entry => entry.map != none and not entry.face.rule.is_ordered)
  let marks = word-for(boards.any(board => board.is_switchboard), "sets-text")
  let note = sentences(if has-maps { marks }, if entries.any(has-others) { word("sets-others") })
  block(below: 5mm, head(name, width, note: if note != "" { note }))
  let sets = (:)
  for entry in entries {
    let code = entry.face.at("set")
    sets.insert(code, sets.at(code, default: ()) + (entry,))
  }
  sets.values().map(set-row).join()
})
