"""An invented ad, and pages around it."""

import json

TITLE = "Teamleitung Montage (m/w/d)"
COMPANY = "Seeland Robotik AG"
DESCRIPTION = """
<p>Die Seeland Robotik AG baut in Biel Greifarme für die Uhrenindustrie und beschäftigt 140 Mitarbeitende.</p>
<h2>Ihre Aufgaben</h2>
<ul><li>Sie führen ein Team von neun Monteurinnen und Monteuren</li><li><p>Sie planen die Schichten</p></li></ul>
<h2>Ihr Profil</h2>
<ul><li>Lehre als Polymechaniker:in und fünf Jahre Erfahrung in der Montage</li><li>Gutes Französisch</li></ul>
<p>Wir freuen uns auf Ihre Bewerbung. Fragen beantwortet Frau Lea Graf,
<a href="mailto:lea@seeland.example">lea@seeland.example</a>.</p>
"""
AD = f"<h1>{TITLE}</h1>{DESCRIPTION}"


def page(body: str = AD, head: str = f"<title>{TITLE} | {COMPANY}</title>") -> bytes:
    return f"<!doctype html><html><head>{head}</head><body>{body}</body></html>".encode()


def json_ld(**fields) -> str:
    posting = {
        "@type": "JobPosting",
        "title": TITLE,
        "description": DESCRIPTION,
        "hiringOrganization": {"name": COMPANY},
    }
    return f'<script type="application/ld+json">{json.dumps(posting | fields)}</script>'
