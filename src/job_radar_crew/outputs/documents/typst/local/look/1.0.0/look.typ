// What letter and CV have in common. As a package, a copied template can import it from any folder.
#let margin = (left: 25mm, right: 20mm, top: 18mm, bottom: 18mm)
#let quiet = luma(70)
#let rule = line(length: 100%, stroke: 0.4pt + luma(140))

#let look(data, body) = {
  set page(paper: data.paper, margin: margin)
  set text(
    font: "Libertinus Serif",
    lang: data.language,
    region: if data.region == "" { none } else { data.region },
    // Applicant tracking systems read the text back, and stumble over ligatures and broken words.
    ligatures: false,
    hyphenate: false,
  )
  body
}

#let name-line(name) = block(below: 2.6mm, text(17pt, weight: "semibold", name))
#let contact-line(parts) = block(
  below: 2.4mm,
  text(9.5pt, fill: quiet, parts.map(box).join([ #h(0.3em) · #h(0.3em) ])),
)
