#let d = json("data.json")
#let accent = rgb("#1f4e8c")
#let muted = luma(100)
#let rule = 0.5pt + luma(200)
#let warning(body) = text(fill: rgb("#b3261e"), weight: "bold", body)
// A file name has no spaces to break at.
#let breakable(name) = name.replace(regex("[/_.-]|[^\\s/_.-]{24}"), found => found.text + "\u{200B}")

#set document(title: d.kind + ": " + d.title)
#set text(size: 9.5pt, font: ("Inter", "Segoe UI", "Helvetica Neue", "Noto Sans", "DejaVu Sans"))
#set page(
  paper: "a4",
  margin: (x: 18mm, top: 20mm, bottom: 22mm),
  footer: context text(size: 8pt, fill: muted, grid(
    columns: (1fr, auto),
    [#d.title · #if d.visit != "" [visit of #d.visit] else [#d.date]], counter(page).display("1 / 1", both: true),
  )),
)
#show heading: set text(fill: accent)
#show heading.where(level: 1): set block(above: 9mm, below: 5mm)
#show heading.where(level: 3): set text(fill: black)
#set table(stroke: (x, y) => (bottom: rule), inset: (x: 3pt, y: 4.5pt))

#let close-up(c, height, place: false) = block(breakable: false, {
  image(c.file, width: 100%, height: height, fit: "contain")
  v(-2mm)
  set text(size: 8.5pt)
  [*#breakable(c.name)* #if c.warning != "" { warning(c.warning) } \ #c.sizes]
  if place [\ #text(fill: muted, breakable(c.place))]
})

#let swatch(colour) = box(width: 2.6mm, height: 2.6mm, fill: rgb(colour))
#let width-legend = for c in d.classes [#box[#swatch(c.colour) #c.title] #h(2mm)]
#let area-legend(areas) = {
  for c in areas.legend [#box[#swatch(c.colour) #text(fill: black, breakable(c.title)) (#c.amount)] #h(2mm)]
  if areas.markers [#box[◆ marker, with no size] #h(2mm)]
  if areas.suggestions [#box[? and dashed: suggested, not accepted]]
}
#let area-totals(rows, by-element: false) = {
  set text(size: 8.5pt)
  let suggested = d.areas.suggestions > 0
  let titles = ("Class", "Areas", "Total size", "Markers", "Worst severity", "Photos inspected")
  table(
    columns: (if by-element { (1fr,) } else { () }) + (1fr, auto, auto, auto, auto, auto) + (if suggested { (25mm,) } else { () }),
    align: (if by-element { (left,) } else { () }) + (left, right, right, right, right, right, right),
    inset: (x: 5pt, y: 4.5pt),
    table.header(..((if by-element { ("Element",) } else { () }) + titles + (if suggested { ("Suggested",) } else { () })).map(
      title => strong(title.replace(" ", "\n")),
    )),
    ..rows.map(r => (
      if by-element { (breakable(r.element),) } else { () },
      [#swatch(r.colour) #breakable(r.title)],
      r.cells,
      if suggested { (text(fill: muted, r.suggested),) } else { () },
    )).flatten(),
  )
}

#grid(
  columns: (1fr, auto),
  gutter: 8mm,
  [#text(size: 12pt, fill: muted, d.kind) \ #text(size: 22pt, weight: "bold", fill: accent, top-edge: "ascender", d.title)],
  if d.logo { box(width: 50mm, align(right, image("logo.png", height: 20mm, fit: "contain"))) },
)
#v(3mm)
#table(columns: (35mm, 1fr), ..(d.details + (("Report date", d.date),)).map(((k, v)) => (text(fill: muted, k), v)).flatten())

= Summary
#grid(columns: d.summary.map(_ => 1fr), gutter: 3mm, ..d.summary.map(((name, value)) => block(
  width: 100%,
  fill: luma(243),
  inset: 3mm,
  radius: 1.5mm,
  [#text(fill: muted, name) \ #text(size: 13pt, weight: "bold", value)],
)))
#text(size: 8.5pt, fill: muted, d.counting)

#if d.changes != none {
  let found = d.changes.counts.filter(c => c.count > 0).map(c => [#c.count #lower(c.kind)])
  block[*Since #d.changes.since:* #if found.len() > 0 { found.join(", ") } else [no defects at either visit]. See the chapter on changes.]
  if d.changes.proposed > 0 { block(warning[Changes that no engineer has accepted: #d.changes.proposed. Each is marked as proposed.]) }
}
#if d.unreviewed > 0 { warning[Cracks that no engineer has reviewed: #d.unreviewed. Each is marked as such.] }
#if d.unsearched > 0 { block(warning[Photos in which cracks were not analysed: #d.unsearched. They may have some.]) }
#if d.areas != none and d.areas.suggestions > 0 {
  block(warning[Suggested areas that no engineer has accepted: #d.areas.suggestions. They are in no total.])
}
#if d.boxes > 0 [Places that are marked by a box only, and are not in these totals: #d.boxes.]
#if d.unreported.len() > 0 [Photos that are not in this report: #d.unreported.len(). See the method.]

#if d.areas != none [
  == Areas by class
  #area-totals(d.areas.classes)
  #text(size: 8.5pt, fill: muted, d.areas.overlap)
]

#if d.searched [== Cracks by width class (#d.table)]
#let most = calc.max(1, ..d.classes.map(c => c.count))
#if d.searched { grid(
  columns: (auto, 1fr, auto),
  column-gutter: 4mm,
  row-gutter: 1.8mm,
  align: (horizon, horizon, horizon + right),
  ..([], [Cracks, by their widest stretch], if d.classes.any(c => c.length != "") [Length in the class] else []).map(
    head => text(size: 8.5pt, fill: muted, head),
  ),
  ..d.classes.map(c => (
    c.title,
    [#box(width: 85% * c.count / most + 1pt, height: 4.2mm, fill: rgb(c.colour), baseline: 0.9mm) #c.count],
    c.length,
  )).flatten(),
) }

== Elements
#table(
  columns: (1fr,) + d.summary.map(_ => auto),
  align: (left,) + d.summary.map(_ => right),
  inset: (x: 6pt, y: 4.5pt),
  table.header(..(("Element",) + d.summary.map(pair => pair.at(0))).map(strong)),
  ..d.elements.map(e => (breakable(e.name),) + e.summary).flatten(),
)

#v(1fr)
#block(breakable: false, above: 16mm, grid(
  columns: (2fr, 1fr),
  gutter: 10mm,
  ..([Engineer's signature], [Date]).map(name => block(width: 100%, stroke: (top: rule), inset: (top: 2mm), text(fill: muted, name))),
))

#if d.changes != none {
  let c = d.changes
  let status(r) = if r.accepted { r.status } else { warning(r.status) }
  let changes(rows) = {
    set text(size: 8.5pt)
    table(
      columns: (13mm, 17mm, 1fr, 22mm, 1.7fr, 35mm),
      table.header(..("Defect", "Class", "Where", "Change", "Measured", "Status").map(title => text(fill: muted, title))),
      ..rows.map(r => (strong(r.id), breakable(r.class), breakable(r.place), strong(r.kind), r.measured, status(r))).flatten(),
    )
  }
  pagebreak()
  [= Changes since #c.since]
  table(
    columns: (auto,) + c.counts.map(_ => 1fr),
    align: (left,) + c.counts.map(_ => right + bottom),
    [], ..c.counts.map(k => text(size: 8pt, fill: muted, k.kind)),
    [Defects], ..c.counts.map(k => text(size: 13pt, weight: "bold", str(k.count))),
    text(fill: muted)[Only proposed], ..c.counts.map(k => text(fill: muted, str(k.proposed))),
  )
  block(c.lengths)
  if c.lost != "" { block(warning(c.lost)) }
  if c.rows.len() > 0 [
    == What has changed
    The most pressing come first. Each ± is at 95% or more.
    #changes(c.rows)
  ] else if c.unchanged != "" [No change was found in what could be compared.] else [Nothing was compared.]
  if c.dismissed.len() > 0 [
    == Proposals that the engineer has set aside
    #changes(c.dismissed)
  ]
  if c.not_comparable.len() > 0 [
    == Not comparable
    Nothing is known about whether these have changed.
    #set text(size: 8.5pt)
    #table(columns: (1fr, 1fr), ..c.not_comparable.flatten())
  ]
  if c.unchanged != "" [
    == Unchanged
    #text(size: 8.5pt, c.unchanged)
  ]
  if c.pairs.len() > 0 {
    [== The same place at both visits]
    block(sticky: true, text(size: 8.5pt, fill: muted)[
      Both pictures are square-on and at the same size. A band surrounds what is new or no longer seen, and a ring marks
      where a crack is wider. The earlier picture has the same marks in white, and an area's earlier outline.
      #if c.unpictured > 0 [Changes with no pictures: #c.unpictured.]
    ])
    for r in c.pairs { block(breakable: false, above: 5mm, {
      [*#r.id:* #r.title #if r.marks != "" { text(fill: muted)[(marked: #r.marks)] } #h(1fr) #text(size: 8.5pt, status(r))]
      v(-1mm)
      grid(columns: (1fr, 1fr), gutter: 3mm, ..r.sides.map(side => {
        if side.file == none { block(width: 100%, height: 57mm, fill: luma(243), align(center + horizon)[The photos cannot be read.]) }
        else { image(side.file, width: 100%, height: 57mm, fit: "contain") }
        v(-2mm)
        text(size: 8pt, fill: muted)[#side.visit · #breakable(r.place)]
      }))
    }) }
  }
}

#if d.areas != none and d.areas.elements.len() > 0 [
  #pagebreak()
  = Areas by element
  #area-totals(d.areas.elements, by-element: true)
]

#if d.worst.len() > 0 [
  #pagebreak()
  = #if d.areas == none [Worst findings] else [Worst cracks]
  The widest crack of each photo, the widest first#if d.surfaces.len() > 0 [, and each only in its best view]. The ring marks the widest point.
  #grid(columns: (1fr, 1fr), gutter: 5mm, ..d.worst.map(c => close-up(c, 56mm, place: true)))
]

#if d.areas != none and d.areas.worst.len() > 0 [
  #pagebreak()
  = Worst areas
  The worst of each photo, by severity and then by size.
  #grid(columns: (1fr, 1fr), gutter: 5mm, ..d.areas.worst.map(c => close-up(c, 56mm, place: true)))
]

#for (index, s) in d.surfaces.enumerate() {
  pagebreak(weak: true)
  if index == 0 [= Surfaces]
  [== #breakable(s.name)]
  [#s.facts. Scale: #s.scale.]
  if s.remark != "" [ #s.remark]
  if s.files.len() > 1 [ It is shown in #s.files.len() parts, from #if s.columns > 1 [the top] else [the left].]
  block(breakable: false, grid(
    columns: (1fr,) * s.columns,
    gutter: 2mm,
    align: center,
    ..s.files.map(file => image(file, width: s.width_mm * 1mm)),
  ))
  set text(size: 8pt, fill: muted)
  block({
    if s.cracks { width-legend }
    if s.new != none [#box[#swatch(s.new) new since the visit before] #h(2mm)]
    if s.unreviewed [#box[? not reviewed] #h(2mm)]
    area-legend(s.areas)
    [\ Faint lines are the photos' edges.]
    if s.gaps [ Hatched: in no photo of this report.]
    if s.most_labels > 0 [ The #s.most_labels worst cracks and areas of a picture are labelled.]
  })
  set text(fill: black)
  if s.rows.len() > 0 { table(
    columns: (12mm, 62mm, 17mm, 17mm, 1fr),
    align: (left, left, right, right, left),
    inset: (x, y) => (left: if x == 4 { 9pt } else { 2pt }, right: 1pt, y: 3pt),
    table.header(..("Defect", "Class and size", "From left", "From top", "Seen in, the best view first").map(title => text(fill: muted, title))),
    ..s.rows.map(((id, what, x, y, seen)) => (strong(id), what, x, y, breakable(seen))).flatten(),
  ) }
}
#if d.alone.len() > 0 [
  == Photos on no surface
  Each counts by itself.
  #set text(size: 8.5pt)
  #table(columns: (1fr, 2fr), ..d.alone.map(((name, reason)) => (breakable(name), breakable(reason))).flatten())
]

#for (index, element) in d.elements.enumerate() {
  for (number, p) in element.photos.enumerate() {
    let kinds = (p.close_ups, p.areas.close_ups).filter(rows => rows.len() > 0).len()
    if kinds > 0 or number == 0 { pagebreak(weak: true) }
    if index == 0 and number == 0 [= Photos]
    if number == 0 [== #element.name]
    block(breakable: false, {
      [=== #breakable(p.name)]
      [#p.facts. Scale: #p.scale. ]
      if p.approved [#p.approval. ] else { warning[Not reviewed. ] }
      if p.surface != none [Surface: #breakable(p.surface). The sizes on this page are of this photo only. ]
      if p.why_alone != none [On no surface: #breakable(p.why_alone). ]
      if p.flaws != "" { warning[The photo is #p.flaws, so cracks may be missed.] }
      if p.areas.absent != "" [ Inspected for, and not found: #p.areas.absent.]
      image(p.file, width: 100%, height: (88mm, 130mm, 92mm).at(kinds), fit: "contain")
    })
    if p.close_ups.len() > 0 {
      set text(size: 8pt, fill: muted)
      width-legend
      if not p.approved [#box[? not reviewed]]
      set text(fill: black)
      grid(columns: (1fr, 1fr, 1fr), gutter: 3mm, ..p.close_ups.map(c => close-up(c, 37mm)))
    }
    if p.areas.close_ups.len() > 0 {
      block(text(size: 8pt, fill: muted, area-legend(p.areas)))
      grid(columns: (1fr, 1fr, 1fr), gutter: 3mm, ..p.areas.close_ups.map(c => close-up(c, 37mm)))
    }
    set text(size: 8pt, fill: muted)
    if p.defects.len() > 0 { block[Findings and their defects: #p.defects.map(pair => pair.join("\u{A0}=\u{A0}")).join(", ").] }
    if p.deleted.len() > 0 { block[Deleted in another photo, and in no total: #p.deleted.join(", ").] }
  }
}

#pagebreak(weak: true)
#if d.searched {
  [= Crack register]
  text(size: 8.5pt, fill: muted)[† The width's uncertainty reaches across a class limit. An angle of 0° is level in the photo#if d.surfaces.len() > 0 [ or the elevation].]
  set text(size: 8pt)
  let columns = (20mm, 17mm, 19mm, 28mm, 19mm, 15mm, 1fr, 10mm, 17mm)
  let align = (left, right, right, right, left, right, left, right, left)
  let titles = ("Crack", "Length", "Mean width", "Max. width", "Basis", "Gauge", "Class", "Angle", "Reviewed")
  for r in d.registers.filter(r => r.cracks.len() > 0) {
    // One cell holds a column of ten rows: a cell for every value would take gigabytes in a long register.
    let lines(rows, column) = text(top-edge: 0.8em, bottom-edge: -0.2em, rows.map(row => row.at(column).replace(" (", "\u{A0}(") + "\u{A0}").join("\n"))
    set par(leading: 0.45em)
    table(
      columns: columns,
      align: align,
      inset: (x, y) => (left: if x in (4, 6, 8) { 7pt } else { 2pt }, right: 1pt, y: 3pt),
      table.header(
        table.cell(colspan: 9, fill: luma(243), strong(breakable(r.name))),
        ..titles.map(title => text(fill: muted, title)),
      ),
      ..r.cracks.chunks(10).map(rows => range(9).map(column => table.cell(breakable: false, lines(rows, column)))).flatten(),
    )
    for (crack, note) in r.notes [*#crack:* #breakable(note) \ ]
  }
  if d.worst.len() + d.boxes == 0 [No cracks were found#if d.unsearched > 0 [ in the photos that were analysed for them].]
}

#if d.areas != none {
  [= Area register]
  text(size: 8.5pt, fill: muted)[The extent is the smallest rectangle around an area. A marker has no size.]
  set text(size: 8pt)
  for p in d.registers.filter(p => p.areas.len() > 0) {
    table(
      columns: (21mm, 28mm, 21mm, 29mm, 19mm, 1fr, 1fr),
      align: (left, left, right, right, left, left, left),
      inset: (x, y) => (left: if x > 3 { 7pt } else { 2pt }, right: 1pt, y: 3pt),
      table.header(
        table.cell(colspan: 7, fill: luma(243), strong(breakable(p.name))),
        ..("Area", "Class", "Size", "Extent", "Severity", "Action", "Note").map(title => text(fill: muted, title)),
      ),
      ..p.areas.map(r => (
        r.cells.at(0),
        [#breakable(r.cells.at(1))#if r.suggested [ \ #warning[suggested]]],
        r.cells.slice(2),
        breakable(r.action),
        breakable(r.note),
      )).flatten(),
    )
  }
  if d.registers.all(p => p.areas.len() == 0) [No areas were found.]
}

#pagebreak(weak: true)
= Method
#table(columns: (32mm, 1fr), ..d.method.map(((topic, statement)) => (strong(topic), statement)).flatten())
#if d.unreviewed_photos.len() > 0 [
  == Photos that are not reviewed
  #text(size: 8.5pt, d.unreviewed_photos.map(breakable).join(", "))
]
#if d.unreported.len() > 0 [
  == Photos that are not in this report
  Nothing is known about what they show.
  #set text(size: 8.5pt)
  #table(columns: (1fr, 1fr), ..d.unreported.map(((name, reason)) => (breakable(name), reason)).flatten())
]
