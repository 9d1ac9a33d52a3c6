"""One letter as Markdown, plain text, PDF and DOCX."""

from job_radar_crew.folder import Folder
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.models import Letter
from job_radar_crew.outputs.documents.docx import as_docx
from job_radar_crew.outputs.documents.page import file_name
from job_radar_crew.outputs.documents.pdf import as_pdf
from job_radar_crew.outputs.documents.text import as_body, as_editable, as_markdown, as_text

__all__ = ["as_body", "as_docx", "as_editable", "as_file", "as_markdown", "as_pdf", "as_text", "file_name"]


def as_file(suffix: str, letter: Letter, profile: Profile, folder: Folder) -> bytes:
    if suffix in ("txt", "md"):
        return (as_text if suffix == "txt" else as_markdown)(letter, profile).encode()
    return (as_pdf if suffix == "pdf" else as_docx)(letter, profile, folder)
