"""The letter as a PDF, set with Typst."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from job_radar_crew.errors import UsageError
from job_radar_crew.folder import Folder
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.language.tables import said
from job_radar_crew.models import Letter
from job_radar_crew.outputs.documents.page import page_of, template_for
from job_radar_crew.outputs.documents.signature import signature_image

TEMPLATE = Path(__file__).with_name("letter.typ")
PACKAGES = Path(__file__).with_name("typst")


def as_pdf(letter: Letter, profile: Profile, folder: Folder) -> bytes:
    page = page_of(letter, profile, folder)
    signed = None if page.is_draft else signature_image(folder)
    image = {"bytes": list(signed[0]), "height": signed[1]} if signed else None
    return typeset(template_for(TEMPLATE, folder), asdict(page) | {"signature_image": image})


def typeset(template: Path, data: dict[str, Any]) -> bytes:
    """The template reads `json(bytes(sys.inputs.data))`. Text that arrives this way is never taken for markup."""
    import typst

    inputs = {"data": json.dumps(data, default=str)}
    try:
        pdf: bytes = typst.compile(str(template), sys_inputs=inputs, package_path=str(PACKAGES))
    except typst.TypstError as error:
        raise UsageError(said("errors.bad_pdf_template", path=template, cause=error)) from error
    return pdf
