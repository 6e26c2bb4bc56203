"""The monitor's process: runs the pipeline and its listeners, and answers its parent until the pipe closes."""

import gc
import logging
import os
import sys
from contextlib import ExitStack, closing
from queue import SimpleQueue
from typing import Any, TypeVar

from proxy.exporters.break_log import BreakLog
from proxy.exporters.otel_settings import otel_listener
from proxy.metrics.batch import MetricBatch
from proxy.pipeline.answers import answer
from proxy.pipeline.events import ReplyRecorded
from proxy.pipeline.pipeline import Pipeline
from proxy.pipeline.queries import Query
from proxy.processes.checker_pool import CheckerPool
from proxy.processes.child import Pipe, pipe_to_parent
from proxy.processes.messages import Done, MonitorUnavailable, Ready, Start, Work
from proxy.processes.warm_up import warm_up_steps
from proxy.store.errors import StoreUnavailable
from rolepacks.errors import InputError

Item = TypeVar("Item")
log = logging.getLogger("proxy.processes.monitor")


def serve(pipe: Pipe, stack: ExitStack) -> None:
    counted: SimpleQueue[MetricBatch] = SimpleQueue()
    events: SimpleQueue[ReplyRecorded] = SimpleQueue()
    start: Start = pipe.recv()
    try:
        pipeline = Pipeline(start.settings, counted.put, supervised=True, only_replies=start.replaying)
    except InputError as error:
        pipe.send(error)
        return
    pipeline.check = stack.enter_context(closing(CheckerPool(pipeline.checker, start))).check
    if start.replaying:
        pipeline.listeners.append(events.put)
    if start.logs_breaks:
        pipeline.listeners.append(BreakLog(start.settings.public_url))
        pipeline.roles.logs_coverage = True
    if start.settings.webhook_url:
        from proxy.exporters.webhook import Webhook  # An HTTP client is memory that only alerts need.

        stack.enter_context(closing(Webhook(start.settings, pipeline)))
    if not start.replaying and (otel := otel_listener(counted.put)):
        pipeline.listeners.append(stack.enter_context(closing(otel)))
    warm_up = warm_up_steps(pipeline.catalogue)
    if pipeline.guarding or pipeline.store.shared:  # The guard and other replicas wait only briefly for a first reply.
        next(warm_up)
    if sys.platform != "win32" and not pipeline.guarding:
        os.nice(5)  # On a busy machine the relay goes first, unless replies are waiting for us.
    gc.freeze()  # What was loaded stays; the collector need not walk it again.
    stack.enter_context(pipeline)
    pipe.send(Ready(tuple(pipeline.catalogue.rulebooks), pipeline.guarding, pipeline.store.fault))
    while True:
        work: Work = pipe.recv()
        gc.disable()  # A batch's objects all die together, so collecting in the middle of one finds nothing.
        pipeline.process(work.captures)
        gc.enable()
        answers = [_answer(query, pipeline) for query in work.queries]
        pipeline.run_maintenance()
        state = pipeline.guarding, pipeline.postponed, pipeline.backlog.bytes, pipeline.store.fault
        pipe.send(Done(_drain(counted), _drain(events), answers, *state))
        if work.captures:
            warm_up = iter(())
        elif not work.queries:
            next(warm_up, None)


def _drain(queue: SimpleQueue[Item]) -> list[Item]:
    return [queue.get() for _ in range(queue.qsize())]


def _answer(query: Query[Any], pipeline: Pipeline) -> object:
    try:
        return answer(query, pipeline)
    except StoreUnavailable:  # Already logged.
        return MonitorUnavailable()
    except Exception:
        log.exception("The monitor could not answer a query.")
        return MonitorUnavailable()


if __name__ == "__main__":
    with pipe_to_parent() as parent, ExitStack() as resources:
        serve(parent, resources)
