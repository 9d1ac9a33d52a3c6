"""The radar's files in Drive. Each carries a tag, by which it is found again when the reply to its creation is lost."""

from dataclasses import dataclass
from datetime import UTC, datetime
from io import BytesIO
from typing import Any

from job_radar_crew import google_auth
from job_radar_crew.google_auth import GoogleError, execute, execute_once

FOLDER = "application/vnd.google-apps.folder"
SHEET = "application/vnd.google-apps.spreadsheet"
DOC = "application/vnd.google-apps.document"
DOCX = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
FIELDS = "id,trashed,webViewLink,modifiedTime,appProperties"
SETTLE_SECONDS = 10  # a search can lag behind a create


@dataclass(frozen=True)
class File:
    id: str
    tag: str
    link: str
    trashed: bool
    wording: str  # the fingerprint of the letter that we last put into it
    untouched: bool  # its time of change is still the one that we gave it


@dataclass(frozen=True)
class Upload:
    docx: bytes
    wording: str
    written: datetime


class Drive:
    def __init__(self, service: Any, owner: str) -> None:
        """`owner` keeps apart two radars that share a Google account."""
        self.api = service.files()
        self.owner = owner
        self.files: dict[str, File] = {}

    def search(self, settle: bool = False) -> None:
        """Lists all our files, those in the trash too. `settle` first gives an unconfirmed create time to show."""
        if settle:
            google_auth.pause(SETTLE_SECONDS)
        query = f"appProperties has {{ key='radar' and value='{self.owner}' }}"
        fields = f"nextPageToken,files({FIELDS})"
        request = self.api.list(q=query, orderBy="createdTime", pageSize=1000, fields=fields)
        while request is not None:
            page = execute(request)
            for found in page.get("files", []):
                self._keep(found)
            request = self.api.list_next(request, page)

    def tagged(self, tag: str) -> list[File]:
        return [file for file in self.files.values() if file.tag == tag]

    def get(self, file_id: str) -> File | None:
        """None only if Google says that the file is gone; a search that misses it proves nothing."""
        try:
            return self.files.get(file_id) or self._keep(execute(self.api.get(fileId=file_id, fields=FIELDS)))
        except GoogleError as error:
            if error.status != 404:
                raise
            return None

    def create(self, tag: str, name: str, kind: str, parent: File | None, upload: Upload | None = None) -> File:
        """One request makes, fills, files and tags it, so it never exists by halves."""
        body = {"name": name, "mimeType": kind, **({"parents": [parent.id]} if parent else {})}
        try:
            return self._written(
                execute(self.api.create(**self._arguments(body, tag, upload)), repeatable=False), upload
            )
        except GoogleError as error:
            if error.unclear:
                self.search(settle=True)
                if made := [file for file in self.tagged(tag) if not file.trashed]:
                    return made[0]
            raise

    def rewrite(self, doc: File, upload: Upload) -> File:
        """Replaces the text unless the user has edited it. The file's `wording` tells which it was."""

        def look_and_write() -> File:
            now = self._keep(execute_once(self.api.get(fileId=doc.id, fields=FIELDS)))
            if now.wording == upload.wording or not now.untouched:
                return now
            arguments = self._arguments({"mimeType": DOC}, doc.tag, upload)
            return self._written(execute_once(self.api.update(fileId=doc.id, **arguments)), upload)

        return google_auth.retrying(look_and_write)

    def trash(self, file: File) -> None:
        self._keep(execute(self.api.update(fileId=file.id, body={"trashed": True}, fields=FIELDS)))

    def _arguments(self, body: dict[str, Any], tag: str, upload: Upload | None) -> dict[str, Any]:
        from googleapiclient.http import MediaIoBaseUpload

        properties = {"radar": self.owner, "tag": tag}
        if upload is None:
            return {"body": body | {"appProperties": properties}, "fields": FIELDS}
        # The Doc itself says when we wrote it. Any edit moves modifiedTime away from that.
        written = upload.written.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%S.000Z")
        properties |= {"wording": upload.wording, "written": written}
        body = body | {"appProperties": properties, "modifiedTime": written}
        return {"body": body, "media_body": MediaIoBaseUpload(BytesIO(upload.docx), DOCX), "fields": FIELDS}

    def _written(self, reply: dict[str, Any], upload: Upload | None) -> File:
        """Google does not promise that a converted Doc keeps the time that it was given. So it is given again."""
        file = self._keep(reply)
        if upload is None or file.untouched:
            return file
        body = {"modifiedTime": reply["appProperties"]["written"]}
        return self._keep(execute(self.api.update(fileId=file.id, body=body, fields=FIELDS)))

    def _keep(self, found: dict[str, Any]) -> File:
        ours = found.get("appProperties", {})
        self.files[found["id"]] = File(
            id=found["id"],
            tag=ours.get("tag", ""),
            link=found["webViewLink"],
            trashed=found.get("trashed", False),
            wording=ours.get("wording", ""),
            untouched=found["modifiedTime"] == ours.get("written"),
        )
        return self.files[found["id"]]
