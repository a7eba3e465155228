"""The page's own client of the native protocol, in the browser."""

import pytest

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]  # The first use installs the browser.

PLAY_AND_FORK = """async () => {
    const { Connection } = await import("./service/connection.js");
    const { Episode } = await import("./service/episode.js");
    const connection = new Connection(() => {});
    const episode = await Episode.open(connection, { task: "emailops/hard", seed: "0" });
    await episode.step("not JSON");
    while (!episode.last.result.done) await episode.step(JSON.stringify({ tool: "x".repeat(131_061) }));
    const fork = await Episode.open(connection, episode.setup, episode.moves, episode.last.digest);
    return [fork.moves.flat(2).join("").length, fork.turns.length, fork.history.steps[0].action.start];
}"""


def test_page_forks_a_record_that_is_longer_than_a_frame(page, site):
    page.goto(f"{site}/web#inspect")
    characters, turns, first = page.evaluate(PLAY_AND_FORK)
    assert characters > 8 * 2**20
    assert (turns, first) == (66, "not JSON")
