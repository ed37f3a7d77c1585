// A riddle, with a box for each letter of its answer.
#import "/base/blocks.typ": topic
#import "/base/data.typ": about
#import "/base/measures.typ": measures, thickness
#import "/base/paint.typ": ink
#import "/base/type.typ": fine, wrappable
#import "/base/words.typ": sentences, word

// Boxes are as large as fit on one line, between these sizes. A child's capital needs the least.
#let (least-side, most-side) = (5.4mm, 7mm).map(side => side * measures.pictures)
#let between-words = 2.4mm * measures.pictures

// How many boxes stand together: those of a word where the edition says, and else those of a puzzle.
#let groups(pars) = if about.word_lengths.sum(default: 0) == pars.sum() { about.word_lengths } else { pars }

// `puzzles` has the number and the PAR of each puzzle with letters. That number stands under each of its boxes.
#let riddle(puzzles, width, is-titled: true) = {
  let (numbers, groups) = (
    puzzles.map(((number, par)) => (number,) * par).flatten(),
    groups(puzzles.map(array.last)),
  )
  let fitting = (width - 1pt - between-words * (groups.len() - 1)) / numbers.len()
  let side = if fitting < least-side { most-side } else { calc.min(fitting, most-side) }
  let blank(number) = box(width: side, align(center, {
    block(below: 0.9mm, pdf.artifact(box(width: side, height: 1.1 * side, stroke: thickness(0.5pt) + ink)))
    fine(str(number), size: 7pt)
  }))
  let words = for length in groups {
    let boxes = range(length).map(_ => none)
    for index in range(length) { boxes.at(index) = blank(numbers.remove(0)) }
    (if length * side <= width { box(boxes.join()) } else { boxes.join() },)
  }
  let said = sentences(
    if about.riddle != none { strong(wrappable(about.riddle)) },
    word("switchboard-riddle"),
    if not is-titled { word("switchboard-riddle-numbers") },
  )
  block(below: 2mm, sticky: true, if is-titled { topic(word("switchboard-riddle-title"), said) } else {
    par(said)
  })
  par(leading: 2mm, words.join(h(between-words, weak: true)))
}

// The answer that some puzzles spell, in its words. Only the teacher's key and a book's answers know those letters.
#let in-words(spelled) = {
  let letters = spelled.join().codepoints()
  let words = for length in groups(spelled.map(letters => letters.codepoints().len())) {
    (letters.slice(0, length).join(),)
    letters = letters.slice(length)
  }
  words.join(" ")
}
