"""Earlier names of what is now in `language/`."""

from job_radar_crew.language.detection import DU, SIE, language_of, says_du, speaks_of_self
from job_radar_crew.language.words import phrase as gist
from job_radar_crew.language.words import words as words_of

__all__ = ["DU", "SIE", "gist", "language_of", "says_du", "speaks_of_self", "words_of"]
