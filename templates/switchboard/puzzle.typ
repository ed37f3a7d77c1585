// A switchboard as a puzzle: its drawing, and what is said beside it.
#import "/base/data.typ": boards, order
#import "/base/measures.typ": measures
#import "/base/words.typ": counted, word
#import "grid.typ": described, frames, lettering, shape-of, shining, switchboard
#import "marks.typ": pointer, stamped
#import "rules.typ": has-several-reaches, reach-name

// The cell that a pencil wants. A switch takes just one mark, and shares its cell with no lamp.
#let wanted-cell = 8mm * calc.sqrt(measures.pictures)
// A board of this many cells has many hard steps, and wants this much more room for notes.
#let (large-from, for-notes) = (90, 1.13)
// A cell grows to so many times that. Whoever asks for few puzzles to a page wants them large.
#let most-ease = if order.at("per_page", default: none) == none { 2.2 } else { 3.6 }

// What is needed of each board. A book has hundreds of puzzles, so this is worked out once.
#let kinds = boards.map(board => if board.is_switchboard {
  (shape: shape-of(board), names: board.cells, rule: if has-several-reaches { reach-name(board) })
})

// The name of a switchboard's rule, where an edition has several.
#let rule-name(face) = kinds.at(face.board).rule

// Whether that is another than the first, so that a reader must notice it.
#let has-other-rule(face) = rule-name(face) != kinds.find(kind => kind != none).rule

// The largest drawing within a room.
#let switchboard-plan(face, width, height) = {
  let (across, down) = kinds.at(face.board).shape.size
  let cell = calc.max(0.5mm, calc.min(width / across, height / down, most-ease * wanted-cell))
  let wanted = wanted-cell * if kinds.at(face.board).names.len() >= large-from { for-notes } else { 1 }
  (cell: cell, ease: cell / wanted, width: across * cell, height: down * cell)
}

// Some faces, of which the first that needs a step of so many lamps shows where that is. Its `guide` is that number.
#let with-guide(faces, lamps) = {
  let is-guided(face) = face.has_grade and face.course != none and face.course.hardest.len() >= lamps
  let first = if lamps > 1 { faces.position(is-guided) } else if is-guided(faces.first()) { 0 }
  if first != none and "guide" not in faces.at(first) and not faces.at(first).practice {
    if lamps > 1 or faces.at(first).course.opening != none { faces.at(first).guide = lamps }
  }
  faces
}

// What is said of that guide.
#let cue-of(face) = if "guide" in face {
  let lamps = str(face.course.hardest.len())
  word(if face.guide == 1 { "switchboard-warm-up" } else { "switchboard-guided-" + lamps })
}

// How much hard thinking it takes.
#let effort-of(face) = if face.has_grade and face.course.hard_steps > 0 {
  counted("switchboard-hard-steps", face.course.hard_steps)
}

// A `solution` has the names of its `key`.
#let switchboard-drawing(face, cell, solution) = {
  let (shape, names, ..) = kinds.at(face.board)
  let (picture, alt) = (shining(face), described(face, names))
  let over = {
    if face.letters != none { lettering(shape, picture, face.letters, cell) }
    if "guide" in face and face.guide == 1 {
      (
        frames(shape, picture, face.course.opening.slice(0, 1), cell)
          + pointer(shape, ..face.course.opening, cell, short: 0.2)
      )
    } else if "guide" in face { frames(shape, picture, face.course.hardest, cell) }
    if solution != none {
      stamped(shape, picture, solution.key.map(name => names.position(other => other == name)), "R", cell)
      alt += " " + word("alt-pressed", list: solution.key.join(", "))
    }
  }
  switchboard(shape, picture, cell, alt, over: over)
}
