"""One letter as Markdown, plain text, PDF and DOCX."""

from job_radar_crew.outputs.documents.docx import as_docx
from job_radar_crew.outputs.documents.page import file_name
from job_radar_crew.outputs.documents.pdf import as_pdf
from job_radar_crew.outputs.documents.text import as_body, as_editable, as_markdown, as_text

__all__ = ["as_body", "as_docx", "as_editable", "as_markdown", "as_pdf", "as_text", "file_name"]
