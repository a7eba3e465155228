"""A worker without the safeguard that its first argument names. The run must fail, or it proves nothing."""

import sys

from deskgym_cli.main import main
from deskgym_workers import redis_store


def _drop_from_scripts(check: bytes, nothing: bytes) -> None:
    source = redis_store._source
    redis_store._source = lambda *script: source(*script).replace(check, nothing)


if __name__ == "__main__":
    if sys.argv.pop(1) == "fence":
        _drop_from_scripts(b"ipairs(plan.fences)", b"ipairs({})")
    else:
        _drop_from_scripts(b"is_current or plan.in_any_history", b"true")
        claim = redis_store._claim
        redis_store._claim = lambda *entry, **more: claim(*entry, **more)._replace(history="0" * 16)
    main()
