// The proof of efforts. Every value arrives as a string, so none is read as markup.
#let data = json(bytes(sys.inputs.data))
#let words = data.words
#let quiet = luma(95)
#let room = 297mm - 2 * 14mm
#let gap = 6pt
// How the room that is left is shared, once every column holds its longest word.
#let shares = (company: 3, title: 4, address: 3, contact: 2, note: 4, method: 1, workload: 1)

#set document(title: words.heading)
#set text(size: 9pt, lang: data.language, hyphenate: false)
#set par(linebreaks: "optimized")
#set page(
  paper: "a4",
  flipped: true,
  margin: (x: 14mm, y: 18mm),
  header: context if here().page() > 1 {
    text(quiet)[#words.heading #h(1fr) #data.header.map(((_, value)) => value).filter(value => value != "").join(" · ")]
  },
  footer: context text(8pt, quiet)[#words.unofficial #h(1fr) #counter(page).display("1 / 1", both: true)],
)
// Only what is too long for a word, such as a link, may break anywhere.
#let longest = 34
#show regex("\S{" + str(longest + 1) + ",}"): word => word.text.clusters().map(box).join()

#let needed(size) = data.columns.enumerate().map(((at, name)) => {
  let cells = data.rows.map(row => row.at(at))
  let whole = if name == "phone" { cells } else { cells.map(cell => cell.split(" ")).flatten() }
  let parts = whole.dedup().filter(word => word.clusters().len() <= longest) + data.headings.at(at).split(" ").map(strong)
  gap + 0.5pt + calc.max(12mm, ..parts.map(part => measure(text(size, part)).width))
})

#text(19pt, words.heading)
#v(-2mm)
#grid(
  columns: (1fr,) * 4,
  column-gutter: 8mm,
  ..data.header.map(((label, value)) => [#text(8pt, quiet, label) \ #text(11pt, value)]),
)
#v(3mm)
#context {
  // The type is as large as the longest words allow.
  let size = 9pt * calc.min(1, room / (needed(9pt).sum() + 12mm))
  let least = needed(size)
  let parts = data.columns.map(name => shares.at(name, default: 0.1))
  let spare = room - least.sum()
  set text(size)
  table(
    columns: least.zip(parts).map(((width, part)) => width + spare * part / parts.sum()),
    inset: (left: 0pt, right: gap, y: 6pt),
    stroke: (_, row) => (bottom: if row == 0 { 0.8pt } else { 0.3pt + luma(170) }),
    table.header(..data.headings.map(strong)),
    ..data.rows.flatten().map(cell => table.cell(breakable: false, cell)),
  )
}
#if data.rows.len() == 0 { text(quiet, words.nothing) }
#v(14mm)
#block(width: 80mm, breakable: false, stroke: (top: 0.4pt), inset: (top: 4pt), text(8pt, quiet, words.signature))
