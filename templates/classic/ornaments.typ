// The shopfront at closing time: an awning, hanging lamps and a sign on the door.
#import "theme.typ": *

// Stripes that end in scallops.
#let awning-shapes(width, height) = {
  let count = 2 * int(width / height / 2.2) + 1
  let (step, drop) = (width / count, height * 0.56)
  let scallop(index) = {
    let (from, to) = (index * step, (index + 1) * step)
    let low = drop + (height - drop) * 4 / 3
    (curve.move((from, 0mm)), curve.line((from, drop)), curve.cubic((from, low), (to, low), (to, drop)), curve.line((to, 0mm)))
  }
  let stripes(first, fill) = place(curve(fill: fill, stroke: 0.5pt + accent, ..range(first, count, step: 2).map(scallop).flatten()))
  box(width: width, height: height, {
    stripes(1, none)
    stripes(0, stripe)
    place(line(length: width, stroke: (thickness: 1.4pt, paint: accent, cap: "round")))
  })
}
#let awning(width, height) = pdf.artifact(awning-shapes(width, height))

// A lamp on a cord, hung from the point where it is placed.
#let pendant(width, cord, lit: true) = pdf.artifact({
  let (half, rim) = (width / 2, cord + width * 0.5)
  let pen = calc.max(0.6pt, width / 60)
  let put(x, y, body) = place(top + left, dx: x, dy: y, body)
  if lit {
    let ray(angle) = (0.27, 0.45).map(reach => (reach * width * calc.cos(angle), rim + reach * width * calc.sin(angle)))
    for (from, to) in (26deg, 58deg, 90deg, 122deg, 154deg).map(ray) {
      put(0mm, 0mm, line(start: from, end: to, stroke: (thickness: pen * 1.7, paint: accent, cap: "round")))
    }
  }
  put(-width * 0.17, rim - width * 0.17, circle(radius: width * 0.17, fill: if lit and not low-ink { accent } else { white }, stroke: pen + if lit { accent } else { ink }))
  put(0mm, 0mm, line(end: (0mm, cord), stroke: pen + ink))
  put(-width * 0.07, cord, rect(width: width * 0.14, height: width * 0.12, radius: (top: width * 0.04), fill: ink))
  let crown = cord + width * 0.1
  put(0mm, 0mm, curve(
    fill: if lit and not low-ink { stripe } else { white },
    stroke: (thickness: pen * 1.3, paint: ink, join: "round"),
    curve.move((-half, rim)),
    curve.cubic((-half * 0.95, crown + width * 0.14), (-half * 0.5, crown), (0mm, crown)),
    curve.cubic((half * 0.5, crown), (half * 0.95, crown + width * 0.14), (half, rim)),
    curve.close(mode: "straight"),
  ))
})

// Three lamps at different heights, in a box.
#let pendants(width, height) = box(width: width, height: height, {
  let shade = calc.min(width * 0.31, height * 0.62)
  for (x, hang, lit) in ((-1, 0.5, true), (0, 1, true), (1, 0.28, false)) {
    place(top + left, dx: width / 2 + x * shade * 1.1, box(pendant(shade, hang * (height - shade * 0.97), lit: lit)))
  }
})

// A sign that hangs by a string from a nail.
#let sign(width, height, body) = {
  let string = width * 0.22
  box(width: width, height: string + height, {
    place(top + left, pdf.artifact({
      place(curve(stroke: 0.9pt + ink, curve.move((width * 0.18, string)), curve.line((width / 2, 1.2mm)), curve.line((width * 0.82, string))))
      place(dx: width / 2 - 1.2mm, circle(radius: 1.2mm, fill: ink))
      place(dy: string, rect(width: width, height: height, radius: 4mm, stroke: 1.8pt + ink, fill: tint))
      place(dx: 2mm, dy: string + 2mm, rect(width: width - 4mm, height: height - 4mm, radius: 2.4mm, stroke: 0.6pt + accent))
    }))
    place(top + left, dy: string, box(width: width, height: height, align(center + horizon, body)))
  })
}
