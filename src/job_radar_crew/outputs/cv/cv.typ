// The PDF CV. A copy at config/cv.typ in the radar folder replaces this one.
#import "@local/look:1.0.0": contact-line, look, name-line, quiet, rule
#let data = json(bytes(sys.inputs.data))

#set document(title: data.title, author: data.name, date: none)
#show: look.with(data)
// A line that ends within "scikit-learn" or "CI/CD" hides the word from whoever searches for it.
#show regex("\S+[-‐–—/]\S+"): box

#let styled(line) = line.spans.map(span => text(
  weight: if span.bold { "semibold" } else { "regular" },
  style: if span.italic { "italic" } else { "normal" },
  span.text,
)).join()

#let head = {
  name-line(data.name)
  for line in data.headline { block(above: 0pt, below: 2.6mm, line) }
  if data.contact.len() > 0 { contact-line(data.contact) }
}

#let cv(size, leading) = {
  set text(size)
  set par(leading: leading, linebreaks: "optimized")
  set block(spacing: leading + 0.22em)
  set list(indent: 0.2em, body-indent: 0.6em, marker: ([•], [–]), spacing: leading + 0.22em)
  show heading: it => block(above: 2 * leading + 0.45em, below: leading + 0.3em, sticky: true, text(
    1.16 * size,
    weight: "semibold",
    it.body,
  ))

  if data.photo == none { head } else {
    grid(columns: (1fr, auto), column-gutter: 8mm, align: bottom, head, image(bytes(data.photo), height: 36mm))
  }
  block(above: 2.4mm, below: 1.1em, rule)

  for section in data.sections {
    if section.title != "" { heading(section.title) }
    let (points, before) = ((), none)
    let listed(points) = list(..points.map(((point, ..inner)) => block(breakable: false, {
      point
      if inner.len() > 0 { list(..inner) }
    })))
    for (number, line) in section.lines.enumerate() {
      if line.kind == "bullet" {
        if line.depth > 0 and points.len() > 0 { points.last().push(styled(line)) } else { points.push((styled(line),)) }
      } else {
        if points.len() > 0 { listed(points) }
        points = ()
        let opens = line.kind == "entry" and before not in (none, "entry")
        let next = section.lines.at(number + 1, default: (kind: none)).kind
        block(
          above: leading + if opens { 0.95em } else { 0.22em },
          sticky: next == "bullet" or (line.kind == "entry" and (next == "text" or (next == "entry" and before != "entry"))),
          par(styled(line)),
        )
      }
      before = line.kind
    }
    if points.len() > 0 { listed(points) }
  }
}

// The most generous setting among those that need the fewest pages.
#layout(page => {
  let settings = ((11.5pt, 0.62em), (11pt, 0.58em), (10.5pt, 0.52em), (10pt, 0.48em))
  // Each page break wastes a little, as a heading stays with its first line.
  let pages(setting) = 1 + calc.ceil((measure(cv(..setting), width: page.width).height - page.height) / (page.height * 0.95))
  let fewest = pages(settings.last())
  cv(..settings.find(setting => pages(setting) <= fewest))
})
