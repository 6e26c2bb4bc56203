"""The relay that one would write first: a FastAPI route and stock httpx. It checks nothing."""

import sys

import httpx
import uvicorn
from fastapi import FastAPI, Request
from fastapi.responses import StreamingResponse
from starlette.background import BackgroundTask


def build(upstream: str, *, tuned: bool) -> FastAPI:
    app = FastAPI()
    # httpx's own limits are 100 and 20, so it queues 500 streams and reconnects often under 50 clients.
    limits = httpx.Limits(max_connections=1000 if tuned else 100, max_keepalive_connections=100 if tuned else 20)
    client = httpx.AsyncClient(base_url=upstream, timeout=600, limits=limits, trust_env=False)

    @app.post("/v1/{path:path}")
    async def relay(path: str, request: Request) -> StreamingResponse:
        headers = {"content-type": request.headers["content-type"]}
        outgoing = client.build_request("POST", path, content=await request.body(), headers=headers)
        response = await client.send(outgoing, stream=True)
        kind = response.headers["content-type"]
        return StreamingResponse(
            response.aiter_raw(), response.status_code, None, kind, BackgroundTask(response.aclose)
        )

    return app


if __name__ == "__main__":
    uvicorn.run(
        build(sys.argv[2], tuned="--tuned" in sys.argv),
        port=int(sys.argv[1]),
        log_level="warning",
        timeout_keep_alive=600,
    )
