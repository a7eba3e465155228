"""A gateway that prefers other workers than its peer does, as one with a stale roster would.

Gateways that agree send rival steps to one worker, which takes them in turn, and the fence is never tried.
"""

from deskgym_cli.main import main
from deskgym_service import routing

if __name__ == "__main__":
    agreed = routing._worker_for
    routing._worker_for = lambda bucket, roster: agreed(bucket + 1, roster)
    main()
