import pytest

from tests.rig.processes import Daemon
from tests.web.rig import chromium, site_of


@pytest.fixture(scope="module")
def browser():
    """Playwright holds the thread's event loop, so it must stop before another module's async tests."""
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    daemon = Daemon(tmp_path_factory.mktemp("web") / "log", ["serve", "--port", 0, "--show-solver"], {})
    try:
        yield site_of(daemon)
    finally:
        daemon.stop()


@pytest.fixture
def new_page(browser):
    """Opens pages, and fails the test on any uncaught error or breach of the content policy in them."""
    contexts, errors = [], []

    def open_page(**settings):
        contexts.append(browser.new_context(**{"viewport": {"width": 1440, "height": 900}, **settings}))
        page = contexts[-1].new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: errors.append(error.stack or error.message))
        page.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page()
