import pytest

from support.inbox import alert_mail, numbered_jobs


def alerts_on(day, days_ago):
    for ago in days_ago:
        day.save(f"{day.ago(ago).date()}.eml", alert_mail(numbered_jobs(2), received=day.ago(ago)))


@pytest.mark.parametrize(
    ("days_ago", "unusual"),
    [
        ([6, 5, 4, 3], False),
        ([9, 8, 7, 6], True),
        ([31, 24, 17, 10], False),
        ([43, 36, 29, 22], True),
        ([21, 20], False),
    ],
    ids=["daily, a long weekend", "daily, six days", "weekly, one missed", "weekly, three missed", "no rhythm yet"],
)
def test_silence_is_measured_against_the_portals_rhythm(day, days_ago, unusual):
    alerts_on(day, days_ago)
    expected = f"No alert from portal.example.com for {days_ago[-1]} days"
    assert [message.startswith(expected) for message in day.run()] == [True] * unusual
    assert not any(problem.failure for problem in day.problems)


def test_the_warning_comes_weekly_then_ends_and_returns_with_the_next_silence(day):
    alerts_on(day, [2, 1, 0])
    warned = []
    for silence in range(70):
        warned += [silence] * len(day.run())
        day.wait(1)
    assert warned == [5, 12, 19, 26, 33, 40]
    alerts_on(day, [0])
    assert day.run() == []
    day.wait(5)
    assert len(day.run()) == 1
