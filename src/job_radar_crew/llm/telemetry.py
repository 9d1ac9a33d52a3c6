"""Keeps CrewAI and litellm from calling home."""

import os

# Both libraries read these while they are imported (CrewAI 1.15.30, litellm 1.115.1).
SWITCHES = {
    "CREWAI_DISABLE_TELEMETRY": "true",
    "CREWAI_TRACING_ENABLED": "false",
    "CREWAI_DISABLE_VERSION_CHECK": "true",
    "ANONYMIZED_TELEMETRY": "false",
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
    "LITELLM_MODE": "PRODUCTION",  # otherwise litellm loads whatever .env it finds
}


def keep_private() -> None:
    os.environ.update(SWITCHES)
