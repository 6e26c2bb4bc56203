"""Refuses what the API would otherwise ignore: a misspelt filter must not read as "everything"."""

from fastapi import HTTPException, Request


async def refuse_unknown(request: Request) -> None:
    """A FastAPI dependency."""
    known = [field.alias for field in request.scope["route"].dependant.query_params]
    for name in request.query_params:
        if name not in known:
            advice = f"Use one of: {', '.join(known)}." if known else "This route takes none."
            raise HTTPException(400, f"Unknown parameter {name!r}. {advice}")
        if len(request.query_params.getlist(name)) > 1:
            raise HTTPException(400, f"{name}: given more than once. Make one request for each value.")
