import re

from job_radar_crew.language.tables import table


def test_the_lists_of_replies_are_in_lower_case_as_folded_text_is():
    assert not re.findall(r"(?<!\\)[A-Z]\w*", repr(table("replies")))
