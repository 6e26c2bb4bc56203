"""The monitor's process: answers its parent until its input closes."""

import gc
import logging
import os
import pickle
import sys
from collections.abc import Iterator
from queue import SimpleQueue
from typing import Any, BinaryIO

from proxy import logs
from proxy.metrics.tally import Tally
from proxy.pipeline import warming
from proxy.pipeline.channel import LENGTH, Done, MonitorUnavailable, Question, Ready, frame
from proxy.pipeline.pipeline import Pipeline
from rolepacks.errors import InputError

log = logging.getLogger("proxy.pipeline.worker")


def serve(requests: Iterator[Any]) -> Iterator[object]:
    """Yield an answer for each request."""
    settings = next(requests, None)
    if settings is None:
        return
    counted: SimpleQueue[Tally] = SimpleQueue()
    try:
        pipeline = Pipeline(settings, counted.put)
    except InputError as error:
        yield error
        return
    gc.freeze()  # What was loaded stays; the collector need not walk it again.
    with pipeline:
        yield Ready(tuple(pipeline.catalogue.rulebooks), pipeline.guarding)
        warm_up = warming.steps(pipeline.catalogue)
        next(warm_up)
        for work in requests:
            pipeline.process(work.captures)
            answers = [_answer(question, pipeline) for question in work.questions]
            pipeline.keep_house()
            if work.captures:
                warm_up = iter(())
            yield Done([counted.get() for _ in range(counted.qsize())], answers, pipeline.guarding, pipeline.postponed)
            next(warm_up, None)


def _answer(question: Question, pipeline: Pipeline) -> object:
    try:
        return question(pipeline)
    except Exception:
        log.exception("The monitor could not answer a question.")
        return MonitorUnavailable()


def _read(stream: BinaryIO) -> Iterator[Any]:
    while len(header := stream.read(LENGTH.size)) == LENGTH.size:
        (length,) = LENGTH.unpack(header)
        if len(body := stream.read(length)) < length:
            return
        yield pickle.loads(body)


def main() -> None:
    if sys.platform != "win32":
        os.nice(10)  # On a busy machine the relay goes first.
    logs.configure()
    channel = os.dup(sys.stdout.fileno())
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # A stray print must not corrupt the channel.
    try:
        with os.fdopen(channel, "wb") as answers:
            for answer in serve(_read(sys.stdin.buffer)):
                answers.write(frame(answer))
                answers.flush()
    except BrokenPipeError:
        pass  # The parent is gone, and all that it sent is stored.


if __name__ == "__main__":
    main()
