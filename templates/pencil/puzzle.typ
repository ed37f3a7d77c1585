// A pencil puzzle: its number, its mark of difficulty and its PAR, over its drawing. Its face comes
// from `with-rules`.
#import "/base/data.typ": about, boards, examples, rules
#import "/base/measures.typ": line-of, measures, type-size
#import "/base/paint.typ": accent, soft
#import "/base/type.typ": at, display, fit, heading-size, lines-of, owned, widest
#import "/base/words.typ": counted, dotted, given, legend, rule-mark, word
#import "/draw/art.typ": bars, vignette
#import "/switchboard/puzzle.typ": cue-of, effort-of, has-other-rule, rule-name
#import "drawing.typ": drawing, plan
#import "shape.typ": is-listed, label-type, rim

// Below this ease, a pencil has no room, and the puzzle is refused.
#let least-ease = 0.6
#let number-type = heading-size(15pt)
#let head-height = number-type * 0.75 + 2.2mm
#let foot-line = line-of(6pt) + 0.6mm
// A head needs this width, however narrow its drawing is.
#let least-width = 5 * number-type + 3 * label-type
// From this width on, it has room for the name of a switchboard's rule.
#let width-for-rule = 10 * number-type + 8 * label-type
// The room for a card's own picture, under its drawing.
#let art-height = 18mm
// Remarks of more lines than this are refused.
#let most-remarks = 8
// On a worksheet they may be questions, which pupils must not overlook.
#let remark-type = if about.layout == "worksheet" { 9pt } else { 7pt }

// In large print, a switchboard's cue and the name of its rule are too long for a line that they share, and go
// into its heading.
#let has-short-lines = measures.columns == 1

// The bars are stout, so that a hollow one stays hollow on a poor copy.
#let level-mark(level) = bars(level, number-type * 0.62, stoutness: 0.75)

// What a puzzle is called on the page, and in the answers.
#let name-of(face) = if face.number == none { face.id } else { str(face.number) }

// The solution of a practice card that gives nothing away. It is printed in its place.
#let shown-solution(face) = if face.practice {
  let example = examples.find(example => (
    (example.face.code, example.face.start) == (face.code, face.start)
  ))
  if example != none { (key: example.steps.map(step => step.name), steps: example.steps) }
}

// Where some puzzles need no guess, the others say that they may.
#let marks-trials = rules != none and rules.logic != none and not rules.all_logic

// The line over a puzzle's drawing, if it needs one.
#let heading-of(face) = dotted(
  face.wiring-name,
  rule-mark(face),
  if marks-trials and not face.has_grade { word("pencil-trial") },
  if about.layout == "worksheet" and face.section != rule-mark(face) { face.section },
  face.title,
  if shown-solution(face) != none { word("pencil-solved") },
  ..if face.is_switchboard and has-short-lines { (rule-name(face), cue-of(face)) },
)

// A teacher may look a puzzle up by its id, but the reader of a book has no use for that.
#let foot-of(face) = dotted(if about.layout != "book" { face.id }, face.code)

#let remarks-of(face) = {
  if face.is_switchboard { return if face.text == none { "" } else { face.text } }
  let board = boards.at(face.board)
  given(face.text, if board.names != none { legend(board) }).join("\n", default: "")
}

#let text-height(string, size, most-lines, width) = {
  calc.min(most-lines, lines-of(string, type-size(size) * 1.1, width)) * line-of(size)
}

// The heights that those take.
#let text-heights(face, width) = (
  heading: text-height(heading-of(face), 8pt, 3, width),
  remarks: text-height(remarks-of(face), remark-type, most-remarks, width),
  art: if face.image == none { 0mm } else { art-height },
)

#let foot-height(face) = if face.is_switchboard { line-of(7.5pt) + 0.8mm } else { foot-line }

// The plan of a puzzle's drawing in a room.
#let plan-in(face, width, height) = {
  let texts = text-heights(face, width)
  let tall = height - head-height - texts.heading - texts.remarks - texts.art - foot-height(face)
  let found = plan(boards.at(face.board), face, width, tall)
  if width < least-width { found.ease = 0 }
  (..found, texts: texts, foot: foot-height(face))
}

// The name of a switchboard's rule. Any but the first stands out, since their grids look alike.
#let rule-tag(face) = if has-other-rule(face) {
  box(fill: accent, radius: 1pt, outset: (x: 1.1mm, y: 0.8mm), text(
    fill: white,
    weight: "bold",
    rule-name(face),
  ))
} else { rule-name(face) }

#let head(face, width) = {
  let baseline = box.with(width: width, height: number-type * 0.75)
  at(0mm, 0mm, baseline(align(start + bottom, {
    if face.number == none {
      text(
        size: label-type,
        weight: "bold",
        face.id.clusters().slice(0, calc.min(8, face.id.clusters().len())).join(),
      )
    } else if "is-alone" not in face {
      display(name-of(face), 15pt)
    }
    if face.level != none {
      (
        h(if "is-alone" in face { 0mm } else { 2.2mm })
          + box(figure(alt: word("alt-level", count: face.level), level-mark(face.level)))
      )
    }
    if face.is_switchboard and not has-short-lines and width >= width-for-rule and rule-name(face) != none {
      h(3.5mm) + text(size: type-size(8pt), rule-tag(face))
    }
    h(1fr)
    if face.par != none {
      let par = if face.is_switchboard { counted("switchboard-rings", face.par) } else {
        word("par") + " " + str(face.par)
      }
      text(size: type-size(9.5pt), weight: "bold", fill: accent, par)
    }
  })))
}

// Under a switchboard: any cue, or else its effort; a rule that its head has no room for; and its code.
// A long line may take up to `most` of the width.
#let switchboard-foot(face, width, most, height) = {
  let size = 7.5pt
  let is-named = has-other-rule(face) or about.layout != "book"
  let rule = if is-named and width < width-for-rule and not has-short-lines { rule-name(face) }
  let cue = if not has-short-lines { cue-of(face) }
  let wanted = dotted(rule, if cue != none { cue } else if about.layout == "book" {
    effort-of(face)
  })
  let room-in(width) = width - widest(face.code, type-size(6pt))
  let fits(width) = lines-of(wanted, 0.86 * type-size(size), room-in(width)) <= 1
  if not fits(width) and fits(most) { width = most }
  // Our own words give way where they have no room, but the rule must be there.
  let is-outlined = rule == none and cue != none and face.guide > 1
  let said = if fits(width) { wanted } else if is-outlined { word("switchboard-guided-short") } else {
    dotted(rule)
  }
  let weight = if cue != none or rule != none { "bold" } else { "regular" }
  box(width: most, height: height, align(center, box(width: width, height: height, {
    at(0mm, 0mm, fit(face.code, width, height, 6pt, where: right + bottom, fill: soft))
    if said != "" {
      at(0mm, 0mm, fit(said, room-in(width), height, size, where: left + bottom, weight: weight))
    }
  })))
}

// A puzzle in the middle of its room, or `drop` below its top.
#let puzzle(face, width, height, plan, drop) = {
  let board = boards.at(face.board)
  let indent = if face.is_switchboard or is-listed(board) { 0mm } else { rim(board).first() }
  let wide = calc.min(width, calc.max(plan.width, least-width + indent))
  let left = (width - wide) / 2
  let drawn = drawing(board, face, plan, solution: shown-solution(face))
  // Texts begin where the drawing does, unless they would then need more lines.
  let text-left = if text-heights(face, width - left - indent) == plan.texts { left + indent } else { 0mm }
  let text-width = width - text-left
  let y = drop + head-height + plan.texts.heading
  owned(face.id, box(width: width, height: height, {
    at(left + indent, drop, box(head(face, wide - indent)))
    if plan.texts.heading > 0mm {
      at(text-left, drop + head-height - 1mm, fit(
        heading-of(face),
        text-width,
        plan.texts.heading,
        8pt,
        where: start + horizon,
        weight: "bold",
      ))
    }
    at(left + (wide - plan.width) / 2, y, if plan.ease < least-ease {
      [#box(width: 1mm, height: 1mm)<too-small>]
    } else { drawn })
    if face.is_switchboard { at(0mm, y + plan.height, switchboard-foot(face, wide, width, plan.foot)) } else {
      at(0mm, y + plan.height, fit(
        foot-of(face),
        left + wide,
        plan.foot,
        6pt,
        where: right + bottom,
        fill: soft,
      ))
    }
    if plan.texts.remarks > 0mm {
      at(text-left, y + plan.height + plan.foot, fit(
        remarks-of(face),
        text-width,
        plan.texts.remarks,
        remark-type,
        where: start + bottom,
      ))
    }
    if face.image != none {
      let top = y + plan.height + plan.foot + plan.texts.remarks + 1mm
      at(left + indent, top, vignette(face.image, wide - indent, art-height - 1mm))
    }
  }))
}

// The height that a puzzle takes as planned.
#let height-of(plan) = head-height + plan.height + plan.foot + plan.texts.values().sum()
