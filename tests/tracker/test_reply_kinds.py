import re
from itertools import chain

import pytest

from job_radar_crew.models import Mail
from job_radar_crew.sources.alerts import read_alert
from job_radar_crew.sources.mail.replies import decide
from job_radar_crew.sources.mail.weights import TABLE, Chances
from support.inbox import read_mail
from support.replies import replies_by_writer, short_replies


def test_the_mails_that_it_learned_from_get_their_kind():
    mails = chain(short_replies(), *replies_by_writer().values())
    found = [(mail.text, kind, read_alert(mail).kind) for kind, mail in mails]
    wrong = [one for one in found if one[1] != one[2]]
    assert [one for one in wrong if one[2] == "rejection" or (one[1] == "interview" and one[2] != "reply")] == []
    assert [one for one in wrong if one[1] == "reply"] == []
    assert [one for one in wrong if one[2] != "reply"] == []
    assert len(wrong) < len(found) / 25, wrong  # left to the user


def test_the_replies_that_once_failed(cases):
    table = (cases / "found" / "README.md").read_text("utf-8").partition("## Replies\n")[2].partition("\n## ")[0]
    expected = dict(re.findall(r"\| (\S+\.eml) \| (\w+) \|", table))
    mails = {name: read_mail((cases / "found" / "replies" / name).read_bytes()) for name in expected}
    assert expected
    assert {name: read_alert(mail).kind for name, mail in mails.items()} == expected


@pytest.mark.parametrize(
    ("signs", "chances", "kind"),
    [
        (set(), (0.6, 0, 0, 1), "interview"),
        (set(), (0.4, 0, 0, 1), "reply"),
        (set(), (0.2, 0, 0, 1), "other"),
        ({"topic:elsewhere 2"}, (0.4, 0, 0, 1), "other"),
        ({"topic:work 1"}, (0.2, 0, 0, 1), "reply"),
        ({"mail:your_application"}, (0.4, 0, 1, 0), "reply"),
        ({"mail:from_friend"}, (0.8, 0, 0, 1), "other"),
        (set(), (1, 0.8, 0, 0.2), "reply"),
        (set(), (1, 0, 0.4, 0.6), "reply"),
        (set(), (1, 0.02, 0.98, 0), "rejection"),
        (set(), (0.96, 0.04, 0.96, 0), "reply"),
        (set(), (1, 0.3, 0.7, 0), "reply"),
        (set(), (0.8, 0, 1, 0), "reply"),
        (set(), (1, 0.8, 0.2, 0), "confirmation"),
        ({"mail:offers_job"}, (1, 0, 0, 1), "reply"),
    ],
)
def test_a_doubt_is_left_to_the_user(signs, chances, kind):
    assert decide(signs, Chances(*chances)) == kind


@pytest.mark.parametrize(
    ("subject", "text"),
    [
        ("Ihr Termin", "Guten Tag, wir erwarten Sie am Mittwoch um 14 Uhr beim Hautarzt. Bitte kommen Sie pünktlich."),
        ("Einladung", "Gerne zeigen wir Ihnen die Dachwohnung am Montag um 18 Uhr. Passt Ihnen das?"),
        ("Ihr Golf", "Können Sie am Freitag um 8 Uhr in die Werkstatt kommen? Wir wechseln dann die Reifen."),
        ("Invitation", "We would like to invite you to a hearing test at our clinic on Tuesday at 11am."),
        ("Saturday", "Could you come and see the apartment at two? I would like to meet you before we sign."),
        ("Your van", "Are you free to drop it at the garage tomorrow at nine for the repair?"),
        ("Rendez-vous", "Nous vous attendons jeudi à 15 h chez l'ophtalmologue. Merci d'apporter vos lunettes."),
        ("Visite", "Seriez-vous disponible mardi à 18 h pour visiter le studio ? Le loyer est de 700 euros."),
        ("Entretien", "Nous vous proposons lundi à 9 h pour l'entretien de votre scooter."),
        ("Möte", "Hej! Vi ses på torsdag klockan 14 hos tandläkaren."),
        ("", ""),
    ],
)
def test_a_private_appointment_is_no_reply(subject, text):
    assert read_alert(Mail(id="1", sender="Kim Aebi <kim@aebi.example>", subject=subject, text=text)).kind == "other"


def test_the_table_is_small():
    assert TABLE.stat().st_size < 1_050_000
