// The proof of efforts. Every value arrives as a string, so none is read as markup.
#let data = json(bytes(sys.inputs.data))
#let words = data.words
#let quiet = luma(95)
#let widths = (company: 1.3fr, title: 1.5fr, address: 1fr, contact: 1.1fr, phone: 27mm, method: 1fr, note: 0.9fr, workload: 0.7fr, assigned: 20mm)

#set document(title: words.heading)
#set text(size: 9pt, lang: data.language, hyphenate: true, costs: (hyphenation: 10000%))
#set par(linebreaks: "optimized")
#set page(paper: "a4", flipped: true, margin: (x: 16mm, y: 18mm), footer: context text(8pt, quiet)[
  #words.unofficial #h(1fr) #counter(page).display("1 / 1", both: true)
])
// A word longer than its cell may break anywhere.
#show regex("\S{26,}"): word => word.text.clusters().map(box).join()

#text(19pt, words.heading)
#v(-2mm)
#grid(
  columns: (1fr,) * 4,
  column-gutter: 8mm,
  ..data.header.map(((label, value)) => [#text(8pt, quiet, label) \ #text(11pt, value)]),
)
#v(3mm)
#table(
  columns: data.columns.map(name => widths.at(name, default: auto)),
  inset: (left: 0pt, right: 7pt, y: 6pt),
  stroke: (_, row) => (bottom: if row == 0 { 0.8pt } else { 0.3pt + luma(170) }),
  table.header(..data.headings.map(strong)),
  ..data.rows.flatten().map(cell => table.cell(breakable: false, cell)),
)
#if data.rows.len() == 0 { text(quiet, words.nothing) }
#v(14mm)
#block(width: 80mm, stroke: (top: 0.4pt), inset: (top: 4pt), text(8pt, quiet, words.signature))
