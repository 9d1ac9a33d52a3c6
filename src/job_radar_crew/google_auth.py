"""The one Google sign-in, and the one way to call Google with it. Shared by Gmail, the Docs and the sheet."""

import json
import logging
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import parse_qsl

from job_radar_crew.errors import RadarError, UsageError
from job_radar_crew.folder import Folder, write_atomically
from job_radar_crew.settings import Settings

GMAIL_SCOPE = "https://www.googleapis.com/auth/gmail.readonly"
DRIVE_SCOPE = "https://www.googleapis.com/auth/drive.file"
USES = {GMAIL_SCOPE: "Gmail", DRIVE_SCOPE: "Drive"}
CLIENT_FILE = "google-client.json"
TOKEN_FILE = "google-token.json"
# Nothing listens here. The browser fails to open it and the user pastes the address, which works on any machine.
REDIRECT = "http://127.0.0.1:47115/"
PAGING = ("pageToken", "nextPageToken")
TIMEOUT_SECONDS = 30
WAITS = (2, 10, 50)  # quotas are per minute, so these add up to more than one
SIGN_IN_AGAIN = (
    "The Google sign-in has expired or was revoked. Run `job-radar google` to sign in again. If this happens every "
    'seven days, set your Google Cloud project from "Testing" to "In production" first (docs/google.md).'
)

log = logging.getLogger(__name__)
T = TypeVar("T")


class GoogleError(RadarError):
    """Google refused a request, or was not reached. `status` is 0 where no answer came."""

    def __init__(self, message: str, status: int = 0, busy: bool = False, retry_after: int = 0) -> None:
        super().__init__(message)
        self.status = status
        self.busy = busy  # a rate limit: the request was not carried out
        self.retry_after = retry_after

    @property
    def unclear(self) -> bool:
        """The request may or may not have been carried out."""
        return self.status in (0, 408) or self.status >= 500


class SignInNeeded(RadarError):
    """No request can succeed until the user runs `job-radar google`."""


def scopes(settings: Settings) -> list[str]:
    return [scope for scope, wanted in ((GMAIL_SCOPE, settings.gmail), (DRIVE_SCOPE, settings.google_drive)) if wanted]


def read_client(path: Path) -> dict[str, str]:
    """The OAuth client in a file as the Google Cloud console hands it out."""
    advice = 'Download the JSON of an OAuth client of type "Desktop app" and run `job-radar google --client FILE`'
    try:
        client: dict[str, str] = json.loads(path.read_bytes())["installed"]
        if not all(client[name] for name in ("client_id", "client_secret", "auth_uri", "token_uri")):
            raise ValueError("an empty field")
    except FileNotFoundError as error:
        raise UsageError(f"There is no {path}. {advice} (docs/google.md).") from error
    except (ValueError, KeyError, TypeError) as error:
        raise UsageError(f"{path} is not a desktop OAuth client. {advice} (docs/google.md).") from error
    return client


def sign_in(folder: Folder, settings: Settings, client_file: Path | None, ask: Callable[[str], str]) -> None:
    """`ask` shows the consent address and returns the address at which the browser ended."""
    from google_auth_oauthlib.flow import InstalledAppFlow
    from oauthlib.oauth2 import OAuth2Error

    if not scopes(settings):
        raise UsageError(f"Nothing needs Google yet. Set GOOGLE_DRIVE=true or GMAIL=true in {folder.env} first.")
    client = read_client(client_file or folder.secrets / CLIENT_FILE)
    flow = InstalledAppFlow.from_client_config({"installed": client}, scopes(settings), redirect_uri=REDIRECT)
    consent, state = flow.authorization_url(prompt="consent")  # else a second sign-in brings no refresh token
    code = _code_in(ask(consent), state)
    try:
        token = flow.fetch_token(code=code, timeout=TIMEOUT_SECONDS)
    except Warning as other_scopes:  # oauthlib's way to say that the grant differs from the request
        token = other_scopes.token  # type: ignore[attr-defined]
    except OAuth2Error as error:
        raise RadarError(f"Google refused the sign-in ({error.error}). Run `job-radar google` again.") from error
    except OSError as error:
        raise _unreachable(error) from error
    granted = token.get("scope", scopes(settings))
    if missing := [USES[scope] for scope in scopes(settings) if scope not in granted]:
        raise RadarError(f"{' and '.join(missing)} was not allowed. Run `job-radar google` again and tick every box.")
    folder.secrets.mkdir(mode=0o700, parents=True, exist_ok=True)
    write_atomically(folder.secrets / CLIENT_FILE, json.dumps({"installed": client}))
    _save_token(folder, token["refresh_token"], granted)


def service(folder: Folder, settings: Settings, name: str, version: str) -> Any:
    """A client for "gmail", "drive", "docs" or "sheets". Building it sends nothing."""
    scope = GMAIL_SCOPE if name == "gmail" else DRIVE_SCOPE
    if scope not in scopes(settings):
        raise UsageError(f"{USES[scope]} is switched off in {folder.env}.")
    transport = _Transport(folder, scope)

    from googleapiclient.discovery import build_from_document
    from googleapiclient.discovery_cache import get_static_doc

    document = json.loads(get_static_doc(name, version))
    del document["mtlsRootUrl"]
    # The client file says where to sign in, so it is also where a test server names itself.
    document["rootUrl"] = transport.client.get("api_root", document["rootUrl"])
    # The client spends 0.3 s and 70 MB on printing the Sheets schemas into docstrings, yet uses them only for paging.
    for schema in document["schemas"].values():
        schema["properties"] = {key: rule for key, rule in schema.get("properties", {}).items() if key in PAGING}
    return build_from_document(document, http=transport)


def execute(request: Any, repeatable: bool = True) -> Any:
    """The reply to a request. One that is not `repeatable` is sent again only if Google says that it did nothing."""
    return retrying(lambda: execute_once(request), repeatable)


def retrying(action: Callable[[], T], repeatable: bool = True) -> T:
    for seconds in WAITS:
        try:
            return action()
        except GoogleError as error:
            if not (error.busy or (error.unclear and repeatable and seconds != WAITS[-1])):
                raise
            log.info("Trying again: %s", error)
            pause(min(max(seconds, error.retry_after), WAITS[-1]))
    return action()


def pause(seconds: float) -> None:
    time.sleep(seconds)


def execute_once(request: Any) -> Any:
    from googleapiclient.errors import HttpError

    try:
        reply = request.execute()
    except HttpError as error:
        raise _refusal(request.methodId.split(".")[0].title(), error) from error
    except ValueError as error:
        raise GoogleError("Google's answer could not be read. The next run tries again.") from error
    expected = bytes if request.methodId.endswith(".export") else dict
    if not isinstance(reply, expected):  # such as the page of a hotel's network
        raise GoogleError("Something other than Google answered. Check the network and HTTPS_PROXY.")
    return reply


def check(folder: Folder, settings: Settings) -> str:
    """For `doctor`: one read from each API that the settings need."""
    if settings.gmail:
        execute_once(service(folder, settings, "gmail", "v1").users().messages().list(userId="me", maxResults=1))
    if settings.google_drive:
        execute_once(service(folder, settings, "drive", "v3").files().list(pageSize=1))
        try:
            execute_once(service(folder, settings, "sheets", "v4").spreadsheets().get(spreadsheetId="none"))
        except GoogleError as error:
            if error.status != 404:  # a switched-off API answers 403 before it looks for the file
                raise
    return f"signed in for {' and '.join(USES[scope] for scope in scopes(settings))}"


class _Transport:
    """What the Google client expects of httplib2, done with requests.

    httplib2 0.32 ignores HTTPS_PROXY unless PySocks is installed, and sends a POST a second time, unasked, when the
    connection drops before the reply: a second Doc.
    """

    def __init__(self, folder: Folder, scope: str) -> None:
        self.folder = folder
        refresh_token = _refresh_token(folder, scope)
        self.client = read_client(folder.secrets / CLIENT_FILE)

        from google.auth.transport.requests import AuthorizedSession, Request
        from google.oauth2.credentials import Credentials

        known = {name: self.client[name] for name in ("client_id", "client_secret", "token_uri")}
        # Without a Request of ours, the session would multiply our retries by its own.
        self.session = AuthorizedSession(Credentials(None, refresh_token, **known), auth_request=Request())

    def request(self, uri: str, method: str = "GET", body: Any = None, headers: Any = None) -> tuple[Any, bytes]:
        from google.auth.exceptions import RefreshError, TransportError
        from httplib2 import Response

        try:
            reply = self.session.request(method, uri, body, headers, timeout=TIMEOUT_SECONDS)
        except RefreshError as error:
            if "invalid_grant" in str(error):
                _save_token(self.folder, "", [])  # so that nobody offers the dead token again
                raise SignInNeeded(SIGN_IN_AGAIN) from error
            if "_client" in str(error):  # invalid_client, deleted_client and their kin
                raise SignInNeeded(
                    "Google no longer knows your OAuth client. Make a new one (docs/google.md) and sign in again "
                    "with `job-radar google --client FILE`."
                ) from error
            raise GoogleError("Google did not renew the sign-in. The next run tries again.", 401) from error
        except (TransportError, OSError) as error:
            raise _unreachable(error) from error
        return Response({**reply.headers, "status": reply.status_code}), reply.content


def _save_token(folder: Folder, refresh_token: str, granted: list[str]) -> None:
    write_atomically(folder.secrets / TOKEN_FILE, json.dumps({"refresh_token": refresh_token, "scopes": granted}))


def _refresh_token(folder: Folder, scope: str) -> str:
    try:
        saved = json.loads((folder.secrets / TOKEN_FILE).read_bytes())
        token, granted = str(saved["refresh_token"]), saved["scopes"]
    except FileNotFoundError as error:
        raise SignInNeeded("You are not signed in to Google. Run `job-radar google` (docs/google.md).") from error
    except (ValueError, KeyError, TypeError) as error:
        raise SignInNeeded("The saved Google sign-in is damaged. Run `job-radar google` to sign in again.") from error
    if not token:
        raise SignInNeeded(SIGN_IN_AGAIN)
    if scope not in granted:
        raise SignInNeeded(f"The Google sign-in does not cover {USES[scope]}. Run `job-radar google` to sign in again.")
    return token


def _code_in(pasted: str, state: str) -> str:
    again = "Run `job-radar google` again"
    given = dict(parse_qsl(pasted.partition("?")[2].strip("\"'># \r\n")))
    if "error" in given:
        raise RadarError(f"Google did not allow the sign-in ({given['error']!r}). {again} and allow the access.")
    if "code" not in given:
        raise UsageError(f"That address holds no code. {again} and paste the whole address that starts with {REDIRECT}")
    if given.get("state") != state:
        raise UsageError(f"That address belongs to another attempt. {again} and open the new link.")
    return given["code"]


def _unreachable(error: Exception) -> GoogleError:
    # Only the type: the message of a proxy error can hold the proxy's password.
    cause = type(error.__cause__ or error).__name__
    return GoogleError(f"Google did not answer ({cause}). If this lasts, check the network and HTTPS_PROXY.")


def _refusal(api: str, error: Any) -> GoogleError:
    status, content = error.status_code, error.content.decode(errors="replace").lower()
    busy = status == 429 or (status == 403 and "ratelimitexceeded" in content)
    if busy:
        advice = "Its rate limit is reached; the next run tries again"
    elif "accessnotconfigured" in content or "service_disabled" in content:
        advice = f"Enable the {api} API in your Google Cloud project (docs/google.md)"
    elif "storagequotaexceeded" in content:
        advice = "Your Drive is full; free some space"
    elif status == 401 or "scope_insufficient" in content:
        advice = "Run `job-radar google` to sign in again"
    else:
        advice = "The next run tries again; `job-radar doctor` checks the set-up"
    retry_after = error.resp.get("retry-after", "")
    message = f"Google {api} answered {status} ({str(error.reason)[:120].rstrip('. ')}). {advice}."
    return GoogleError(message, status, busy, int(retry_after) if retry_after.isdecimal() else 0)
