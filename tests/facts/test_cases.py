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
        ("overstatements", True, 200, 15, 0, 21),
        ("overstatements", False, 194, 15, 0, 28),
        ("inventions", False, 1027, 864, 0, 279),
        ("trades", True, 178, 21, 0, 26),
        ("trades", False, 178, 21, 0, 33),
        ("paraphrases", False, 29, 2, 0, 1),
        ("subtle", True, 454, 33, 0, 59),
        ("reworded", False, 181, 7, 0, 40),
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
    assert count(results, True, "fact") <= 1
    assert count(results, True, "doubt") <= 102
