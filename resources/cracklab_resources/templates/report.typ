// Sets the blocks of cracklab/report/document/blocks.py. It has no words of its own.
#let d = json("data.json")
#let accent = rgb("#1f4e8c")
#let red = rgb("#b3261e")
#let muted = luma(95)
#let shade = luma(240)
#let rule = 0.5pt + luma(200)
#let small = 8.5pt
#let margin = 18mm
#let gutter = 3mm
#let (paper, page-width) = if d.paper == "letter" { ("us-letter", 8.5in) } else { ("a4", 210mm) }
#let full = page-width - 2 * margin

// A word, such as a file name, stays whole so that it can be searched for. One that is too long breaks anywhere.
#let long-word = regex("[!-~\\p{Latin}\\p{Greek}\\p{Cyrillic}]{10,}")
#let fitted(string, room) = if not string.contains(long-word) { string } else {
  show long-word: word => context {
    if measure(word.text).width <= room { box(word) } else { word.text.clusters().map(box).join() }
  }
  string
}

#let run(r, room) = {
  let body = fitted(r.text, room)
  if r.swatch != "" { box(width: 0.85em, height: 0.75em, fill: rgb(r.swatch)) + sym.space.nobreak }
  if r.style == "strong" { strong(body) }
  else if r.style == "muted" { text(fill: muted, body) }
  else if r.style == "warning" { text(fill: red, strong(body)) }
  else { body }
}
#let words(w, room: full) = if type(w) == str { fitted(w, room) } else { w.map(r => run(r, room)).join() }
#let caption(c) = text(size: small)[#text(fill: accent, strong[#c.kind #c.number.]) #words(c.text)]

#let paragraph(b, room: full) = block(sticky: b.leads_in, text(size: if b.small { small } else { 1em }, words(b.words, room: room)))

#let picture(p, room) = {
  let (width, height) = p.size_px
  let shown = calc.min(room, p.most_height_mm * 1mm * width / height)
  // Typst would hold a JPEG decoded, at 3 bytes a pixel. Inside an SVG it goes into the PDF as it is.
  let size = "width='" + str(width) + "' height='" + str(height) + "'"
  let svg = "<svg xmlns='http://www.w3.org/2000/svg' " + size + "><image href='" + p.file + "' " + size + "/></svg>"
  block(below: 1.2mm, image(bytes(svg), format: "svg", width: shown, height: shown * height / width, fit: "stretch", alt: p.alt))
  if p.label != "" { block(above: 0mm, below: 2mm, text(size: 7.5pt, words(p.label, room: room))) }
}

#let set-figure(b) = {
  let notes = b.notes.filter(note => note.len() > 0)
  block(breakable: false, sticky: true, above: 5mm, below: 2mm, grid(
    columns: b.stacks.map(s => s.share * full),
    ..b.stacks.enumerate().map(((index, s)) => {
      let room = s.share * full - if index + 1 < b.stacks.len() or index > 0 { gutter } else { 0mm }
      set block(spacing: 2mm)
      block(width: room, s.items.map(item => if item.type == "Picture" { picture(item, room) } else { paragraph(item, room: room) }).join())
    }),
  ))
  block(above: 2mm, below: 2mm, sticky: notes.len() > 0, caption(b.caption))
  if notes.len() > 0 { block(above: 2mm, breakable: false, text(size: 8pt, notes.map(words).join(linebreak()))) }
}

#let set-table(b) = {
  let (count, pad, indent) = (b.columns.len(), 3pt, 7mm)
  let widths = b.columns.map(c => c.share * full)
  let aligns = b.columns.map(c => if c.right { right } else { left })
  let pads = b.columns.map(c => (left: pad, right: if c.right { 2 * pad } else { pad }))
  let cell(w, index) = words(w, room: widths.at(index) - 3 * pad)
  let across(body, ..options) = table.cell(colspan: count, align: left, ..options, body)
  let is-short(w) = if type(w) == str { w.len() < 200 } else { w.all(r => r.text.len() < 200) }
  let line = table.hline(stroke: rule)
  let row(r) = if r.cells.len() == 0 {
    table.header(level: 2, across(strong(words(r.remark)), fill: shade))
  } else if b.rows.len() > 300 and r.cells.all(is-short) {
    // Boxes in one cell: a cell for every value would take gigabytes in a long register.
    (across(inset: (x: 0pt, y: 3pt), breakable: not is-short(r.remark), {
      for (index, w) in r.cells.enumerate() {
        box(width: widths.at(index) - 0.01pt, inset: pads.at(index), align(aligns.at(index), cell(w, index)))
      }
      if r.remark != "" { block(above: 4pt, inset: (left: indent, right: pad), words(r.remark, room: full - pad - indent)) }
    }), line)
  } else {
    // The last cell spans the remark's row too, which keeps both on one page.
    let breakable = not (r.cells + (r.remark,)).all(is-short)
    let rows(index) = if index == count - 1 and r.remark != "" { 2 } else { 1 }
    r.cells.enumerate().map(((index, w)) => table.cell(breakable: breakable, rowspan: rows(index), cell(w, index)))
    if r.remark != "" {
      let remark = words(r.remark, room: full - widths.last() - indent - 2 * pad)
      (table.cell(colspan: count - 1, align: left, inset: (top: 1pt, left: indent), breakable: breakable, remark),)
    }
    (line,)
  }
  if b.caption != none { block(sticky: true, above: 5mm, below: 2mm, caption(b.caption)) }
  set text(size: 8pt)
  block(above: 2mm, table(
    columns: widths,
    align: aligns,
    stroke: none,
    inset: pads.map(each => each + (y: 4pt)),
    table.header(..b.columns.map(c => table.cell(fill: accent, text(fill: white, strong(c.title))))),
    ..b.rows.map(row).flatten(),
  ))
}

#let cover(b) = {
  if b.logo != none { picture(b.logo, 70mm) }
  block(above: 4mm, b.firm.enumerate().map(((index, line)) => if index == 0 { strong(words(line)) } else { text(fill: muted, words(line)) }).join(linebreak()))
  v(45mm)
  block(text(size: 14pt, fill: muted, b.kind))
  block(above: 5mm, below: 12mm, text(size: 26pt, weight: "bold", fill: accent, words(b.title)))
  table(
    columns: (38mm, 1fr),
    stroke: (x, y) => (bottom: rule),
    inset: (x: 0pt, y: 7pt),
    ..b.details.map(((name, value)) => (text(fill: muted, name), words(value, room: full - 38mm))).flatten(),
  )
  if b.warning != "" { block(above: 12mm, text(fill: red, strong(b.warning))) }
}

#let key-figures(b) = block(above: 5mm, below: 5mm, breakable: false, table(
  columns: b.figures.map(((name, value)) => calc.max(value.len(), 8) * 1fr),
  fill: shade,
  stroke: (x, y) => if x > 0 { (left: 2pt + white) },
  inset: (x, y) => (x: 2.5mm, top: if y == 0 { 2.5mm } else { 1mm }, bottom: if y == 0 { 1mm } else { 2.5mm }),
  ..b.figures.map(((name, _)) => text(size: 8pt, fill: muted, name)),
  ..b.figures.map(((_, value)) => text(size: 12pt, strong(value))),
))

#let signature(b) = block(breakable: false, {
  words(b.statement)
  v(9mm)
  grid(
    columns: (1fr,) * b.lines.len(),
    column-gutter: 6mm,
    ..b.lines.map(((_, written)) => grid.cell(align: bottom, inset: (bottom: 2mm), words(written, room: full / 4))),
    ..b.lines.map(((name, _)) => grid.cell(stroke: (top: 0.5pt), inset: (top: 2mm), text(size: small, fill: muted, name))),
  )
})

#set document(title: d.title, author: d.author)
#set text(size: 10pt, ligatures: false, font: ("Arial", "Liberation Sans", "Helvetica", "Noto Sans", "DejaVu Sans"))
#set par(leading: 0.55em)
#set block(spacing: 3.5mm)
#set page(
  paper: paper,
  margin: (x: margin, y: 20mm),
  header: align(center, text(fill: red, strong(d.mark))),
  footer: context if here().page() > 1 {
    text(size: 8pt, fill: muted, grid(columns: (1fr, auto), d.footer, counter(page).display("1 / 1", both: true)))
  },
)
#show heading: set text(fill: accent)
#show heading.where(level: 1): set text(size: 16pt)
#show heading.where(level: 1): set block(above: 10mm, below: 5mm)
#show heading.where(level: 2): set text(size: 12pt)
#show heading.where(level: 2): set block(above: 7mm, below: 3.5mm)
#show outline.entry: set block(above: 2.5mm)
#show outline.entry.where(level: 1): set block(above: 4mm)
#show outline.entry.where(level: 1): set text(weight: "bold")

#for b in d.blocks {
  if b.type == "Cover" { cover(b) }
  else if b.type == "Contents" { pagebreak(); outline(title: b.title, depth: 2, indent: 5mm) }
  else if b.type == "Heading" { if b.new_page { pagebreak(weak: true) }; heading(level: b.level, words(b.text)) }
  else if b.type == "Paragraph" { paragraph(b) }
  else if b.type == "KeyFigures" { key-figures(b) }
  else if b.type == "Table" { set-table(b) }
  else if b.type == "Figure" { set-figure(b) }
  else if b.type == "Signature" { signature(b) }
}
