"""A worker whose commits check no digest. The fault run must fail with it, or it proves nothing."""

from deskgym_cli.main import main
from deskgym_workers import redis_store

if __name__ == "__main__":
    fenced = redis_store._source
    redis_store._source = lambda *script: fenced(*script).replace(b"ipairs(plan.fences)", b"ipairs({})")
    main()
