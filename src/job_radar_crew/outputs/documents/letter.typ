// The PDF letter. A copy at config/letter.typ in the radar folder replaces this one.
#import "@local/look:1.0.0": contact-line, look, margin, name-line, rule
#let data = json(bytes(sys.inputs.data))
#let lines(items) = items.map(item => [#item]).join(linebreak())
#let sides = (left: left, right: right)

#set document(title: data.subject, author: data.sender.at(0, default: ""), date: none)
#set page(footer: text(8pt, fill: rgb("#a02020"), data.notices.join(" ")))
#show: look.with(data)
#show "'": "’"

#let letter(size, leading, address-height) = {
  set text(size)
  set par(leading: leading, spacing: leading + 0.7em, linebreaks: "optimized")

  // On A4 the address starts 50 mm from the top, in the window of an envelope.
  let head = {
    name-line(data.sender.at(0, default: ""))
    contact-line(data.sender.slice(1))
    rule
  }
  let at-least(height, body) = layout(space => block(
    height: calc.max(height, measure(body, width: space.width).height + 8mm),
    body,
  ))
  let column(body) = if data.recipient_side == "right" { pad(left: 92mm, body) } else { block(width: 95mm, body) }

  block(spacing: 0pt, at-least(if data.paper == "a4" { 50mm - margin.top } else { 24mm }, head))
  block(spacing: 0pt, at-least(address-height, column(lines(data.recipient))))
  block(above: 0pt, width: 100%, if data.recipient_side == "right" { column(data.date) } else {
    align(sides.at(data.date_side), data.date)
  })
  block(above: 2.2em, below: 1.9em, text(1.08em, weight: "bold", data.subject))
  for paragraph in (data.salutation, ..data.paragraphs) { par(paragraph) }
  block(breakable: false, {
    par(data.closing)
    let signed = data.signature_image
    if signed == none { v(1.5em) } else { block(spacing: 0.5em, image(bytes(signed.bytes), height: signed.height * 1mm)) }
    par(lines(data.signature))
  })
}

// The most generous setting that fits one page. A letter that is too long for all of them runs on at a readable size.
#layout(page => {
  let settings = (
    (12pt, 0.68em, 28mm),
    (11.5pt, 0.62em, 26mm),
    (11pt, 0.6em, 24mm),
    (11pt, 0.52em, 20mm),
    (10.5pt, 0.5em, 18mm),
    (10pt, 0.48em, 16mm),
    (9.5pt, 0.48em, 16mm),
  )
  let fits(setting) = measure(letter(..setting), width: page.width).height <= page.height
  let chosen = settings.find(fits)
  letter(..if chosen == none { settings.at(2) } else { chosen })
})
