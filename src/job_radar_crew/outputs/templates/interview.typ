// The interview sheet. Every value arrives as a string, so none is read as markup.
#let data = json(bytes(sys.inputs.data))
#let words = data.words
#let quiet = luma(90)
#let pine = rgb("#14523f")

#set document(title: words.heading)
#set text(lang: data.language)
#set page(paper: "a4", margin: 16mm, footer: text(7.5pt, quiet, data.notice))
#set par(leading: 0.5em, spacing: 0.85em)
#show regex("\S{40,}"): word => word.text.clusters().map(box).join()

#let section(title, items) = {
  block(sticky: true, above: 1.7em, width: 100%, stroke: (bottom: 0.4pt + pine), inset: (bottom: 0.4em), text(pine, strong(title)))
  if items.len() == 0 { text(quiet, words.nothing) }
  for item in items { block(item) }
}

#let sheet = [
  #text(pine, smallcaps(words.heading))
  #block(text(2em, data.title))
  #block(text(1.2em, data.employer))
  #data.details.map(((label, value)) => [#text(quiet, label) #value]).join(h(1.5em))
  #grid(
    columns: (1fr, 1fr),
    column-gutter: 2.2em,
    inset: (top: 1em),
    {
      section(words.evidence, data.evidence.map(((needed, lines)) => [#strong(needed) #list(..lines)]))
      section(words.gaps, data.gaps)
      section(words.risks, data.risks)
    },
    {
      section(words.company, data.facts.map(((fact, url)) => [#fact #text(0.8em, quiet, url)]))
      section(words.sent, data.letter)
    },
  )
]

// The largest type at which it all fits on the one page.
#layout(room => {
  let sized(points) = block(width: room.width, text(points * 1pt, sheet))
  let fits = (10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7).find(points => measure(sized(points)).height <= room.height)
  sized(if fits == none { 6.5 } else { fits })
})

#let expected(one) = block(breakable: false, inset: (top: 0.6em))[
  #strong(one.question) \
  #text(0.85em, quiet)[#words.at(one.origin) #one.line]
  #if one.evidence.len() == 0 { list(marker: none, text(rgb("#8a5a00"), emph(words.no_example))) } else { list(..one.evidence) }
]

#if data.likely.len() + data.answered.len() > 0 {
  pagebreak(weak: true)
  set text(10pt)
  if data.likely.len() > 0 { section(words.likely, data.likely.map(expected)) }
  if data.to_ask.len() > 0 {
    section(words.to_ask, data.to_ask.map(one => block(breakable: false, inset: (top: 0.6em))[#strong(one.question) \ #text(0.85em, quiet, one.line)]))
  }
  if data.answered.len() > 0 {
    section(words.answered, data.answered.map(((question, answer)) => [#strong(question) \ #answer]))
  }
}
