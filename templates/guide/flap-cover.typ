// The words above the flaps: how to make them, and how to read what they hide.
#import "/base/blocks.typ": across, numbered, topic
#import "/base/data.typ": about, boards, is-booklet, keeps, view
#import "/base/measures.typ": line-of, measures
#import "/base/page.typ": ornament
#import "/base/paint.typ": accent, ink
#import "/base/type.typ": fine, fit-display, titled
#import "/base/words.typ": counted, sentences, word
#import "cover.typ": cover
#import "sentences.typ": has-others
#import "small.typ": is-ruled

// What the marks of these entries mean.
#let legend(entries, has-steps) = {
  let hints = if keeps("hints") { entries.map(entry => entry.graded_hints).join() } else { () }
  let has-hint(kind) = boards.any(is-ruled) and hints.any(hint => hint.kind == kind)
  sentences(
    word(if boards.all(is-ruled) { "flaps-dots" } else { "flaps-marks" }),
    if has-hint("leave") { word("flaps-crosses") },
    if has-hint("spread") { word("flaps-rows") },
    if hints.any(hint => hint.at("detours", default: 0) > 0) { word("hint-detour") },
    if entries.any(entry => entry.face.rule.is_ordered) { word("flaps-ordered") },
    if has-steps and entries.any(entry => entry.reasoning != none) { word("lookup-steps") },
    if entries.any(has-others) { word("sets-others") },
    if entries.any(entry => entry.twins.len() > 0) { word("flaps-twins") },
    if hints.len() > 0 and not is-booklet {
      word(if hints.any(hint => hint.free) { "flaps-some-free" } else { "flaps-costly" })
    },
  )
}

#let steps(staple) = (
  topic(word("flaps-staple-title"), staple),
  topic(word("flaps-cut-title"), word("flaps-cut")),
  topic(word("flaps-lift-title"), word(if keeps("hints") { "flaps-lift" } else { "flaps-lift-answer" })),
)

#let title-line(title, width, level: 1) = {
  let tall = 1.3 * line-of(20pt)
  block(ornament(width, height: 5mm), below: 1mm)
  block(spacing: 0mm, titled(title, level: level, grid(
    columns: (1fr, 1fr),
    fit-display(title, width / 2, tall, 22pt, where: start + horizon),
    fit-display(about.title, width / 2, tall, 13pt, where: end + horizon, fill: accent),
  )))
}

// The page in `front` of the first cover, if the words need one; the `band` of a cover over so many sheets; and
// the `sheet-head` under it.
#let opening(name, entries, width, has-steps) = {
  let explained = legend(entries, has-steps)
  let staple(sheets) = word("flaps-staple", sheets: counted("sheets", sheets))
  let marks = sentences(explained, if view.odd_cross and keeps("method") {
    word("flaps-method")
  })
  let sheet-head(title) = title-line(title, width, level: 2)
  if not measures.has-miniatures {
    return (
      front: cover(name, steps(word("flaps-staple-next")) + (marks,)),
      band: sheets => title-line(name, width) + block(above: 2mm, staple(sheets)),
      sheet-head: sheet-head,
    )
  }
  let band(sheets) = {
    set text(size: 8.5pt)
    set par(leading: 0.5em)
    title-line(name, width)
    block(above: 2.5mm, below: 3.5mm, across(
      columns: 3,
      gap: 1.2em,
      ..steps(staple(sheets)).enumerate(start: 1).map(pair => numbered(..pair)),
    ))
    block(above: 0mm, fine(sentences(marks, word("guide-code")), size: 7.5pt, fill: ink))
  }
  (
    front: none,
    band: band,
    sheet-head: title => (
      sheet-head(title)
        + block(
          above: 2mm,
          width: width,
          fine(word("flaps-covered"), size: 8.5pt) + parbreak() + fine(explained, size: 8.5pt, fill: ink),
        )
    ),
  )
}
