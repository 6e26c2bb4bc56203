"""A page's errors are pages. Those of the API stay JSON."""

from fastapi import FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.exception_handlers import http_exception_handler, request_validation_exception_handler
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from proxy.processes.monitor import Monitor
from proxy.store.errors import StoreUnavailable
from proxy.web.pages.responses import page


def install(app: FastAPI, monitor: Monitor) -> None:
    @app.exception_handler(HTTPException)
    async def refused(request: Request, error: HTTPException) -> Response:
        if not _wants_page(request):
            return await http_exception_handler(request, error)
        values = {"status": error.status_code, "detail": error.detail}
        response = await run_in_threadpool(page, request, "error.html", values, error.status_code)
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        if not _wants_page(request):
            return await request_validation_exception_handler(request, error)
        faults = (f"{fault['loc'][-1]}: {fault['msg']}." for fault in error.errors())
        return await refused(request, HTTPException(422, " ".join(faults)))

    @app.exception_handler(StoreUnavailable)
    async def store_is_down(request: Request, error: StoreUnavailable) -> Response:
        # The monitor knows more: to one query, a removed file is only a file that does not open.
        return await refused(request, HTTPException(503, (monitor.store_fault or error.fault).advice))

    @app.exception_handler(Exception)
    async def failed(request: Request, _error: Exception) -> Response:
        """Starlette raises the error again afterwards, which logs it."""
        return await refused(request, HTTPException(500, "The proxy's log has the cause."))


def _wants_page(request: Request) -> bool:
    """An app whose base URL lacks `/v1` also lands here, on no route, and reads JSON."""
    routed = "route" in request.scope
    return not request.url.path.startswith("/api/") and (routed or "text/html" in request.headers.get("accept", ""))
