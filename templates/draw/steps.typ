// The steps of reasoning, each with a picture of switches and their wires to some lamps.
#import "/base/blocks.typ": across, section, topic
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

// The lesson, up to the hardest step that some card needs.
#let reasoning(examples, columns: 3, size: 14pt) = section(word("think-title"), size: size, {
  par(sentences(word(if rules.all_logic { "think-text" } else { "think-text-some" }), if rules.most_jammed
    > 0 { word("think-jammed") }))
  let count = calc.min(columns, rules.logic)
  let step(lamps) = {
    let words = small(fill: ink, topic(word("think-" + str(lamps) + "-title"), word("think-" + str(lamps))))
    if count == 3 and measures.columns > 1 {
      block(below: 1em, step-picture(lamps)) + words
    } else {
      grid(
        columns: (auto, 1fr),
        column-gutter: 1em,
        align: horizon,
        step-picture(lamps), words,
      )
    }
  }
  block(above: 1.3em, across(columns: count, ..range(1, rules.logic + 1).map(step)))
  let first-step = examples.at(0, default: (first_step: none)).first_step
  if first-step != none {
    block(above: 1.2em, small(fill: ink, word("think-example", reason: argument(first-step))))
  }
})
