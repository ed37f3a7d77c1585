// The steps of reasoning, each with a picture of switches and their wires to some lamps.
#import "/base/blocks.typ": across, topic
#import "/base/data.typ": rules
#import "/base/measures.typ": measures, type-size
#import "/base/paint.typ": accent, faint, ink, soft
#import "/base/reasons.typ": argument
#import "/base/type.typ": at, centred, small
#import "/base/words.typ": sentences, word
#import "lamps.typ": glyphs, lamp

// For each step, the lamps that each switch flips. The first switch is the one that is decided.
#let wirings = (
  ((0,),),
  ((0,), (0, 1), (0, 1)),
  ((0,), (0, 1), (1, 2), (0, 2)),
)

#let names = ("X", "Y", "Z", "W")

#let step-picture(lamps) = {
  let switches = wirings.at(lamps - 1)
  let (cell, key, step) = (6mm, 4mm, 8mm).map(length => length * measures.pictures)
  let (width, height) = (step * switches.len(), 2.6 * cell)
  let lamp-x(index) = width / 2 + (index - (lamps - 1) / 2) * step * 1.15
  pdf.artifact(box(width: width, height: height, {
    for (index, flipped) in switches.enumerate().rev() {
      let x = (index + 0.5) * step
      let pen = if index == 0 { 1.3pt + accent } else { 0.6pt + faint }
      for each in flipped {
        at(0mm, 0mm, line(start: (x, height - key), end: (lamp-x(each), cell / 2), stroke: pen))
      }
      let name = text(
        size: type-size(8pt),
        weight: "bold",
        fill: if index == 0 { accent } else { soft },
        names.at(index),
      )
      at(x - key / 2, height - key, box(fill: white, centred(key, key, name)))
    }
    for index in range(lamps) {
      at(lamp-x(index) - cell / 2, 0mm, glyphs("#", cell, white))
      at(lamp-x(index) - cell / 2, 0mm, lamp(false, cell))
    }
  }))
}

// A step in words, under its picture where three stand side by side, and else beside it.
#let step(lamps, is-narrow) = {
  let key = "think-" + str(lamps)
  let words = small(fill: ink, topic(word(key + "-title"), word(key)))
  if is-narrow { return block(below: 1em, step-picture(lamps)) + words }
  grid(
    columns: (auto, 1fr),
    column-gutter: 1em,
    align: horizon,
    step-picture(lamps), words,
  )
}

// The lesson, up to the hardest step that some card needs.
#let reasoning(examples, columns: 3) = {
  let opening = word(if rules.all_logic { "think-text" } else { "think-text-some" })
  let jams = if rules.most_jammed > 0 { word("think-jammed") }
  let count = calc.min(columns, rules.logic, measures.columns)
  let steps = range(1, rules.logic + 1).map(lamps => step(lamps, count == 3))
  let first-step = examples.at(0, default: (first_step: none)).first_step
  par(sentences(opening, jams))
  block(above: 1.3em, across(columns: count, ..steps))
  if first-step != none {
    block(above: 1.2em, small(fill: ink, word("think-example", reason: argument(first-step))))
  }
}
