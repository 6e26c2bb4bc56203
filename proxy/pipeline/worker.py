"""The monitor's process: answers its parent until its input closes."""

import gc
import logging
import os
import signal
import sys
from contextlib import suppress
from queue import SimpleQueue
from typing import IO

from proxy import logs
from proxy.alerts.break_log import BreakLog
from proxy.metrics.tally import Tally
from proxy.pipeline import warming
from proxy.pipeline.channel import Done, MonitorUnavailable, Question, Ready, Start, Work, receive, send
from proxy.pipeline.pipeline import Pipeline
from proxy.store.faults import StoreUnavailable
from rolepacks.errors import InputError

log = logging.getLogger("proxy.pipeline.worker")


def serve(requests: IO[bytes], answers: IO[bytes]) -> None:
    counted: SimpleQueue[Tally] = SimpleQueue()
    start: Start = receive(requests)
    try:
        pipeline = Pipeline(start.settings, counted.put, supervised=True)
    except InputError as error:
        return send(answers, error)
    if start.logs_breaks:
        pipeline.listeners.append(BreakLog(start.settings.public_url).send)
        pipeline.roles.logs_coverage = True
    warm_up = warming.steps(pipeline.catalogue)
    next(warm_up)
    gc.freeze()  # What was loaded stays; the collector need not walk it again.
    if sys.platform != "win32" and not pipeline.guarding:
        os.nice(5)  # On a busy machine the relay goes first, unless replies are waiting for us.
    with pipeline:
        send(answers, Ready(tuple(pipeline.catalogue.rulebooks), pipeline.guarding, pipeline.store.fault))
        while True:
            work: Work = receive(requests)
            gc.disable()  # A batch's objects all die together, so collecting in the middle of one finds nothing.
            pipeline.process(work.captures)
            gc.enable()
            answered = [_answer(question, pipeline) for question in work.questions]
            pipeline.keep_house()
            tallies = [counted.get() for _ in range(counted.qsize())]
            state = pipeline.guarding, pipeline.postponed, pipeline.backlog.bytes, pipeline.store.fault
            send(answers, Done(tallies, answered, *state))
            if work.captures:
                warm_up = iter(())
            elif not work.questions:
                next(warm_up, None)


def _answer(question: Question, pipeline: Pipeline) -> object:
    try:
        return question(pipeline)
    except StoreUnavailable:  # Already logged.
        return MonitorUnavailable()
    except Exception:
        log.exception("The monitor could not answer a question.")
        return MonitorUnavailable()


def main() -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # systemd sends it to us both, and replies are still under way.
    logs.configure()
    channel = os.dup(sys.stdout.fileno())
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # A stray print must not corrupt the channel.
    with suppress(EOFError, BrokenPipeError), os.fdopen(channel, "wb") as answers:  # The parent has finished, or died.
        serve(sys.stdin.buffer, answers)


if __name__ == "__main__":
    main()
