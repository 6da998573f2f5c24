#let d = json("data.json")
#set page(width: 8in, height: auto, margin: (x: 3mm, y: 2.5mm), fill: white)
#set text(size: 11pt, font: ("Inter", "Segoe UI", "Helvetica Neue", "Noto Sans", "DejaVu Sans"))
#let entry(sign, title) = [#box[#box(sign) #title] #h(4mm)]

#if d.visit != "" [#box(strong(d.visit)) #h(4mm)]
#for (colour, title) in d.areas { entry(rect(width: 4mm, height: 3mm, fill: rgb(colour)), title) }
#for (colour, title) in d.cracks { entry(pad(bottom: 1mm, rect(width: 4mm, height: 1mm, fill: rgb(colour))), title) }
#if d.markers { entry(polygon(stroke: 0.7pt, (1.5mm, 0mm), (3mm, 1.5mm), (1.5mm, 3mm), (0mm, 1.5mm)))[marker, with no size] }
#if d.suggestions { entry(rect(width: 4mm, height: 3mm, stroke: (dash: "densely-dashed")))[? suggested, not accepted] }
#box(text(fill: rgb("#b3261e"), d.remark))
