// A chapter of puzzles. One that is long and rises in PAR is cut into named tiers, each with a tip.
#import "/base/blocks.typ": blank-line
#import "/base/data.typ": boards, keeps, rules
#import "/base/measures.typ": line-of
#import "/base/page.typ": ornament
#import "/base/paint.typ": ink, paint-of, section-look, theme
#import "/base/type.typ": at, fine, fit, fit-display, titled
#import "/base/words.typ": aim-line, dotted, given, rule-keys, rule-mark, rule-text, word
#import "/draw/art.typ": bars
#import "page.typ": height, room, scale, width
#import "ways.typ": choose-way, labelled-ways, preset-ways, puzzle-grid, suits, switchboard-ways

#let tiers = 4
// A tier has at least this many puzzles.
#let least-tier = 4
#let (head-height, foot-height) = (4.7mm * scale + 1.9 * line-of(9pt), 2.6 * line-of(7pt))
#let puzzle-room = (width, height - head-height - foot-height)

#let chapter-title(face) = {
  if face.section != none { face.section } else {
    given(rule-mark(face), word(if face.is_switchboard { "kit-switchboard-chapter" } else {
      "booklet-presets"
    })).first()
  }
}

// The pages of a chapter, in groups. There is one group, unless it has tiers.
#let in-tiers(faces, per-page) = {
  let pages = faces.chunks(per-page)
  let pars = faces.map(face => face.par)
  let has-tiers = (
    pages.len() >= tiers
      and faces.len() >= tiers * least-tier
      and pars == pars.sorted()
      and pars.last() - pars.first() >= tiers - 1
  )
  if not has-tiers { return (pages,) }
  range(tiers).map(tier => pages.slice(calc.quo(tier * pages.len(), tiers), calc.quo(
    (tier + 1) * pages.len(),
    tiers,
  )))
}

// The top of a page of puzzles: the tier or the chapter, and what else tells where one is. A kicker
// that `is-marked` stands on a solid label, so that nobody misses another rule of play.
#let running-head(title, kicker, level, paint, is-marked: false) = block(
  width: width,
  height: head-height,
  spacing: 0mm,
  {
    let (top, mark) = (4.6mm * scale, 3.4mm * scale)
    let (tall, indent) = (head-height - top - 0.6mm, if level == none { 0mm } else { mark * 2.2 })
    let split = width * if kicker == "" { 1 } else { 0.56 }
    at(0mm, 0mm, ornament(width, height: 4mm * scale, paint: paint))
    if level != none {
      at(0mm, top + (tall - mark) / 2, pdf.artifact(bars(level, mark, levels: tiers, paint: paint)))
    }
    at(indent, top, fit-display(title, split - indent, tall, 15pt * scale, where: left + horizon))
    if is-marked {
      let label = fit(kicker, width - split, tall * 0.72, 7.5pt, weight: "bold", fill: white)
      at(split, top + tall * 0.14, box(fill: paint.accent, radius: theme.radius / 2, label))
    } else if kicker != "" {
      at(split, top, fit(
        kicker,
        width - split,
        tall,
        7pt,
        where: right + horizon,
        weight: "bold",
        fill: paint.accent,
      ))
    }
  },
)

#let foot-line(text) = block(above: 0mm, fit(text, width, foot-height, 7pt, where: start + bottom))
#let tip(text) = foot-line(word("labelled", label: word("tip-title"), text: text))

// How the keys of the tips for such a puzzle begin.
#let tips-of(face) = {
  if face.is_switchboard { "kit-switchboard-tip-" } else if face.rule.is_ordered {
    rule-keys.at(face.rule.name).tip
  } else {
    "tip-free-"
  }
}

#let tier-score(count) = block(above: 0mm, width: width, height: foot-height, align(end + horizon, {
  fine(
    blank-line(strong(word("booklet-tier-score")), width: 3em) + " " + word("log-out-of", total: count),
    size: 7pt,
    fill: ink,
  )
}))

// The art of a section stands beside the first of its puzzles that has none of its own.
#let with-section-art(faces) = {
  let (bare, image) = (
    faces.position(face => face.image == none),
    section-look(faces.first().section, "image"),
  )
  if bare != none { faces.at(bare).image = image }
  faces
}

// `mode` is a line such as "Mode 1", or none. A chapter that follows its own lesson is not listed again.
// One that is too long to be set whole has neither tiers nor a score. Its `opening`, if it has one, has told its aim
// and its text.
#let chapter(faces, mode, is-listed: true, begins: true, is-whole: true, opening: none) = {
  let aim = if opening == none { rules.aim } else { opening.aim }
  let faces = if begins { with-section-art(faces) } else { faces }
  let first = faces.first()
  let ways = if first.is_switchboard { switchboard-ways } else if boards.at(first.board).labels != none {
    labelled-ways
  } else { preset-ways }
  let way = choose-way(faces, puzzle-room, ways, aim)
  // A very large board needs the whole page.
  if not suits(way, faces, puzzle-room, aim, spare: 1) {
    return faces.map(face => page(puzzle-grid((face,), room, way, aim))).join()
  }
  let per-page = way.rows * way.columns
  let groups = if is-whole { in-tiers(faces, per-page) } else { (faces.chunks(per-page),) }
  let (title, paint) = (chapter-title(first), paint-of(first.section))
  let rule = if title != rule-mark(first) { rule-mark(first) }
  // Chapters differ in their aims, so each page repeats the one that no picture shows.
  let own-aim = if opening != none and aim != "pattern" and aim != rules.aim { aim-line(first) }
  for (tier, pages) in groups.enumerate(start: 1) {
    let head = if groups.len() == 1 {
      running-head(
        title,
        dotted(mode, if rule == none { own-aim } else { rule }),
        none,
        paint,
        is-marked: rule != none,
      )
    } else {
      running-head(
        word("tier-" + str(tier)),
        dotted(mode, title, rule),
        tier,
        paint,
        is-marked: first.rule.mark != none,
      )
    }
    for (index, shown) in pages.enumerate() {
      let is-first = begins and tier == 1 and index == 0
      let about = if is-first and opening == none { section-look(first.section, "text") }
      page({
        if is-listed and is-first { titled(dotted(mode, title), head) } else { head }
        puzzle-grid(shown, puzzle-room, way, aim)
        if about != none {
          foot-line(about)
        } else if index == 0 and keeps("tips") and groups.len() > 1 {
          tip(word(tips-of(first) + str(tier)))
        } else if index == 0 and pages.len() > 1 and opening != none and first.rule.is_ordered {
          foot-line(rule-text(first.rule, "brief"))
        } else if is-whole and index == pages.len() - 1 {
          tier-score(pages.map(array.len).sum())
        }
      })
    }
  }
}
