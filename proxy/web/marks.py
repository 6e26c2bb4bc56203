"""`PUT` and `DELETE /api/replies/{id}/findings/{rule}/mark`."""

from fastapi import APIRouter, HTTPException
from pydantic import StrictBool

from proxy.store import marks
from proxy.store.database import Store
from rolepacks.schema import Strict

_PATH = "/api/replies/{reply_id}/findings/{rule_id:path}/mark"


class Marking(Strict):
    right: StrictBool


def router(store: Store) -> APIRouter:
    routes = APIRouter()

    @routes.put(_PATH)
    def put_mark(reply_id: str, rule_id: str, marking: Marking) -> marks.Mark:
        mark = store.write(lambda transaction: marks.put(transaction.connection, reply_id, rule_id, marking.right))
        if mark is None:
            raise HTTPException(404, "No such finding. Its reply may have been deleted, or may not have been judged.")
        return mark

    @routes.delete(_PATH, status_code=204)
    def delete_mark(reply_id: str, rule_id: str) -> None:
        store.write(lambda transaction: marks.remove(transaction.connection, reply_id, rule_id))

    return routes
