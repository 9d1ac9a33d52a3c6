import io
import json

import pytest

from job_radar_crew.main import main


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_piped_letter_is_read_as_a_saved_one(encoding, radar, monkeypatch, capsys):
    sentence = "Ich habe in Zürich 40 Geschäftsstellen geführt."
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(sentence.encode(encoding))))
    main(["check", "-", "--json"])
    assert {finding["quote"] for finding in json.loads(capsys.readouterr().out)["findings"]} == {sentence}
