import pytest

from job_radar_crew.guardrails.letter import blocking, check_letter
from job_radar_crew.letters.checking import context_of
from job_radar_crew.models import Research, SourcedLine, Steps
from support.letters import AD, cite, composed, paragraphs, stored_job

ASKING = AD.model_copy(update={"text": f"{AD.text}\nPlease give your salary expectations and earliest start date."})


@pytest.fixture
def check(radar):
    job = stored_job(radar)

    def findings(body, ad=AD, recent=(), research=None, **changes):
        letter = composed(radar, job, body, ad).model_copy(update=changes)
        earlier = [composed(radar, job, text) for text in recent]
        return check_letter(letter, context_of(radar, job, Steps(ad=ad)), earlier)

    return findings


def reasons(findings):
    return " ".join(finding.reason for finding in blocking(findings))


def test_a_question_needs_no_citation(radar, check):
    assert blocking(check(paragraphs(radar, "How do I know it worked?"))) == []


def test_a_true_letter_has_no_finding(radar, check):
    assert check(paragraphs(radar)) == []


@pytest.mark.parametrize(
    ("words", "count", "complaint"),
    [
        (250, 4, ""),
        (450, 5, ""),
        (249, 4, "249 words; lengthen to at least 250"),
        (451, 5, "451 words; shorten to at most 450"),
        (300, 3, "Paragraphs: 3; write 4 to 5"),
        (300, 6, "Paragraphs: 6; write 4 to 5"),
    ],
)
def test_length_and_paragraphs_are_counted_exactly(radar, check, words, count, complaint):
    body = [f"See – {radar.profile.website}.", *["Yes."] * (count - 2), "So" + " so" * (words - count - 1) + "."]
    found = reasons(check(body))
    assert found.startswith(complaint) if complaint else found == ""


def test_the_numbers_come_from_the_profile(radar, check):
    radar.profile.rules.min_words, radar.profile.rules.max_words = 50, 100
    assert "shorten to at most 100" in reasons(check(paragraphs(radar)))


def test_the_website_is_demanded_only_if_the_profile_names_one(radar, check):
    body = [paragraph.replace(radar.profile.website, "home") for paragraph in paragraphs(radar)]
    assert f"Mention {radar.profile.website}" in reasons(check(body))
    radar.profile.website = ""
    assert check(body) == []


@pytest.mark.parametrize(
    ("sentence", "kind", "complaint"),
    [
        ("The work at [Company Name] is good.", "form", "[Company Name] is a placeholder"),
        ("The work at {company} is good.", "form", "{company} is a placeholder"),
        ("The work at <Firma> is good.", "form", "is a placeholder"),
        ("The work at XYZ is good.", "form", "is a placeholder"),
        ("\n- one thing\n- another thing", "form", "Markdown"),
        ("\n## Why me", "form", "Markdown"),
        ("See https://evil.example/cv for more.", "fact", "evil.example/cv is in no source"),
        ("Write to boss@evil.example for more.", "fact", "boss@evil.example is in no source"),
        ("See lena-vogt.example.org.evil.com for more.", "fact", "is in no source"),
        ("I led the data science team.", "fact", "cites nothing"),
        ("I led the data science team [A2].", "fact", "A2 describes the employer"),
        ("I led the data science team [C999].", "fact", "There is no line C999"),
        ("My salary expectation is CHF 150'000.", "form", "does not ask for a salary expectation"),
        ("I can start on 1 March 2027.", "form", "does not ask for a start date"),
    ],
)
def test_a_fault_is_named_with_what_to_do(radar, check, sentence, kind, complaint):
    assert any(found.kind == kind and complaint in found.reason for found in check(paragraphs(radar, sentence)))


def test_a_number_from_the_ad_is_not_the_applicants(radar, check):
    [finding] = check(paragraphs(radar, f"I led a team of 15 {cite(radar, 'from 2 to 9')}."))
    assert (finding.kind, finding.quote) == ("fact", "I led a team of 15.")


def test_a_web_page_cannot_vouch_for_the_applicant(radar, check):
    research = Research(facts=[SourcedLine(text="I led 77 people.")])
    assert blocking(check(paragraphs(radar, "I led 77 people [R1]."), research=research))


def test_citations_are_not_demanded_of_the_user(radar, check):
    assert check(paragraphs(radar, "I led the data science team."), edited=True) == []


@pytest.mark.parametrize(
    ("sentence", "complaint"),
    [
        ("My salary expectation is CHF 150,000 a year, and I can start on 1 March 2027.", ""),
        ("My salary expectation is 150k. I am available from March.", ""),
        ("Meine Lohnvorstellung liegt bei 150'000 Franken. Ich kann am 1. März 2027 beginnen.", ""),
        ("Mes prétentions sont de 150 000 CHF. Je suis disponible dès le 1er mars 2027.", ""),
        ("My salary expectation is CHF 170,000.", "profile says: CHF 150'000"),
        ("I can start on 1 February 2027.", "profile says: 2027-03-01"),
        ("I can start immediately.", "profile says: 2027-03-01"),
        ("I led 77 people, and my salary expectation is CHF 150'000.", "77"),
    ],
)
def test_pay_and_start_are_held_against_the_profile(radar, check, sentence, complaint):
    radar.profile.salary_expectation, radar.profile.start_date = "CHF 150'000", "2027-03-01"
    found = reasons(check(paragraphs(radar, sentence), ASKING))
    assert complaint in found if complaint else found == ""


def test_pay_is_not_made_up_when_the_profile_gives_none(radar, check):
    assert "gives no salary" in reasons(check(paragraphs(radar, "My salary expectation is CHF 90'000."), ASKING))
    assert [finding.kind for finding in check(paragraphs(radar), ASKING)] == ["style", "style"]


@pytest.mark.parametrize(
    "sentence",
    [
        "I am available immediately for an interview.",
        "I could begin by listening to your planners in the first weeks.",
        "Ich könnte am Anfang mit Ihrem Team beginnen.",
        "Je peux commencer par écouter vos équipes.",
    ],
)
def test_an_offer_to_talk_or_a_plan_is_no_start_date(radar, check, sentence):
    assert check(paragraphs(radar, sentence)) == []


def test_the_letter_is_in_the_ads_language_and_never_mixes_du_and_sie(radar, check):
    german = AD.model_copy(update={"text": "Wir suchen Sie für die Leitung der Abteilung."})
    found = check(paragraphs(radar, "Ich freue mich auf euch."), german)
    assert "Write all of it in Swiss Standard German" in reasons(found)
    assert "Ich freue mich auf euch." in [finding.quote for finding in found if "says Sie" in finding.reason]


def test_cliches_and_repeats_are_notes_that_never_block(radar, check):
    repeated = "A forecast matters only when somebody plans a day with it."
    found = check(paragraphs(radar, "Synergies await a Team-Player."), recent=[[repeated]])
    assert [finding.reason[:9] for finding in found] == ["A recent ", "“team pla", "“synerg…”"]
    assert blocking(found) == []


def test_the_user_replaces_a_list_of_cliches(radar, check):
    radar.folder.config.mkdir()
    (radar.folder.config / "cliches.yaml").write_text("en: [in person]")
    [note] = check(paragraphs(radar, "Synergies await."))
    assert "in person" in note.reason
