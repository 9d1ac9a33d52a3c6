"""Whatever arrives, the reader gives an answer or an InputError."""

from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from job_radar_crew.errors import InputError
from job_radar_crew.models import Mail
from job_radar_crew.sources.alerts import read_alert
from job_radar_crew.sources.mail.mime import read_mails
from support.alert_layouts import alert

FRAGMENTS = [
    *(
        "<div>",
        "</div>",
        "<br>",
        "<hr>",
        "<table><tr><td>",
        "<td>",
        "<tr>",
        "<b>",
        "</b>",
        "<pre>",
        "</a>",
        "<img alt=x>",
    ),
    *('<a href="https://example.com/job/123">', '<a href="https://c.example/x">', '<a href="http://[">', "<a href>"),
    *(
        "Engineer (m/w/d)",
        "Acme AG",
        "Bern",
        "View job",
        "Apply",
        "Company",
        "Title:",
        "Location",
        "Unsubscribe",
        "CHF 90",
    ),
    *(
        "https://example.com/job/9",
        "\n",
        "\n\n",
        " - ",
        " | ",
        ", ",
        " at ",
        " in ",
        "(",
        ")",
        ":",
        "---",
        "* ",
        "[1]",
        " ",
    ),
]
SAMPLE = alert("html", "nested tables", "de").raw


def check(mail: Mail) -> None:
    for job in read_alert(mail).postings:
        assert job.title.strip()
        assert job.url.startswith(("http://", "https://")) or not job.url


@given(st.lists(st.sampled_from(FRAGMENTS), max_size=60).map("".join))
def test_any_arrangement_of_card_parts(body):
    for part in ("html", "text"):
        check(Mail(id="1", sender="alerts@example.com", subject="New jobs", **{part: body}))


@given(st.integers(0, len(SAMPLE)), st.integers(0, 200), st.binary(max_size=20))
def test_any_damage_to_a_mail(at, cut, inserted):
    with suppress(InputError):
        for mail in read_mails(SAMPLE[:at] + inserted + SAMPLE[at + cut :]):
            check(mail)
