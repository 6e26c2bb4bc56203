"""The relay that one would write first: a FastAPI route and stock httpx. It checks nothing."""

import sys

import httpx
import uvicorn
from fastapi import FastAPI, Request
from fastapi.responses import StreamingResponse
from starlette.background import BackgroundTask


def build(upstream: str) -> FastAPI:
    app = FastAPI()
    client = httpx.AsyncClient(base_url=upstream, timeout=600, trust_env=False)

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
        build(sys.argv[2]),
        port=int(sys.argv[1]),
        log_level="warning",
        timeout_keep_alive=600,
    )
