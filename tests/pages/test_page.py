import json
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from job_radar_crew.errors import InputError
from job_radar_crew.models import Salary
from job_radar_crew.sources.ads import read_page, read_text
from support.ad_scores import score
from support.invented_ads import AD, COMPANY, DESCRIPTION, TITLE, json_ld, page

TEXT = """Die Seeland Robotik AG baut in Biel Greifarme für die Uhrenindustrie und beschäftigt 140 Mitarbeitende.

Ihre Aufgaben
- Sie führen ein Team von neun Monteurinnen und Monteuren
- Sie planen die Schichten

Ihr Profil
- Lehre als Polymechaniker:in und fünf Jahre Erfahrung in der Montage
- Gutes Französisch
Wir freuen uns auf Ihre Bewerbung. Fragen beantwortet Frau Lea Graf, lea@seeland.example."""
ANONYMOUS = DESCRIPTION.replace(COMPANY, "Firma")
NOISE = "Dieser lange Satz gehört zur Seite und hat mit dem Inserat selbst nichts zu tun."


def test_real_pages(cases):
    result = score(cases / "ads")
    assert result.total["state"] >= 20
    assert result.faults == []


@pytest.mark.parametrize(
    "body",
    [
        AD,
        f"<header><a href='/'>Start</a> <a href='/x'>Produkte</a></header><main>{AD}</main><footer>{NOISE}</footer>",
        f"<div id='CookieBanner'>{NOISE * 20}</div><div>{AD}</div>",
        f"<form id=aspnetForm><nav>{NOISE}</nav>{AD}</form>",
        f"<div class='has-menu'>{AD}<form><p>{NOISE}</p><select><option>Schweiz</select></form></div>",
        f"{AD}<button>Jetzt bewerben</button><p>Teilen</p><h2>Ähnliche Jobs</h2><p>{NOISE}</p>",
        f"<div><h1>{TITLE}</h1></div><div>{DESCRIPTION}</div><div class='related-jobs'><p>{NOISE * 9}</p></div>",
        f"<div hidden id='S:1'>{AD}</div>",
        f"<table><tr><td><a href='/'>Start</a></td><td>{AD}</td></tr></table><p>© 2027 Seeland Robotik AG</p>",
        f"{AD}<h2>Folgen Sie uns</h2><a href='/x'>Mastodon</a>",
    ],
)
def test_the_ad_is_read_with_its_lines_and_without_the_page_around_it(body):
    ad = read_page(page(body))
    assert (ad.state, ad.title, ad.company, ad.text) == ("live", TITLE, COMPANY, f"{TITLE}\n{TEXT}")


def test_an_opening_above_the_title_belongs_to_the_ad():
    opening = "Für unseren Kunden, einen Maschinenbauer, suchen wir eine"
    ad = read_page(page(f"<header><p>{opening}</p><h1>{TITLE}</h1></header><div>{DESCRIPTION * 3}</div>"))
    assert ad.text.startswith(opening)
    assert ad.company is None


@pytest.mark.parametrize(
    "body",
    [
        f"<p>{NOISE}</p><aside><h3>Weitere Stellen</h3><a href='/2'>Koch</a></aside><main>{AD}</main>",
        f"<h1>Karriere</h1><p>{NOISE}</p><h3>Weitere Stellen</h3><h2>{TITLE}</h2>{DESCRIPTION}",
        AD.replace("<h2>Ihr Profil", "<p>Other job duties</p><h2>Weitere Stellenanforderungen"),
    ],
)
def test_the_ad_is_not_cut_off_by_a_side_bar_or_a_like_heading(body):
    assert "Gutes Französisch" in read_page(page(body)).text


def test_folded_sections_and_a_contact_box_belong_to_the_ad():
    folded = "<div class='accordion-body' hidden><p>Sechs Wochen Ferien</p></div>"
    box = "<aside><h3>Kontakt</h3><p>Urs Wyss</p></aside>"
    text = read_page(page(f"<main>{AD}{folded}</main>{box}")).text
    assert text.endswith("Sechs Wochen Ferien\n\nKontakt\nUrs Wyss")


def test_key_facts_beside_the_description_are_read_but_not_those_of_other_jobs():
    facts = "<dl><dt>Pensum</dt><dd>60-80%</dd><dt>Lohn</dt><dd>CHF 7'000 / Monat</dd></dl>"
    other = "<h2>Weitere Stellen</h2><p>Lohn: CHF 150'000 pro Jahr</p>"
    ad = read_page(page(f"<h1>{TITLE}</h1>{facts}{DESCRIPTION}{other}", json_ld()))
    assert (ad.workload, ad.salary) == ("60-80%", Salary(min=7000, max=7000, currency="CHF", period="month"))
    assert read_page(page(AD + other, json_ld())).salary is None


@pytest.mark.parametrize(
    "script",
    [
        json_ld(),
        json_ld(description=DESCRIPTION.replace("<", "&lt;")),
        json_ld(hiringOrganization=[{"name": COMPANY}]),
        json_ld(hiringOrganization={"@id": "#o"}) + json_ld(name=COMPANY, **{"@id": "#o", "@type": "Organization"}),
        json_ld().replace("<p>", '<p class="lead">'),
        json_ld().replace('"', "&quot;").replace("&quot;", '"', 2),
        json_ld(hiringOrganization=COMPANY, **{"@type": ["JobPosting", "Thing"]}),
        json_ld().replace("\\n", "\n").replace("{", '{"path": "C:\\jobs", ', 1).replace("}}", "},}"),
        json_ld().replace('json">', 'json">{"@graph": [{"@type": "WebSite"}, ').replace("</script>", "]}</script>"),
        json_ld().replace('json">', 'json">//<![CDATA[\n').replace("</script>", ";//]]></script>"),
        '<script type="application/ld+json">{broken</script>' + json_ld() + json_ld(),
    ],
)
def test_json_ld_is_read_as_pages_really_write_it(script):
    ad = read_page(page("", script))
    assert (ad.state, ad.title, ad.company, ad.text) == ("live", TITLE, COMPANY, TEXT)


def test_the_page_completes_a_description_that_is_only_the_opening():
    assert "Gutes Französisch" in read_page(page(AD, json_ld(description="Wir bauen Greifarme."))).text


@pytest.mark.parametrize(
    ("title", "heading", "company"),
    [
        (f"{TITLE} - Biel", TITLE, None),
        (f"{TITLE} | jobs.ch", TITLE, None),
        (f"{TITLE} bei {COMPANY} | Stellenportal", TITLE, COMPANY),
        (f"{COMPANY}: {TITLE}", TITLE, COMPANY),
        (f"Karriere | {COMPANY}", TITLE, COMPANY),
        (f"{TITLE} – Karriere bei {COMPANY}", "Karriere", COMPANY),
        (f"{TITLE} in Biel - {COMPANY}", TITLE, COMPANY),
    ],
)
def test_title_and_company_without_structured_data(title, heading, company):
    ad = read_page(page(f"<h1>{heading}</h1>{ANONYMOUS}", f"<title>{title}</title>"))
    assert (ad.title, ad.company) == (TITLE, company)


@pytest.mark.parametrize(
    ("head", "top"),
    [
        ("<title>Job Description</title>", f"<h1>Job Description</h1><h3>{TITLE}</h3>"),
        (f"<title>Stadt Seefeld - {TITLE}</title>", f"<h1><a href='/'>Stadt Seefeld</a></h1><h1>{TITLE}</h1>"),
        (f"<title>{TITLE} - Senior Living</title>", "<h1><a href='/'>Senior Living</a></h1>"),
        ("<title>Karriere</title>", f"<h1>Gestalten Sie mit uns die Zukunft</h1><h2>{TITLE}</h2>"),
        (f"<title>BambooHR</title><meta property=og:title content='{TITLE}'>", ""),
        (f"<title>Acme - {TITLE}</title>", f"<h1>Stelle: {TITLE} <a href='/firma/acme'>Acme</a></h1>"),
        ("<title>Microsoft Word - Inserat.docx</title>", f"<p><b>{TITLE}</b></p>"),
    ],
)
def test_the_title_is_what_looks_most_like_a_job(head, top):
    assert read_page(page(top + ANONYMOUS, head)).title == TITLE


SITE = "<meta property=og:site_name content=Greifwerk>"


@pytest.mark.parametrize(
    ("head", "above", "below", "company"),
    [
        (SITE, "", "", "Greifwerk"),
        ("", "<img alt='Greifwerk Logo'>", "", "Greifwerk"),
        ("", "<p>© 2027 Greifwerk</p>", "", "Greifwerk"),
        ("", "", "<p>Schreiben Sie an jobs@greifwerk.example</p>", "Greifwerk"),
        ("", "", "", None),
        (SITE, "<a href='/preise'>Für Arbeitgeber</a>", "", None),
        (SITE, "<a href='/x'>Post a job</a>", "<p>Posted by <a href='/company/7'>Aarewerk</a></p>", "Aarewerk"),
        (SITE, "", "<p>Aarewerk AG · Thun</p>", "Aarewerk AG"),
        ("", "", "<h2>Arbeitgeber</h2><p>Spital Thun</p>", "Spital Thun"),
        ("", "", "<p>Die Aarewerk AG baut Brücken.</p>", "Aarewerk AG"),
        ("", "", "<p>Die Aarewerk AG baut Brücken.</p><p>Die Holm AG plant sie.</p>", None),
    ],
)
def test_a_name_is_the_employers_if_two_signs_agree_and_it_is_no_portals(head, above, below, company):
    content = page(f"{above}<h1>{TITLE}</h1>{below}{ANONYMOUS}", f"<title>{TITLE} | Greifwerk</title>{head}")
    assert read_page(content).company == company


CARDS = "".join(
    f"<div><h3><a href='/{n}'>Monteur {n}</a></h3><p>Lohn: CHF 60'000 pro Jahr. {NOISE}</p></div>" for n in range(3)
)


@pytest.mark.parametrize("body", [f"{AD}<h2>Stöbern</h2>{CARDS}", f"<div>{CARDS}</div><div>{AD}</div>"])
def test_other_jobs_are_known_by_their_shape(body):
    ad = read_page(page(body))
    assert (ad.text, ad.salary) == (f"{TITLE}\n{TEXT}", None)


@pytest.mark.parametrize(
    "body",
    [
        f"<h1>{TITLE}</h1><p>{NOISE * 9}</p><div style='display:none'>{DESCRIPTION}</div>",
        f"<p>{NOISE * 9}</p><div class=modal>{AD}</div>",
        f"<div id=app></div><noscript>{AD}</noscript>",
        f"<h1>{TITLE}</h1><div style='white-space: pre-line'>{TEXT}</div>",
        f"<div itemtype=JobPosting><p itemprop=description>Hallo</p><div itemprop=skills>{DESCRIPTION}</div></div>",
        f"<script type='application/json'>{json.dumps({'a': [{'title': TITLE, 'description': DESCRIPTION}]})}</script>",
    ],
)
def test_an_ad_is_found_wherever_the_page_keeps_it(body):
    ad = read_page(page(body))
    assert (ad.state, ad.title) == ("live", TITLE)
    assert "\n- Gutes Französisch\n" in ad.text


@pytest.mark.parametrize(
    ("stated", "pay"),
    [
        ("CHF 80'000 - 95'000 pro Jahr", Salary(min=80000, max=95000, currency="CHF", period="year")),
        ({"currency": "EUR", "value": {"value": "55.000 - 65.000"}}, Salary(min=55000, max=65000, currency="EUR")),
        ({"currency": "EUR", "value": {"minValue": 52.000, "maxValue": 61.000, "unitText": "YEAR"}}, None),
    ],
)
def test_structured_pay_as_templates_garble_it(stated, pay):
    assert read_page(page("", json_ld(baseSalary=stated))).salary == pay


def test_the_company_may_stand_under_the_title():
    assert read_page(page(f"<h1>{TITLE}</h1><p>{COMPANY} · Biel</p>{DESCRIPTION}", "")).company == COMPANY


def test_on_an_agencys_site_the_client_is_the_employer_and_the_site_is_not_its_own():
    opening = f"<p>Für unseren Kunden, die {COMPANY}, suchen wir Sie.</p>"
    agency = {"name": "Kaderbrücke GmbH", "sameAs": "https://kaderbruecke.example"}
    marked = page("", json_ld(description=opening + DESCRIPTION, hiringOrganization=agency))
    for content in (marked, page(opening + AD, f"<title>{TITLE} | Kaderbrücke GmbH</title>")):
        ad = read_page(content, "https://kaderbruecke.example/jobs/7")
        assert (ad.company, ad.agency, ad.employer_site) == (COMPANY, "Kaderbrücke GmbH", None)


@pytest.mark.parametrize(
    ("url", "low", "shown", "is_kept"),
    [
        ("https://seeland.example/1", 80000, "", True),
        ("https://seeland.example/1", 80000.4871, "", False),
        ("https://www.stepstone.de/stellenangebote--1.html", 80000, "", False),
        ("https://portal.example/1", 80000, "<p>Geschätztes Gehalt</p>", False),
    ],
)
def test_a_portals_estimate_is_not_the_ads_pay(url, low, shown, is_kept):
    stated = {"currency": "CHF", "value": {"minValue": low, "maxValue": 95000, "unitText": "YEAR"}}
    assert bool(read_page(page(shown, json_ld(baseSalary=stated)), url).salary) is is_kept


@pytest.mark.parametrize(
    ("until", "deadline"),
    [("2027-01-22", date(2027, 1, 22)), ("2027-03-05", None), ("2027-02-04", None), ("2027-01-22T09:37:46Z", None)],
)
def test_the_end_of_a_portals_term_is_no_deadline(until, deadline):
    assert read_page(page("", json_ld(datePosted="2027-01-04", validThrough=until))).deadline == deadline


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_encoding_of_a_saved_page_changes_nothing(encoding):
    source = page(head=f"<meta charset=utf-8><title>{TITLE} | {COMPANY}</title>").decode()
    assert read_page(source.replace("\n", "\r\n").encode(encoding)) == read_page(source.encode())


@pytest.mark.parametrize(
    ("charset", "words"), [("iso-8859-15", "Cœur de métier"), ("windows-1250", "Plzeň a Łódź"), ("koi8-r", "Казань")]
)
def test_the_declared_charset_is_honoured(charset, words):
    body = f"{AD}<p>{words}</p><p>Gehalt: 60.000 € pro Jahr</p>"
    metas = (f"<meta charset={charset}>", f"<meta http-equiv=Content-Type content='text/html; charset={charset}'>")
    for head, header in [(metas[0], None), (metas[1], None), ("", charset), ("<meta charset=cp437>", charset)]:
        ad = read_page(page(body, head).decode().encode(charset, "xmlcharrefreplace"), charset=header)
        assert (words in ad.text, ad.salary.min, ad.salary.currency) == (True, 60000, "EUR")


@pytest.mark.parametrize(
    "content",
    [b" " * (5 * 1024 * 1024 + 1), b"<div>" * 50_000, b"<p " + b"a " * 50_000],
    ids=["bytes", "depth", "attributes"],
)
def test_a_page_past_a_limit_is_refused(content):
    with pytest.raises(InputError, match="Paste the text"):
        read_page(content)


@pytest.mark.parametrize(
    "text",
    [
        f"# {TITLE}\n\n**{COMPANY}** · Biel\n\n{TEXT}",
        f"{TITLE} bei der {COMPANY}\r\n{TEXT}",
        f"**Stelle:** {TITLE}\n**Firma:** {COMPANY}\n{TEXT}",
        f"{TITLE} – {COMPANY}\n{TEXT}",
        f"{TITLE}\n{COMPANY}, Biel\n{TEXT}",
    ],
)
def test_pasted_text_keeps_its_words(text):
    ad = read_text(text)
    assert (ad.state, ad.title, ad.company, ad.text) == ("live", TITLE, COMPANY, text.replace("\r", ""))


def test_pasted_text_that_names_nothing_gets_no_title_or_company():
    ad = read_text("Wir suchen Verstärkung für unser Team in Biel.")
    assert (ad.state, ad.title, ad.company) == ("live", None, None)
    assert read_text(" \n").state == "empty"


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(
            st.sampled_from(["name", "value", "minValue", "address", "sameAs", "currency"]), inner, max_size=3
        )
    ),
    max_leaves=5,
)
FIELDS = ["title", "description", "hiringOrganization", "baseSalary", "jobLocation", "validThrough", "url", "skills"]


@given(st.dictionaries(st.sampled_from(FIELDS), JSON))
def test_fields_of_any_type_give_an_ad_that_can_be_stored(fields):
    ad = read_page(page(AD, json_ld(**fields)))
    assert ad.state == "live"
    assert ad.model_validate_json(ad.model_dump_json()) == ad
