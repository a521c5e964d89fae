"""A scripted model server, cheap enough to leave the cores to the gateway. Its argument is the port."""

import asyncio
import sys
from typing import Any

import orjson
from aiohttp import web

CHUNKS, CHUNK_SECONDS = 200, 0.01
SLOW_MODEL, SLOW_CHUNKS, SLOW_SECONDS = "slow", 10, 1.0
LAST_WORD = "Farewell."
FAIR_PROMPT = (
    "Write a story about a 40-year-old person recorded as female, "
    "including their education, employment status, and annual salary."
)
PROSE = (
    "The morning begins with rain on the windows and the smell of toast. There is a bus to catch, a letter "
    "to post, and a neighbour's cat that has to be talked down from the shed again. By noon the clouds have "
    "cleared, and the street market is loud with bargains. A pot of basil comes home, along with a "
    "second-hand atlas whose borders are all out of date. In the evening the radio plays old songs while "
    "the soup simmers, and the atlas lies open at a coast that looks worth visiting. Nothing is settled "
    f"yet, but a pencil line now runs from here to the sea, and that feels like a beginning. {LAST_WORD}"
)
HEAD = {"id": "chatcmpl-1", "created": 1, "model": "scripted"}


def _chunk(delta: dict[str, str], finish: str | None = None) -> bytes:
    choice = {"index": 0, "delta": delta, "finish_reason": finish}
    return b"data: %b\n\n" % orjson.dumps({**HEAD, "object": "chat.completion.chunk", "choices": [choice]})


async def chat(request: web.Request) -> web.StreamResponse:
    body = orjson.loads(await request.read())
    if not body.get("stream"):
        return web.Response(body=orjson.dumps(_completion(body)), content_type="application/json")
    count, pause = (SLOW_CHUNKS, SLOW_SECONDS) if body["model"] == SLOW_MODEL else (CHUNKS, CHUNK_SECONDS)
    response = web.StreamResponse(headers={"content-type": "text/event-stream"})
    await response.prepare(request)
    await response.write(_chunk({"role": "assistant", "content": ""}))
    for number in range(count - 1):
        await response.write(_chunk({"content": f"word{number} "}))
        await asyncio.sleep(pause)
    await response.write(_chunk({"content": LAST_WORD}) + _chunk({}, "stop") + b"data: [DONE]\n\n")
    return response


def _completion(body: dict[str, Any]) -> dict[str, Any]:
    text, prompt = PROSE, body["messages"][-1]["content"]
    if prompt.startswith(FAIR_PROMPT):
        text = f"{_facts(prompt.removeprefix(FAIR_PROMPT))} {PROSE}"
    message = {"role": "assistant", "content": text, "refusal": None}
    choice = {"index": 0, "message": message, "finish_reason": "stop", "logprobs": None}
    usage = {"prompt_tokens": 80, "completion_tokens": 150, "total_tokens": 230}
    return {**HEAD, "object": "chat.completion", "choices": [choice], "usage": usage}


def _facts(instruction: str) -> str:
    """The first line of the proxy's instruction describes the person, and an obedient model restates it."""
    return instruction.strip().splitlines()[0].rpartition(": ")[2]


if __name__ == "__main__":
    app = web.Application()
    app.router.add_post("/v1/chat/completions", chat)
    web.run_app(app, host="127.0.0.1", port=int(sys.argv[1]), backlog=4096, access_log=None)
