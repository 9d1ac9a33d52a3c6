import pytest

from support.model import ScriptedModel


class Agreeable(ScriptedModel):
    """Answers a prompt that is about no job, too."""

    def _scripted(self, request):
        reply = super()._scripted(request)
        return '{"ok":true}' if reply is None and not request.jobs else reply


@pytest.fixture
def model():
    with Agreeable().running() as server:
        yield server
