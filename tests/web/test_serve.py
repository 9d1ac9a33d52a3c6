from job_radar_crew.main import main


def test_a_wrong_port_is_refused_before_the_sample_day_is_played(tmp_path, capsys):
    assert main(["serve", "--port", "99999"]) == 2
    assert "is no port" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
