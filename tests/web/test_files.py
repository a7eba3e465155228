"""What the gateway serves at /web."""

import re
from urllib.request import urlopen

from tests.rig.processes import ROOT

STATIC = ROOT / "service/deskgym_service/web/static"


def test_the_page_is_served_under_a_policy_that_allows_only_its_own_files(site):
    with urlopen(f"{site}/web") as page, urlopen(f"{site}/web/main.js") as script:
        assert (page.url, page.read()) == (f"{site}/web/", (STATIC / "index.html").read_bytes())
        assert script.headers.get_content_type() == "text/javascript"
        policy = dict(rule.split(" ", 1) for rule in page.headers["Content-Security-Policy"].split("; "))
    assert (policy["default-src"], policy["script-src"], policy["connect-src"]) == ("'none'", *["'self'"] * 2)
    assert set(policy.values()) == {"'none'", "'self'", "'script'"}


def test_the_services_own_address_leads_to_the_page(site):
    with urlopen(site) as page:
        assert page.url == f"{site}/web/"


def test_every_file_that_is_named_exists_and_every_file_is_named():
    files = {path for path in STATIC.rglob("*") if path.is_file()}
    named = {
        (path.parent / name).resolve()
        for path in files
        for name in re.findall(r'(?:from |src=|href=)"([\w./:]+\.(?:js|css|svg))"', path.read_text())
    }
    assert named == files - {STATIC / "index.html"}
