"""Model-labelled sentences and whole letters of invented applicants."""

import io
import json
import re

import pytest

from job_radar_crew.guardrails.facts import check_facts
from job_radar_crew.letters.citations import cited_sentences
from job_radar_crew.letters.evidence import label, lines_of
from job_radar_crew.main import main
from job_radar_crew.models import Sources
from support.claim_scores import CASES, TODAY, count, letter_outcomes, outcomes


def test_every_shared_invention_is_proven_and_no_true_sentence_faulted(cases):
    results = list(outcomes(cases / "claims"))
    assert results
    assert [result for result in results if result.true == (result.verdict == "fact")] == []


def test_the_sentences_that_were_misjudged_get_the_expected_finding(cases, monkeypatch, capsys):
    rows = re.findall(r"(?m)^\| (cv-\S+), (\S+) \| (.*?) \| (.*?) \|", (cases / "found/README.md").read_text("utf-8"))
    assert rows
    for cv, ad, sentence, expected in rows:
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(sentence.encode())))
        main(
            [
                "check",
                "-",
                "--json",
                "--cv",
                str(cases / "found/letters" / cv),
                "--ad",
                str(cases / "found/letters" / ad),
            ]
        )
        kinds = [finding["kind"] for finding in json.loads(capsys.readouterr().out)["findings"]]
        assert kinds == (["fact"] if "fact" in expected else []), sentence


def test_fair_sentences_are_never_faulted_and_overstated_ones_seldom_pass(cases):
    def kinds(name):
        for path in sorted(cases.glob(f"found/applicants/*/{name}")):
            cv, ad = (lines_of((path.parent / source).read_text("utf-8")) for source in ("cv.md", "ad.txt"))
            for sentence in cited_sentences(path.read_text("utf-8")):
                findings = check_facts([sentence], Sources(label("C", cv), label("A", ad)), TODAY)
                yield findings[0].kind if findings else "passed"

    assert {*kinds("true.txt"), *kinds("draft.txt")} == {"passed", "doubt"}
    assert list(kinds("overstated.txt")).count("passed") <= 3


@pytest.mark.parametrize(
    ("folder", "cited", "stopped", "proven", "faulted", "doubted"),
    [
        ("overstatements", True, 192, 15, 0, 20),
        ("overstatements", False, 184, 15, 0, 23),
        ("inventions", False, 1028, 864, 0, 258),
        ("trades", True, 175, 21, 0, 19),
        ("trades", False, 167, 21, 0, 22),
        ("paraphrases", False, 28, 2, 0, 3),
        ("subtle", True, 448, 32, 0, 49),
        ("reworded", False, 179, 7, 0, 26),
        ("untuned", True, 357, 29, 3, 64),
    ],
)
def test_the_tuned_cases_keep_their_score(folder, cited, stopped, proven, faulted, doubted):
    results = list(outcomes(CASES / folder, cited))
    assert count(results, False, "fact", "doubt") >= stopped
    assert count(results, False, "fact") >= proven
    assert count(results, True, "fact") <= faulted
    assert count(results, True, "doubt") <= doubted


def test_whole_true_letters_keep_their_score():
    results = list(letter_outcomes(CASES / "inventions"))
    assert count(results, True, "fact") == 0
    assert count(results, True, "doubt") <= 79
