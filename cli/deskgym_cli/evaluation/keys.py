"""Which keys may be sent to an endpoint."""

from collections.abc import Mapping, Sequence
from urllib.parse import urlsplit

from deskgym.errors import BadOption

# Not hf.space: anybody can run a server there.
_DOMAINS = {
    "HF_TOKEN": ("huggingface.co", "endpoints.huggingface.cloud"),
    "OPENAI_API_KEY": ("api.openai.com",),
}


def issuer(base_url: str) -> str | None:
    """The variable that holds the key of this endpoint's provider, if it is one that we know."""
    try:
        parts = urlsplit(base_url)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise BadOption("--base-url must look like http://127.0.0.1:8080/v1")
    # Parsers disagree about where the host starts in such a URL, and it would be saved with the settings.
    if "@" in parts.netloc or "\\" in base_url:
        raise BadOption("--base-url may hold no user name, password or backslash; give a key with --api-key")
    for variable, domains in _DOMAINS.items():
        if parts.scheme == "https" and any(f".{parts.hostname}".endswith(f".{each}") for each in domains):
            return variable
    return None


def keys_for(base_url: str, given: Sequence[str], environment: Mapping[str, str]) -> list[str]:
    """The keys given for this endpoint, or else its own provider's. Any value may list several."""
    variable = issuer(base_url)
    listed = " ".join(given) or (environment.get(variable, "") if variable else "")
    return listed.replace(",", " ").split()


def withheld(base_url: str, environment: Mapping[str, str]) -> list[str]:
    """The variables that are set, and meant for some other endpoint."""
    return [variable for variable in _DOMAINS if environment.get(variable) and variable != issuer(base_url)]
