"""Every part of the radar knows the same legal forms and places."""

from datetime import date
from hashlib import sha256

import pytest

from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.language.employers import employer_key
from job_radar_crew.language.legal_forms import ends_in_legal_form, has_legal_form, legal_form_words
from job_radar_crew.language.places import country_of_phone, gazetteer
from job_radar_crew.letters.conventions import market_for
from job_radar_crew.models import Ad, Job
from job_radar_crew.sources.ads.prose import build_ad
from job_radar_crew.sources.alerts.kinds import is_place

FORMS = (
    "AG, GmbH, gGmbH, GmbH & Co. KG, GesmbH, KG, SE, UG, eG, e.V., e. V., SA, S.A., SAS, SARL, Sàrl, S.à r.l., Sagl, "
    "EURL, S.r.l., S.p.A., B.V., NV, AB, Oy, Ltd, Ltd., Limited, LLC, LLP, plc, PLC, Inc., Corp., Corporation"
)


@pytest.mark.parametrize("form", FORMS.split(", "))
def test_every_reader_knows_the_legal_form(form):
    name = f"Nordlicht {form}"
    assert employer_key(name) == "nordlicht"
    assert has_legal_form(name)
    assert ends_in_legal_form(name)
    assert build_ad(f"Die {name} baut Roboter.").company == name


@pytest.mark.parametrize("text", ["Senior Company Secretary", "Work as Engineer", "Senior EV Engineer", "Calgary, AB"])
def test_other_words_are_no_legal_forms(text):
    assert not has_legal_form(text)


@pytest.mark.parametrize(
    ("place", "market"),
    [("Bellinzona", "de-CH"), ("Koeniz", "de-CH"), ("Vaduz", "de-CH"), ("Steyr", "de-AT"), ("Tyrol", "de-AT")],
)
def test_alerts_and_letters_know_the_same_places(place, market):
    job = Job(id=1, key="a", title="Koch", location=place, first_seen=date(2027, 1, 4))
    assert is_place(place)
    assert market_for("de", Ad(state="live", text=""), job, Profile(name="Kim", country="DE")) == market


@pytest.mark.parametrize(("place", "text"), [("Baden-Baden", ""), ("Freiburg", ""), ("", "Die Bulle hängt in Wil.")])
def test_a_doubtful_town_names_no_country(place, text):
    job = Job(id=1, key="a", title="Koch", location=place, first_seen=date(2027, 1, 4))
    assert market_for("de", Ad(state="live", text=text), job, Profile(name="Kim", country="DE")) == "de-DE"


@pytest.mark.parametrize(
    ("written", "code"), [("Oesterreich", "AT"), ("uk", "GB"), ("Scotland", "GB"), ("ca", "CA"), ("Norvège", "NO")]
)
def test_the_profile_takes_a_country_by_its_name(written, code):
    assert Profile(name="Kim", country=written).country == code


def test_a_phone_number_tells_its_country():
    assert [country_of_phone(number) for number in ("+423 234 56 78", "0041 31 555", "031 555")] == ["LI", "CH", ""]


def test_the_tables_behind_stored_marks_are_those_of_the_release():
    """A change needs a migration that makes the marks again, or stored postings would no longer be found."""
    places = sorted((name, known.town, known.is_country) for name, known in gazetteer().items())
    assert sha256(repr((places, sorted(legal_form_words()))).encode()).hexdigest()[:12] == "293edf90c27f"
