// As wide as A4 and as high as US Letter, so that it prints on both without scaling.
#set page(width: 210mm, height: 279mm, margin: (x: 12mm, y: 12mm))
#set text(size: 9pt, font: ("Inter", "Segoe UI", "Helvetica Neue", "Noto Sans", "DejaVu Sans"))
#let (large, small) = json("data.json")

#let target(t) = box(
  width: (t.size.at(0) + 2 * t.margin) * 1mm,
  height: (t.size.at(1) + 2 * t.margin) * 1mm,
  stroke: (paint: luma(170), thickness: 0.3pt, dash: "dashed"),
  inset: t.margin * 1mm,
  {
    let side = t.cell * 1mm
    let squares = t.black.map(((x, y)) => (
      curve.move((x * 1mm, y * 1mm)),
      curve.line((side, 0mm), relative: true),
      curve.line((0mm, side), relative: true),
      curve.line((-side, 0mm), relative: true),
      curve.close(),
    ))
    place(curve(fill: black, ..squares.flatten()))
    place(center + horizon, text(size: t.size.at(0) * 0.08pt)[CrackLab \ #t.size.at(0) × #t.size.at(1) mm])
  },
)

#target(large)
#v(3mm)
#grid(
  columns: (auto, 1fr),
  gutter: 6mm,
  target(small),
  [
    *Print at 100%, never "fit to page".* Then check that this line is 100 mm long:
    #rect(width: 100mm, height: 1mm, fill: black)
    Cut along the dashed lines. Fix one target flat on the surface, beside the crack and with all four markers in the
    photo. Use the large one from a distance and the small one for close-ups.
  ],
)
