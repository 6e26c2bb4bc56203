"""A checker's process: reads and checks the captures that the monitor hands it. It stores nothing."""

import gc

from proxy.catalogue.catalogue import Catalogue
from proxy.local_model.model import unloaded_model
from proxy.pipeline.checking import Checker
from proxy.pipeline.reading import Reader
from proxy.pipeline.tagging import Tagging
from proxy.processes import checker_pool  # noqa: F401  It says how a rulebook is pickled.
from proxy.processes.child import Pipe, pipe_to_parent
from proxy.processes.messages import Check, Start
from proxy.processes.warm_up import warm_up_steps


def serve(pipe: Pipe) -> None:
    start: Start = pipe.recv()
    if model := unloaded_model(start.settings):
        model.load_for_server()
    reader = Reader(Catalogue((), None), start.settings.skip_patterns, only_replies=start.replaying)
    checker = Checker(reader, Tagging(model, patient=start.replaying))
    next(warm_up_steps(reader.catalogue))
    gc.freeze()
    pipe.send(True)
    while True:
        work: Check = pipe.recv()
        reader.catalogue = work.catalogue or reader.catalogue
        reader.catalogue.local_model = model
        checker.tagging.batch_deadline = work.deadline
        calls = checker.check(work.captures)
        # Two checkers could give one id to two new characters of one name, so the monitor reads these captures again.
        pipe.send(None if reader.catalogue.identities.unstored else calls)


if __name__ == "__main__":
    with pipe_to_parent() as parent:
        serve(parent)
