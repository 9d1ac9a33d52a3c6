"""The HTML reader. `tree` parses and walks; `blocks` makes an ad's lines of that walk, `pieces` an alert's fields."""

from job_radar_crew.sources.markup.pieces import (
    BLANK_LINE,
    NEW_LINE,
    SAME_LINE,
    Piece,
    html_pieces,
    text_pieces,
    visible_text,
)

__all__ = ["BLANK_LINE", "NEW_LINE", "SAME_LINE", "Piece", "html_pieces", "text_pieces", "visible_text"]
