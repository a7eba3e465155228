"""Working out the answers to a job's calls, on freshly loaded episodes."""

import logging
from collections.abc import Callable, Iterable

from msgspec import DecodeError, Raw, msgpack

from deskgym.errors import BadRequest, DeskgymError, ServiceError
from deskgym.protocol import Operation, Reply, refusal
from deskgym_workers.engine import NeedsModels
from deskgym_workers.games import Games
from deskgym_workers.jobs import RoutedCall
from deskgym_workers.store import Store
from deskgym_workers.transaction import NotLoaded, Transaction

logger = logging.getLogger(__name__)
_decode_operation = msgpack.Decoder(Operation).decode


def read_operation(call: RoutedCall) -> Operation | BadRequest:
    try:
        operation: Operation = _decode_operation(call.operation)
    except (DecodeError, UnicodeDecodeError, RecursionError, TypeError) as error:
        return BadRequest(f"the operation cannot be read: {str(error)[:200]}")
    return operation


async def begin(store: Store, games: Games, keys: Iterable[str]) -> Transaction:
    transaction = Transaction(games)
    await _load(store, transaction, list(keys))
    return transaction


async def answer(
    store: Store, transaction: Transaction, call_id: int, apply: Callable[[], bytes]
) -> Reply | NeedsModels:
    """Whatever goes wrong with one call becomes that call's reply, and no other call notices."""
    while True:
        try:
            return Reply(call_id, None, Raw(apply()))
        except NotLoaded as missing:  # A user's scenario, known only once its episode has been read.
            await _load(store, transaction, [missing.key])
        except NeedsModels as needs:
            return needs
        except DeskgymError as error:
            return refusal(call_id, error)
        except Exception as error:
            logger.exception("a call failed")
            # Only the type: the message of a grader's bug could hold the answer.
            return refusal(call_id, ServiceError(f"{type(error).__name__} in the worker; see its log"))


async def _load(store: Store, transaction: Transaction, keys: list[str]) -> None:
    transaction.loaded.update(zip(keys, await store.load(keys), strict=True))
