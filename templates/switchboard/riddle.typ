// A riddle, with a box for each letter of its answer.
#import "/base/blocks.typ": topic
#import "/base/data.typ": about
#import "/base/measures.typ": measures, thickness
#import "/base/paint.typ": ink
#import "/base/type.typ": fine, wrappable
#import "/base/words.typ": sentences, word

// A child's capital needs this much room.
#let side = 6.2mm * measures.pictures

// `puzzles` has the number and the PAR of each puzzle with letters.
#let riddle(puzzles, is-titled: true) = {
  let boxes((number, par)) = {
    let blank = pdf.artifact(box(width: side, height: side, baseline: 30%, stroke: thickness(0.5pt) + ink))
    box(fine(strong(str(number)), size: 8pt) + h(1mm) + blank) + blank * (par - 1)
  }
  let question = if about.riddle != none { strong(wrappable(about.riddle)) }
  let words = sentences(question, word("switchboard-riddle"))
  block(below: 2mm, sticky: true, if is-titled { topic(word("switchboard-riddle-title"), words) } else {
    par(words)
  })
  par(leading: 1.5mm, puzzles.map(boxes).join(h(3mm, weak: true) + " "))
}
