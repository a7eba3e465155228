"""Ids are chosen by the caller, so that an `Open` sent twice makes no twin."""

import itertools
import secrets

from deskgym.protocol import KIN_CHARACTERS, Setup

_KIN_RUN = 64
_made = itertools.count()
_salt = secrets.token_hex(8)  # An agent may see an id, and must learn nothing of the seed from it.


def new_episode_id(setup: Setup) -> str:
    """A group's ids end alike, so that one worker serves them and generates their scenario once.

    The ending changes every so often, so that thousands of episodes on one seed still use every worker.
    """
    kin = hash((_salt, next(_made) // _KIN_RUN, setup.task, str(setup.seed))) % 16**KIN_CHARACTERS
    return f"{secrets.token_hex(16)[KIN_CHARACTERS:]}{kin:0{KIN_CHARACTERS}x}"
