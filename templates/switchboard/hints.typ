// A switchboard's first hint: the name of each hard step, on its lamps and in its switch.
#import "/base/data.typ": boards
#import "/base/measures.typ": type-size
#import "/base/words.typ": word
#import "grid.typ": in-cell, outline-of, switchboard

#let label-type = type-size(7pt)
// Capitals are told apart best in small type. I and O would look like a digit and a ring.
#let alphabet = "ABCDEFGHJKLMNPQRSTUVWXYZ".clusters()

// Whether single lamps solve it, so that its hint numbers every switch.
#let is-easy(entry) = entry.logic == 1

// What each step is called: a letter, or where every switch has one or letters would run out, a number.
#let step-names(entry) = {
  let count = entry.solved.sticking.len()
  if is-easy(entry) or count > alphabet.len() { range(1, count + 1).map(str) } else {
    alphabet.slice(0, count)
  }
}

// What is written on each lamp, by its cell. A lamp can be part of several steps.
#let lamp-labels(entry) = {
  let (labels, names) = ((:), step-names(entry))
  let between = if names.len() > alphabet.len() { "," }
  for (name, step) in names.zip(entry.solved.sticking).filter(_ => not is-easy(entry)) {
    for lamp in step.lamps.map(str) {
      labels.insert(lamp, if lamp in labels { labels.at(lamp) + between + name } else { name })
    }
  }
  labels
}

// The smallest cell that holds its longest label.
#let hint-cell(entry) = {
  let longest = calc.max(1, ..(lamp-labels(entry).values() + step-names(entry)).map(str.len))
  (if longest == 1 { 1.25 } else { 0.16 + 0.63 * longest }) * label-type
}

#let on-lamps(shape, entry, cell) = {
  set text(size: label-type, tracking: -0.05em, weight: "bold")
  for (lamp, label) in lamp-labels(entry) { in-cell(shape, int(lamp), cell, label) }
}

#let hint-grid(shape, entry, cell) = {
  let (steps, names) = (entry.solved.sticking, boards.at(entry.face.board).cells)
  let in-switches = {
    set text(size: label-type, tracking: -0.05em)
    for (name, step) in step-names(entry).zip(steps) { in-cell(shape, step.switch, cell, name) }
  }
  let told = ()
  for step in steps { told.push(for index in step.lamps { names.at(index) + " " } + names.at(step.switch)) }
  let alt = word("switchboard-alt-hint", list: told.join("; ", default: ""))
  switchboard(
    shape,
    outline-of(entry.face),
    cell,
    alt,
    over: in-switches + on-lamps(shape, entry, cell),
    is-small: true,
  )
}
