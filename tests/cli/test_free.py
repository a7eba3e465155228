import subprocess
import sys

import pytest

from deskgym.errors import BadOption, Unauthorized, Unavailable
from deskgym_cli import free
from deskgym_workers.memory_store import MemoryStore
from tests.rig.manual import examples, shell
from tests.rig.processes import free_port
from tests.rig.service import serving

TOKEN = "a-token-for-this-test"
TRAINER = """
import asyncio, os, signal, sys, deskgym

async def main():
    async with deskgym.connect(sys.argv[1]) as gym:
        batch = await gym.reset_batch("triage/easy", range(3))
        os.kill(os.getpid(), signal.SIGKILL)

asyncio.run(main())
"""


@pytest.mark.slow
def test_command_in_the_manual_frees_a_killed_trainers_episodes(launch, tmp_path):
    url = launch("serve", "--port", 0).url
    subprocess.run([sys.executable, "-c", TRAINER, url], timeout=120)
    [command] = examples("docs/operations.md", "sh")
    command = command.replace("http://127.0.0.1:8000", url).strip()
    assert shell(f"{command}\n{command} --idle 0", tmp_path).splitlines() == [
        "Freed 0 episodes. 3 more were used in the last 300 s, and are kept.",
        "Freed 3 episodes.",
    ]


async def test_token_goes_in_the_url_or_beside_it_and_a_mistake_is_named():
    async with serving([MemoryStore()], tokens=[TOKEN]) as url:
        with_token = url.replace("//", f"//user:{TOKEN}@")
        assert await free._ask(url, TOKEN, 0) == await free._ask(with_token, None, 0) == free.Freed(0, 0)
        for wrong, error in [
            (url, Unauthorized),
            (f"127.0.0.1:{free_port()}", Unavailable),
            (f"http://user:{TOKEN}@127.0.0.1:port", BadOption),
        ]:
            with pytest.raises(error) as raised:
                await free._ask(wrong, None, 0)
            assert TOKEN not in str(raised.value)
