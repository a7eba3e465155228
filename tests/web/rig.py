"""Real Chromium, and the page as a person uses it."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from functools import cache
from importlib import import_module

from deskgym_tasks.catalog import Catalog
from deskgym_workers.engine import Game
from tests.rig.processes import peer

MARKUP = "<img src=x onerror=\"document.title='run'\"><b id=smuggled>bold</b> &amp; </p><script>1</script>"
_LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


@cache
def playwright():
    """Playwright has an environment of its own, made with this Python, so it can be imported from there."""
    sys.path.append(str(next(peer("browser").parent.glob("lib/python*/site-packages"))))
    api = import_module("playwright.sync_api")
    api.expect.set_options(timeout=60_000)
    return api


def expect(subject):
    return playwright().expect(subject)


def _find_chromium():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


@contextmanager
def chromium():
    if not _find_chromium():
        apt = [*["sudo"] * (os.geteuid() != 0), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        subprocess.run([*apt, "update"], check=True)
        subprocess.run([*apt, "install", "-y", "--no-install-recommends", "chromium"], check=True)
    with playwright().sync_playwright() as driver:
        flags = ["--disable-gpu", "--disable-quic", _LOOPBACK_ONLY]
        yield driver.chromium.launch(executable_path=_find_chromium(), args=flags)


def site_of(daemon):
    return daemon.url.replace("ws://", "http://")


@cache
def _catalog():
    return Catalog.installed()


def game(task_id, seed):
    task = _catalog().pick(task_id, seed)
    return Game(task, task.scenario("train", seed))


def solution(task_id, seed):
    played = game(task_id, seed)
    return played.task.solve(played.scenario)


def history(played, actions):
    """An episode as the page's views take it."""
    opening, results, *_ = played.play(actions)
    steps = [
        {"action": action, "observation": result.observation, "reward": result.reward, "score": result.score}
        for action, result in zip(actions, results, strict=False)
    ]
    return {"observation": opening.observation, "steps": steps}


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def overflows(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


class Player:
    """The Play page."""

    def __init__(self, page, site, task=None, seed=0):
        self.page = page
        self.root = page.locator(".play")
        self.steps = self.root.locator(".step:not(.brief)")
        self.score = self.root.get_by_label("Score so far")
        self.notice = self.root.get_by_role("alert")
        page.goto(f"{site}/web#play?task={task}&seed={seed}" if task else f"{site}/web")
        self.settle()

    def settle(self):
        expect(self.root).to_have_attribute("aria-busy", "false")

    def press(self, name):
        press(self.root, name)
        self.settle()

    def start(self, task, seed):
        family, tier = task.split("/")
        setup = self.root.get_by_role("form", name="Setup")
        setup.get_by_role("combobox", name="Task").select_option(family)
        setup.get_by_role("combobox", name="Tier").select_option(label=tier)
        setup.get_by_role("textbox", name="Seed").fill(str(seed))
        self.press("Start")

    def fill(self, action):
        form = self.root.locator(".side form")
        form.locator(f'label:has([name=tool][value="{action["tool"]}"])').click()
        for name, value in action["arguments"].items():
            control, text = form.locator(f'.field [name="{name}"]'), value
            if not isinstance(value, str):
                text = json.dumps(value)
            is_choice = control.evaluate("control => control.tagName") == "SELECT"
            (control.select_option if is_choice else control.fill)(text)

    def move(self, *actions):
        for action in actions:
            self.fill(action)
            self.root.locator(".side .primary").click()
            self.settle()
