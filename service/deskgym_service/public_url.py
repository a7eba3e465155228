"""The URL by which a caller reached the gateway, which a proxy in between may have changed."""

import re

from starlette.requests import Request

_FORWARDED_PAIR = re.compile(r'(\w+)="?([^";]*)')
_SHAPES = {"proto": r"https?", "host": r"[\w.\-:\[\]]+", "prefix": r"(/[\w.\-~%]*)+"}


def public_url(request: Request) -> str:
    """Any sender of these headers is believed, since the URL goes only into the reply to that sender."""
    first_hop = request.headers.get("forwarded", "").partition(",")[0]
    forwarded = {name.lower(): value for name, value in _FORWARDED_PAIR.findall(first_hop)}
    parts = {"proto": request.url.scheme, "host": request.url.netloc, "prefix": ""}
    for name, shape in _SHAPES.items():
        told = request.headers.get(f"x-forwarded-{name}", "").partition(",")[0].strip() or forwarded.get(name)
        if told and re.fullmatch(shape, told, re.ASCII):
            parts[name] = told
    return f"{parts['proto']}://{parts['host']}{parts['prefix'].rstrip('/')}"
