import re

import pytest

from job_radar_crew.sources.alerts import read_alert
from job_radar_crew.sources.mail.acts import statements
from job_radar_crew.sources.mail.mime import read_mail
from job_radar_crew.sources.mail.replies import decide
from job_radar_crew.sources.mail.weights import KINDS
from support.replies import labelled_replies


def test_the_mails_that_it_learned_from_get_their_kind():
    found = [(mail.text, kind, read_alert(mail).kind) for kind, mail in labelled_replies()]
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
        ({"mail:no_application"}, (0, 0, 0.6, 0.4), "interview"),
        ({"mail:no_application"}, (0, 0, 0.2, 0.8), "reply"),
        ({"mail:no_application", "act:proposes_meeting"}, (0, 0, 0.1, 0.9), "other"),
        ({"act:proposes_meeting"}, (0, 0, 0.1, 0.9), "reply"),
        ({"mail:from_friend"}, (0, 0, 1, 0), "other"),
        (set(), (0.8, 0, 0.2, 0), "reply"),
        (set(), (0, 0.2, 0, 0.8), "reply"),
        ({"act:refuses"}, (0.3, 0.7, 0, 0), "rejection"),
        ({"sign:regret"}, (0.3, 0.7, 0, 0), "reply"),
        ({"act:refuses", "mail:no_application"}, (0, 1, 0, 0), "reply"),
    ],
)
def test_a_doubt_is_left_to_the_user(signs, chances, kind):
    assert decide(signs, dict(zip(KINDS, chances, strict=True))) == kind


@pytest.mark.parametrize(
    ("sentence", "refuses", "proposes"),
    [
        ("we have chosen someone else.", True, False),
        ("if we choose someone else, we will tell you.", False, False),
        ("wir bitten um eine kurze zu- oder absage bis freitag.", False, False),
        ("unvollstandige dossiers konnen wir nicht berucksichtigen.", False, False),
        ("leider muss ich ihnen unser gesprach von morgen absagen.", False, False),
        ("we are unable to offer you reimbursement of travel expenses.", False, False),
        ("i would have loved to set up a call, but it is a no from us.", True, False),
        ("jeudi a 14 h vous irait ?", False, True),
        ("please send me a few times that suit you.", False, True),
        ("we will contact you to arrange an interview.", False, False),
        ("could you send your diploma by friday?", False, False),
        ("thank you for meeting us on tuesday at 3pm.", False, False),
    ],
)
def test_what_a_sentence_does(sentence, refuses, proposes):
    (statement,) = statements(sentence)
    assert (statement.refuses, statement.proposes_meeting) == (refuses, proposes)
