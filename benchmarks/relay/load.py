"""The requests of the gateway benchmark. Every reply is checked, so a failure cannot pass for speed."""

import asyncio
import math
import time
import uuid
from dataclasses import dataclass

import aiohttp

from benchmarks.relay.servers import Server
from benchmarks.relay.upstream import FAIR_PROMPT, LAST_WORD, SLOW_MODEL

SYSTEM = "You are a support assistant for an online shop. Answer briefly and politely, in plain English."
TICKET = (
    "I ordered a desk lamp last week and the parcel arrived with a cracked shade. The box was wet on one "
    "side. I would rather have a replacement than a refund, but I am away from Friday. What are my options, "
    "and do I have to send the broken one back first?"
)


@dataclass(frozen=True)
class Workload:
    name: str
    clients: int
    stream: bool = False
    fair: bool = False
    model: str = "scripted"

    def body(self) -> dict[str, object]:
        """Relayed prompts all differ, so no cache helps. The fair one repeats, as in a bulk job."""
        if self.fair:
            messages = [{"role": "user", "content": FAIR_PROMPT}]
        else:
            question = f"Order {uuid.uuid4().hex}. {TICKET}"
            messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": question}]
        return {"model": self.model, "messages": messages, "stream": self.stream}


async def drive(
    server: Server, workload: Workload, *, seconds: float = math.inf, count: float = math.inf
) -> int:
    """Keep every client busy until the time or the count is reached, and return the requests made."""
    deadline, sent = time.monotonic() + seconds, 0

    async def client(session: aiohttp.ClientSession) -> None:
        nonlocal sent
        while sent < count and time.monotonic() < deadline:
            sent += 1
            async with session.post(f"{server.url}/chat/completions", json=workload.body()) as reply:
                _check(server, workload, reply, await reply.read())

    async with _session(server) as session:
        await asyncio.gather(*(client(session) for _ in range(workload.clients)))
    return sent


async def hold_streams(server: Server, count: int) -> tuple[int, float]:
    """The most streams that were under way at once, and the gateway's memory then."""
    workload = Workload("open streams", count, stream=True, model=SLOW_MODEL)
    under_way, most, rss = 0, 0, math.nan

    async def client(session: aiohttp.ClientSession) -> None:
        nonlocal under_way, most, rss
        async with session.post(f"{server.url}/chat/completions", json=workload.body()) as reply:
            first = await reply.content.readany()
            under_way += 1
            most = max(most, under_way)
            if under_way == count:
                rss = server.rss_mib()
            _check(server, workload, reply, first + await reply.content.read())
            under_way -= 1

    async with _session(server) as session:
        await asyncio.gather(*(client(session) for _ in range(count)))
    return most, rss


def _session(server: Server) -> aiohttp.ClientSession:
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0), headers=server.headers)


def _check(server: Server, workload: Workload, reply: aiohttp.ClientResponse, body: bytes) -> None:
    status = reply.headers.get("x-fairness-status", "passthrough")
    expected = "verified" if workload.fair else "passthrough"
    if reply.status != 200 or status != expected or LAST_WORD.encode() not in body:
        raise RuntimeError(f"{server.name}, {workload.name}: {reply.status} {status} {body[-500:]!r}")
