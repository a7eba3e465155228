"""A scripted judge that takes two seconds. It stands in for a model's latency, never for its scores.

It speaks only as much HTTP as a worker needs: a real judge would not run on the cores being measured, so
this one should take as little of them as it can.
"""

import asyncio
import json
import re
import sys
from contextlib import closing, suppress

import uvloop

SECONDS = 2
_BODY = json.dumps({"choices": [{"message": {"content": '{"score": 10}'}}]}).encode()
_RESPONSE = b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%b" % (len(_BODY), _BODY)
_LENGTH = re.compile(rb"Content-Length: (\d+)")


async def _answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with closing(writer), suppress(asyncio.IncompleteReadError, ConnectionError):
        while length := _LENGTH.search(await reader.readuntil(b"\r\n\r\n")):
            await reader.readexactly(int(length[1]))
            await asyncio.sleep(SECONDS)
            writer.write(_RESPONSE)


async def _serve(port: int) -> None:
    server = await asyncio.start_server(_answer, "127.0.0.1", port, backlog=2048)
    print("listening", flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    uvloop.run(_serve(int(sys.argv[1])))
