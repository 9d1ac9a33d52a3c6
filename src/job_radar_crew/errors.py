"""Our errors. Each message names the cause and what the user can do next."""


class RadarError(Exception):
    """Something failed. The command prints the message and exits with `exit_code`."""

    exit_code = 1


class UsageError(RadarError):
    """Wrong use, or a setting, profile or prompt file that cannot be used."""

    exit_code = 2


class InputError(RadarError):
    """A mail, page, CV or pasted text that cannot be read or is past a limit. A run goes on without it."""

    exit_code = 2


class SourceError(RadarError):
    """A mailbox, feed, search or page that did not answer usefully. A run goes on without it."""


class DeliveryError(RadarError):
    """A copy could not be delivered. The next run tries again."""


class StoreError(RadarError):
    """The database is damaged, full, locked or from a newer version."""


class ModelError(RadarError):
    """One model call gave nothing usable. Only the jobs in that call fail."""


class ModelUnavailable(ModelError):
    """The server was busy, down or too slow. That is never a job's fault."""


class RunStopped(RadarError):
    """No further call makes sense: a refused key, a spent budget or a model that fails on everything."""


class AlreadyRunning(RadarError):
    """Two runs never overlap. The one under way will report, so this is not pushed."""
