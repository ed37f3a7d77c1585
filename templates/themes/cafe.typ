// A café at closing time: an awning, hanging lamps, and the last pot of tea.
#import "/base/measures.typ": thickness

#let accent = "#a8430e"
#let heading-font = "Vollkorn"
#let heading-scale = 1.05
#let body-font = "Inter"
#let lamp-font = "Lampwright Bulb Lamps"
#let radius = 2.5mm
#let has-screen = false
#let label-drop = 0.085
#let emblem-top = 0.5
#let variants = 4

#let put(x, y, body) = place(top + left, dx: x, dy: y, body)
#let pen(width, colour) = (thickness: thickness(width), paint: colour, cap: "round", join: "round")

// An awning, whose stripes end in scallops.
#let trim(width, height, paint) = {
  let count = 2 * int(width / height / 2.2) + 1
  let (step, drop) = (width / count, height * 0.56)
  let low = drop + (height - drop) * 4 / 3
  let stripe(index) = {
    let (from, to) = (index * step, (index + 1) * step)
    (
      curve.move((from, 0mm)),
      curve.line((from, drop)),
      curve.cubic((from, low), (to, low), (to, drop)),
      curve.line((to, 0mm)),
    )
  }
  for (first, fill) in ((1, white), (0, paint.mid)) {
    put(0mm, 0mm, curve(
      fill: fill,
      stroke: thickness(0.5pt) + paint.accent,
      ..range(first, count, step: 2).map(stripe).flatten(),
    ))
  }
  put(0mm, 0mm, line(length: width, stroke: pen(1.4pt, paint.accent)))
}

// A lampshade on a cord, with the middle of its rim at x and y.
#let shade(x, y, width, fill, paint) = {
  let (half, crown) = (width / 2, y - width * 0.4)
  let stroke = pen(calc.max(0.6pt, width / 45), paint.ink)
  put(x, 0mm, line(end: (0mm, crown), stroke: stroke))
  put(x - width * 0.07, crown - width * 0.1, rect(width: width * 0.14, height: width * 0.12, fill: paint.ink))
  put(x, 0mm, curve(
    fill: fill,
    stroke: stroke,
    curve.move((-half, y)),
    curve.cubic((-half * 0.95, crown + width * 0.14), (-half * 0.5, crown), (0mm, crown)),
    curve.cubic((half * 0.5, crown), (half * 0.95, crown + width * 0.14), (half, y)),
    curve.close(mode: "straight"),
  ))
}

#let pendant(x, y, width, floor, is-lit, paint) = {
  let spread = width / 2 + (floor - y) * 0.36
  if is-lit {
    put(x, 0mm, polygon(fill: paint.tint, (-width / 2, y), (width / 2, y), (spread, floor), (-spread, floor)))
  }
  let bulb = width * 0.17
  let glass = if is-lit { white } else { luma(70%) }
  put(x - bulb, y - bulb, circle(radius: bulb, stroke: thickness(0.8pt) + paint.accent, fill: glass))
  if is-lit {
    let point(reach, turn) = (x + reach * bulb * calc.cos(turn), y + reach * bulb * calc.sin(turn))
    let ray(step) = (curve.move(point(1.4, step * 30deg)), curve.line(point(2.1, step * 30deg)))
    put(0mm, 0mm, curve(stroke: pen(bulb / 5, paint.accent), ..range(1, 6).map(ray).flatten()))
  }
  shade(x, y, width, paint.mid, paint)
}

// A teapot and a cup, standing on the height y.
#let tea-things(x, y, unit, paint) = {
  let stroke = pen(calc.max(0.6pt, unit / 30), paint.ink)
  let point(across, up) = (x + across * unit, y - up * unit)
  let bend(..pairs) = curve.cubic(..pairs.pos().map(pair => point(..pair)))
  let shape(fill, from, ..bends) = put(0mm, 0mm, curve(
    fill: fill,
    stroke: stroke,
    curve.move(point(..from)),
    ..bends,
  ))
  shape(none, (-0.72, 0.55), bend((-1.15, 0.7), (-1.15, 0.1), (-0.72, 0.18)))
  shape(white, (-0.1, 0.15), bend((0.2, 0.15), (0.1, 0.5), (0.3, 0.66)), bend(
    (0, 0.68),
    (0.08, 0.38),
    (-0.1, 0.4),
  ))
  shape(
    paint.mid,
    (-0.65, 0),
    bend((-0.9, 0.3), (-0.8, 0.72), (-0.4, 0.72)),
    bend((0, 0.72), (0.1, 0.3), (-0.15, 0)),
    curve.close(mode: "straight"),
  )
  shape(none, (-0.66, 0.62), curve.line(point(-0.14, 0.62)))
  put(x - 0.47 * unit, y - 0.86 * unit, circle(radius: 0.07 * unit, fill: paint.ink))
  shape(none, (0.9, 0.3), bend((1.12, 0.35), (1.1, 0.1), (0.85, 0.13)))
  shape(white, (0.46, 0.37), bend((0.44, -0.08), (0.94, -0.08), (0.92, 0.37)), curve.close(mode: "straight"))
  shape(none, (0.42, 0.03), curve.line(point(0.96, 0.03)))
}

#let cafe-table(x, floor, unit, paint) = {
  let top = floor - 1.4 * unit
  let stroke = pen(unit / 14, paint.ink)
  for side in (-1, 1) {
    put(x, top, curve(stroke: stroke, curve.cubic(
      (0mm, unit * 1.15),
      (side * 0.05 * unit, unit * 1.2),
      (side * 0.55 * unit, 1.38 * unit),
    )))
  }
  put(x - 1.3 * unit, top, rect(width: 2.6 * unit, height: unit / 8, radius: unit, fill: paint.accent))
  tea-things(x, top, unit, paint)
}

// For each variant, how low the three lamps hang and whether each is lit.
#let hangings = (
  ((0.55, true), (1, true), (0.3, false)),
  ((1, false), (0.35, true), (0.75, true)),
  ((0.2, true), (0.6, false), (1, true)),
  ((0.9, true), (0.15, false), (0.5, false)),
)

// Three lamps; in a tall picture, over a table.
#let emblem(width, height, paint, variant) = {
  let has-table = height > 36mm and height > width * 0.55
  let size = calc.min(width * 0.23, height * if has-table { 0.26 } else { 0.62 })
  let lowest = if has-table { height * 0.36 } else { height - size * 0.3 }
  for (index, (hang, is-lit)) in hangings.at(variant).enumerate() {
    let y = size * 0.55 + hang * (lowest - size * 0.55)
    let lights-table = has-table and index == 1 and is-lit
    pendant(
      width / 2 + (index - 1) * size * 1.3,
      y,
      size,
      if lights-table { height } else { y },
      is-lit,
      paint,
    )
  }
  if has-table {
    cafe-table(width / 2, height, calc.min(height * 0.22, width * 0.3), paint)
    put(width / 2 - size * 1.9, height, line(length: size * 3.8, stroke: pen(0.8pt, paint.ink)))
  }
}

// An empty shade. The marker is its bulb.
#let fitting(width, height, paint) = shade(width / 2, height, width, paint.mid, paint)

// A sign that hangs by a string from a nail.
#let sign(width, height, paint) = {
  let nail = -width * 0.16
  put(0mm, 0mm, curve(
    stroke: 0.9pt + paint.ink,
    curve.move((width * 0.2, 0mm)),
    curve.line((width / 2, nail)),
    curve.line((width * 0.8, 0mm)),
  ))
  put(width / 2 - 1.2mm, nail - 1.2mm, circle(radius: 1.2mm, fill: paint.ink))
  put(0mm, 0mm, rect(width: width, height: height, radius: 4mm, stroke: 1.8pt + paint.ink, fill: paint.tint))
  put(2mm, 2mm, rect(width: width - 4mm, height: height - 4mm, radius: 2.4mm, stroke: 0.6pt + paint.accent))
}
