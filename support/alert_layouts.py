"""Invented alerts: each layout is filled with jobs in three languages and with several kinds of link."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from email.message import EmailMessage
from html import escape
from urllib.parse import quote

JOBS = {
    "en": [
        ("Senior Data Engineer", "Harbour Analytics Ltd", "Leeds"),
        ("Head of M&A", "Quillon", "Market Harborough"),
        ("Growth & Lifecycle Marketing", "Fernway", "Austin, TX"),
        ("Registered Nurse - Night Shift", "St. Aldric's Hospital", "Bristol"),
        ("Product Manager, Payments", "Tern Consultants, Inc.", "Remote"),
        ("Arborist", "Oak & Ash", "Ludlow"),
    ],
    "de": [
        ("Sachbearbeiter/in Finanzen 80-100%", "Nordlicht AG", "Bern"),
        ("Projektleiter Hochbau (m/w/d)", "Baumann + Söhne GmbH & Co. KG", "Frankfurt am Main"),
        ("Allrounder Werkhof", "Gemeinde Seewil", "Oberdiessbach"),
        ("Pflegefachperson HF", "Spital Talgrund", "8400 Winterthur"),
        ("Softwareentwickler:in - Embedded", "kolibri", "Bad Säckingen"),
        ("Geschäftsführer:in", "Zürich Holzbau", "Zürich"),
    ],
    "fr": [
        ("Chargé de communication (H/F)", "Atelier Brume SA", "Lausanne"),
        ("Comptable confirmé·e", "Fiduciaire du Léman Sàrl", "Saint-Prex"),
        ("Horloger rhabilleur", "Manufacture Orval", "Le Locle"),
        ("Ingénieur qualité - Aéronautique", "Volutes", "Toulouse (31)"),
        ("Responsable d'agence", "Groupe Sillage", "Lyon"),
        ("Sommelier", "L'Auberge des Trois Lacs", "Morat"),
    ],
}
WORDS = {
    "en": {
        "subject": "New jobs for your search: engineer",
        "intro": "Hello Robin, here is what we found for you since yesterday.",
        "view": "View job",
        "apply": "Apply now",
        "all": "See all jobs",
        "stop": "Unsubscribe",
        "labels": ("Position", "Company", "Location"),
        "at": "at",
        "in": "in",
        "kind": "Full-time",
        "pay": "£45,000 - £52,000 a year",
        "age": "2 days ago",
        "badge": "New",
        "teaser": "Work with our senior engineers and report to the operations director in a growing team…",
    },
    "de": {
        "subject": "Ihr Suchabo: 6 neue Stellen",
        "intro": "Guten Tag Robin Beispiel, diese Stellen passen zu Ihrer Suche.",
        "view": "Zum Inserat",
        "apply": "Jetzt bewerben",
        "all": "Alle Stellen anzeigen",
        "stop": "Suchabo löschen",
        "labels": ("Stelle", "Arbeitgeber", "Arbeitsort"),
        "at": "bei",
        "in": "in",
        "kind": "Festanstellung",
        "pay": "CHF 85'000 - 95'000",
        "age": "vor 3 Tagen",
        "badge": "Top-Job",
        "teaser": "Als Teil eines kleinen Teams unterstützen Sie den Abteilungsleiter im Tagesgeschäft.",
    },
    "fr": {
        "subject": "Votre alerte emploi du jour",
        "intro": "Bonjour Robin, voici les annonces qui correspondent à vos critères.",
        "view": "Voir l'offre",
        "apply": "Postuler",
        "all": "Voir toutes les offres",
        "stop": "Se désabonner",
        "labels": ("Poste", "Entreprise", "Lieu"),
        "at": "chez",
        "in": "à",
        "kind": "CDI",
        "pay": "38 000 € - 44 000 € par an",
        "age": "il y a 2 jours",
        "badge": "Nouveau",
        "teaser": "Rattaché au directeur technique, vous rejoignez une équipe de douze personnes.",
    },
}

# {t} title, {c} company, {p} place, {u} the job's link, {u2} and {u3} more links to it, {firm} the company's page.
# A pair is the list's wrapper and one card.
HTML = {
    "nested tables": '<table><tr><td><a href="{u2}"><img alt="{c}"></a></td><td><table><tr><td><a href="{u}">{t}</a>'
    "</td></tr><tr><td>{c}</td></tr><tr><td>{p}</td></tr><tr><td>{age}</td></tr></table></td></tr></table>",
    "flat rows": (
        "<table>{}</table>",
        '<tr><td><a href="{u}">{t}</a></td></tr><tr><td>{c}</td></tr><tr><td>{p}</td></tr>',
    ),
    "flat rows, button only": (
        "<table>{}</table>",
        '<tr><td>{t}</td></tr><tr><td>{c}</td></tr><tr><td>{p}</td></tr><tr><td><a href="{u}">{view}</a></td></tr>',
    ),
    "flat rows, company first": (
        "<table>{}</table>",
        '<tr><td>{c}</td></tr><tr><td><a href="{u}">{t}</a></td></tr><tr><td>{p}</td></tr>',
    ),
    "columns": (
        "<table><tr><th>{lt}</th><th>{lc}</th><th>{lp}</th></tr>{}</table>",
        '<tr><td><a href="{u}">{t}</a></td><td>{c}</td><td>{p}</td></tr>',
    ),
    "columns, place second": (
        "<table><tr><th>{lt}</th><th>{lp}</th><th>{lc}</th><th></th></tr>{}</table>",
        '<tr><td>{t}</td><td>{p}</td><td>{c}</td><td><a href="{u}">{view}</a></td></tr>',
    ),
    "columns, company first": (
        "<table>{}</table>",
        '<tr><td>04.01.2027</td><td>{c}</td><td><a href="{u}">{t}</a></td><td>{p}</td></tr>',
    ),
    "divs with a dot": '<div><h3><a href="{u}">{t}</a></h3><p>{c} · {p} · {kind}</p><p>{teaser}</p>'
    '<a href="{u2}">{view}</a></div>',
    "divs with a comma": '<div><a href="{u}"><b>{t}</b></a><div>{c}, {p}</div><div>{pay}</div></div>',
    "divs with a dash": '<div><div>{badge}</div><a href="{u}">{t}</a><div>{c} – {p}</div></div>',
    "place before company": '<div><h4><a href="{u}">{t}</a></h4><p>{p} | {c} | {age}</p></div>',
    "company first": '<div><p><small>{c}</small></p><h2><a href="{u}">{t}</a></h2><p>{p}</p><p>{kind}</p></div>',
    "company and place first": '<div><p>{c} • {p}</p><h2>{t}</h2><p>{teaser}</p><a href="{u}">{view}</a></div>',
    "one link around the card": '<a href="{u}"><div><div>{c}</div><div><b>{t}</b></div><div>{p}</div>'
    "<div>{pay}</div></div></a>",
    "spans in one link": '<p><a href="{u}"><span>{t}</span><span>{c}</span><span>{p}</span></a></p>',
    "button only": '<div><h2>{t}</h2><p>{c}</p><p>{p}</p><p>{teaser}</p><p><a href="{u}">{view}</a></p></div>',
    "apply button only": '<div><strong>{t}</strong><br>{c}<br>{p}<br><a href="{u}">{apply}</a></div>',
    "apply before view": '<div><h3>{t}</h3><p>{c} | {p}</p><a href="{send}">{apply}</a> <a href="{u}">{view}</a></div>',
    "picture button": '<div><h3>{t}</h3><p>{c}</p><p>{p}</p><a href="{u}"><img alt="{view}"></a></div>',
    "every field a link": '<div><div><a href="{u}">{t}</a></div><div><a href="{u2}">{c}</a></div><div>'
    '<a href="{u3}">{p}</a></div></div>',
    "company links to its page": '<div><a href="{firm}"><img alt="{c} logo"></a><h3><a href="{u}">{t}</a></h3>'
    '<a href="{firm}">{c}</a> <span>{p}</span></div>',
    "line breaks": '<a href="{u}">{t}</a><br>{c}<br>{p}<br><br>',
    "paragraphs between rules": '<p><b>{t}</b></p><p>{c}</p><p>{p}</p><p><a href="{u}">{view}</a></p><hr>',
    "list with words": ("<ul>{}</ul>", '<li><a href="{u}">{t}</a> {at} {c} {in} {p}</li>'),
    "list with brackets": ("<ol>{}</ol>", '<li><a href="{u}">{t}</a> – {c} ({p})</li>'),
    "list, company first": ("<ul>{}</ul>", '<li><b>{c}</b>: <a href="{u}">{t}</a> ({p})</li>'),
    "all in the link": ("<ul>{}</ul>", '<li><a href="{u}">{t} | {c} | {p}</a></li>'),
    "sentence in the link": '<p><a href="{u}">{t} {at} {c} {in} {p}</a></p>',
    "labelled lines": '<p><b>{lt}:</b> {t}<br><b>{lp}:</b> {p}<br><b>{lc}:</b> {c}<br><a href="{u}">{view}</a></p>',
    "labelled cells": '<table><tr><th>{lc}</th><td>{c}</td></tr><tr><th>{lt}</th><td><a href="{u}">{t}</a></td></tr>'
    "<tr><th>{lp}</th><td>{p}</td></tr></table>",
    "definition list": ("<dl>{}</dl>", '<dt><a href="{u}">{t}</a></dt><dd>{c}</dd><dd>{p}</dd>'),
    "icons": '<div><a href="{u}">💼 {t}</a><div>📍 {p}</div><div>🏢 {c}</div><div>💰 {pay}</div></div>',
    "search engine hits": '<div><a href="{u}">{t} – {c} – {p}</a><div>Jobbörse Nord</div><div>{teaser}</div>'
    '<a href="https://www.facebook.com/sharer?x=1"><img alt="Facebook"></a></div>',
    "initial and source": '<a href="{u}"><table><tr><td>K</td><td><div>{t}</div><div>{c}</div><div>{p}</div>'
    "<div>via Jobbörse Nord</div><div><span>{age}</span><span>{kind}</span></div></td></tr></table></a>",
    "written-out address": '<p>{t}<br>{c}<br>{p}<br><a href="{u}">{u}</a></p>',
}
TEXT = {
    "link last": "{t}\n{c}\n{p}\n{u}\n\n",
    "link second": "{t}\n{u}\n{c}, {p}\n\n",
    "link first": "{u}\n{t}\n{c} - {p}\n\n",
    "no blank lines": "{t}\n{c} | {p}\n{u}\n",
    "all blank lines": "{t}\n\n{c}\n\n{p}\n\n{view}: {u}\n\n",
    "numbered": "{n}. {t}\n   {c} – {p}\n   {kind}, {age}\n   {u}\n\n",
    "company first": "{c}\n{t}\n{p}\n{view} <{u}>\n\n",
    "labelled": "{lt}: {t}\n{lc}: {c}\n{lp}: {p}\nLink: {u}\n----------\n",
    "labelled, company first": "{lc} : {c}\n{lt} : {t}\n{lp} : {p}\n{u}\n\n",
    "one line": "* {t} | {c} | {p} | {u}\n",
    "sentence": "- {t} {at} {c} ({p})\n  {u}\n",
    "markdown": "- [{t}]({u}) — {c}, {p}\n",
    "underlined": "{t}\n{under}\n{c}, {p}\n\n{teaser}\n\n{view}:\n{u}\n\n\n",
    "badge and teaser": "{badge}\n*{t}*\n{c}\n{p}\n{pay}\n{teaser}\n{view} ( {u} )\n\n=======\n\n",
}
LINKS = ("plain", "query", "wrapped", "opaque")


@dataclass
class Alert:
    name: str
    raw: bytes
    jobs: list[tuple[str, str, str, str]]  # title, company, place, a piece of the right link


def alerts(counts: tuple[int, ...] = (1, 2, 6)) -> Iterator[Alert]:
    for part, layouts in (("html", HTML), ("plain", TEXT)):
        for layout in layouts:
            for language in JOBS:
                for links in LINKS:
                    for count in counts:
                        yield alert(part, layout, language, links, count)


def alert(part: str, layout: str, language: str = "en", links: str = "plain", count: int = 6) -> Alert:
    words = {**WORDS[language], **dict(zip(("lt", "lc", "lp"), WORDS[language]["labels"], strict=True))}
    template = (HTML if part == "html" else TEXT)[layout]
    wrapper, card = template if isinstance(template, tuple) else ("{}", template)
    safe = escape if part == "html" else str
    cards, jobs = [], []
    for number, (title, company, place) in enumerate(JOBS[language][:count], 1):
        mark = _token(f"{number}u") if links == "opaque" else str(7300 + number)
        addresses = {name: _link(links, f"job/{7300 + number}", f"{number}{name}") for name in ("u", "u2", "u3")}
        addresses["firm"] = _link(links, f"company/firm-{number}", f"{number}firm")
        addresses["send"] = _link(links, f"job/{7300 + number}/apply", f"{number}send")
        values = {"t": title, "c": company, "p": place, "under": "-" * len(title), **addresses}
        cards.append(card.format(n=number, **words, **{name: safe(value) for name, value in values.items()}))
        jobs.append((title, company, place, mark))
    listing = wrapper.format("".join(cards), **words)
    home, search, stop = (safe(_link(links, path, path)) for path in ("", "search", "unsubscribe"))
    if part == "html":
        body = (
            f'<html><body><div><a href="{home}"><img alt="Werkplatz"></a></div><p>{words["intro"]}</p>{listing}'
            f'<p><a href="{search}">{words["all"]}</a></p>'
            "<div><p>Werkplatz Media AG, Seeweg 3, 6300 Zug</p>"
            f'<a href="{stop}">{words["stop"]}</a></div></body></html>'
        )
    else:
        footer = f"{words['all']}: {search}\n\n{words['stop']}\n{stop}\nWerkplatz Media AG, Zug\n"
        body = f"{words['intro']}\n\n{listing}\n{footer}"
    return Alert(f"{part} {layout}, {language}, {links}, {count}", mail(words["subject"], body, part), jobs)


def mail(subject: str, body: str, part: str = "plain", sender: str = "Werkplatz <noreply@werkplatz.example>") -> bytes:
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = sender, "robin@example.org", subject
    message.set_content(body, subtype=part)
    return message.as_bytes()


def _link(kind: str, path: str, name: str) -> str:
    address = f"https://werkplatz.example/{path}?utm_source=alert&subscriber_id=SECRET"
    if kind == "opaque":
        return f"https://mail.werkplatz.example/ls/click?upn={_token(name)}"
    if kind == "wrapped":
        return f"https://links.mailer.example/r?rcpt=SECRET&url={quote(address, safe='')}"
    if kind == "query" and path[-1:].isdigit() and path.startswith("job"):
        return f"https://werkplatz.example/index.php?nr={path[4:]}&utm_medium=mail&email=SECRET"
    return address


def _token(name: str) -> str:
    return hashlib.sha256(name.encode()).hexdigest()[:24]
