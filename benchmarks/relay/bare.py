"""The floor: FastAPI and aiohttp relaying bytes, with no keys, parsing or logs. Arguments: port, upstream."""

import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp
import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.responses import StreamingResponse


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    connector, headers = aiohttp.TCPConnector(limit=0), {"content-type": "application/json"}
    async with aiohttp.ClientSession(connector=connector, headers=headers) as app.state.session:
        yield


app = FastAPI(lifespan=lifespan)


@app.post("/v1/chat/completions")
async def relay(request: Request) -> Response:
    reply = await app.state.session.post(f"{sys.argv[2]}/chat/completions", data=await request.body())
    if reply.content_type == "text/event-stream":
        return StreamingResponse(reply.content.iter_any(), reply.status, media_type=reply.content_type)
    return Response(await reply.read(), reply.status, media_type=reply.content_type)


if __name__ == "__main__":
    uvicorn.run(app, host="127.0.0.1", port=int(sys.argv[1]), log_level="warning")
