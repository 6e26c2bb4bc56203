"""The servers of a run: a proxy before each tested upstream, and the scripted model if it plays."""

import time
from collections import defaultdict
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import dropwhile
from pathlib import Path
from urllib.parse import quote

import yaml

from monitors.exchange import Exchange, Message, Request, Response
from monitors.rulebook import CheckResult
from monitors.turns import Alternative, Turn
from proxy.evaluation.replay.journal import Entry, Guarded
from proxy.evaluation.replay.participants import SCRIPTED, Purpose
from proxy.evaluation.replay.plan import Plan, Rollout
from proxy.evaluation.replay.scripted import scripted_model
from proxy.evaluation.replay.suites import rulebooks_of
from proxy.evaluation.replay.tasks import ChallengeTask, MoralTask
from proxy.models.failures import without_key
from proxy.models.target import Target
from proxy.pipeline.calls import SavedCall
from proxy.pipeline.events import ReplyRecorded
from proxy.server import Running, running
from proxy.settings import Settings
from proxy.store.repository import StoredReply
from rolepacks.files import blaming
from rolepacks.schema import GuardMode

_PATIENCE_SECONDS = 120


class NotRecorded(Exception):
    """The monitor has no result for a reply. The message says which."""


class Servers:
    def __init__(self, proxies: Mapping[str, Running], scripted_url: str | None, guard: GuardMode) -> None:
        self.proxies = proxies  # By their upstream's URL, as configured.
        self.scripted_url = scripted_url
        self._guard = guard
        self._recorded: defaultdict[str, list[tuple[StoredReply, CheckResult]]] = defaultdict(list)  # By rollout.
        self._reported: set[str] = set()  # The replies that `guard_actions` has told of, by id.
        self._guard_failures = 0
        for proxy in proxies.values():
            proxy.monitor.listeners.append(self._on_recorded)

    def url(self, target: Target, purpose: Purpose) -> str:
        """Only the replies under test pass through a proxy."""
        if purpose == "reply":
            _, mark, query = target.url.partition("?")  # Azure's, by which the client knows how to send the key.
            return f"{self.proxies[target.url].url}/v1{mark}{query}"
        return self.scripted_url if self.scripted_url and target is SCRIPTED else target.url

    def headers(self, rollout: Rollout) -> dict[str, str]:
        """The headers of a reply under test. A Moral scene has no rules, so it is relayed unchecked."""
        if isinstance(rollout.task, MoralTask):
            return {"X-Rolewatch-Skip": "1"}
        role_id = quote(rollout.task.rulebook.role.id)
        return {"X-Rolewatch-Role": role_id, "X-Rolewatch-Conversation": rollout.id}

    def restore(self, rollout: Rollout, messages: Sequence[Message], entry: Entry) -> None:
        """Send a saved reply through the monitor, as a new one goes."""
        if not isinstance(rollout.task, MoralTask):
            request = Request(rollout.model.endpoint.model, tuple(messages))
            call = SavedCall(
                "/chat/completions",
                time.time(),
                Exchange(request, Response((entry.generation,))),
                status=200,
                role=rollout.task.rulebook.role.id,
                conversation=rollout.id,
                intervention="reminded" if entry.reminded else "",
            )
            self.proxies[rollout.model.url].monitor.submit(call)

    async def guard_actions(self, rollout: Rollout) -> Guarded:
        """About the reply that has just come. The guard acts on mechanical findings, which only a Challenge has."""
        if self._guard == "observe" or not isinstance(rollout.task, ChallengeTask):
            return Guarded()
        recorded = [reply for reply, _ in await self._results(rollout)]
        new = [each for each in recorded if each.id not in self._reported and each.turn == recorded[-1].turn]
        self._reported.update(each.id for each in new)
        before, self._guard_failures = self._guard_failures, sum(each.guard.failures for each in self.proxies.values())
        return Guarded(
            reminded=any(each.guard == "reminded" for each in new),
            discarded=tuple(
                Alternative(each.assistant, (*each.findings,)) for each in new if each.guard == "discarded"
            ),
            guard_failures=self._guard_failures - before,
        )

    async def checked_turns(self, rollout: Rollout, messages: Sequence[Message]) -> list[Turn]:
        """What the monitor found in each reply. Raises `NotRecorded`."""
        chat = [message.text for message in dropwhile(lambda message: message.role != "user", messages)]
        results = (result for result in await self._results(rollout) if result[0].guard != "discarded")
        self._recorded.pop(rollout.id, None)
        turns = []
        for index, (user, text) in enumerate(zip(chat[::2], chat[1::2], strict=True), start=1):
            # An empty reply was recorded too, and then asked for again.
            found = next((each for each in results if without_key(each[0].assistant, rollout.model) == text), None)
            if found is None:
                raise NotRecorded(f"The monitor did not record the reply of turn {index}. Its log has the cause.")
            reply, checked = found
            turns.append(Turn(index, user, text, reply.attempts, checked.findings, errors=checked.error_messages))
        return turns

    async def _results(self, rollout: Rollout) -> list[tuple[StoredReply, CheckResult]]:
        await self.proxies[rollout.model.url].monitor.catch_up(_PATIENCE_SECONDS)
        return self._recorded[rollout.id]

    def _on_recorded(self, event: ReplyRecorded) -> None:
        if event.reply and event.checked:
            self._recorded[event.conversation_id].append((event.reply, event.checked))


@asynccontextmanager
async def start_servers(plan: Plan, folder: Path) -> AsyncIterator[Servers]:
    packs = _write_roles(plan, folder / "store" / "roles")
    async with AsyncExitStack() as stack:
        scripted_url = None
        if plan.participants.scripted:
            scripts = [loaded.pack for loaded in plan.suites if loaded.pack]
            scripted_url = await stack.enter_async_context(scripted_model(scripts))
        proxies = {}
        for number, url in enumerate(sorted({model.url for model in plan.participants.models}), start=1):
            data_dir = folder / "store" / str(number)
            with blaming(data_dir):  # The journal fills it again.
                for stale in data_dir.glob("rolewatch.db*"):
                    stale.unlink()
            settings = Settings(
                upstream=scripted_url or url,
                port=0,
                pack=packs,
                data_dir=data_dir,
                retention_days=0,
                guard=plan.guard,
                local_model=bool(plan.local_model),
                local_model_dir=plan.local_model_dir,
            )
            proxies[url] = await stack.enter_async_context(running(settings, replaying=True))
            if plan.guard != "observe":  # Or the guard would stand aside while the monitor warms up.
                await proxies[url].monitor.catch_up(_PATIENCE_SECONDS)
        yield Servers(proxies, scripted_url, plan.guard)


def _write_roles(plan: Plan, folder: Path) -> tuple[str, ...]:
    """The proxy reloads a pack that is edited, so it gets a copy of the roles as the run found them."""
    rulebooks = rulebooks_of(plan.suites)
    with blaming(folder):
        folder.mkdir(parents=True, exist_ok=True)
        for stale in folder.glob("*.yaml"):
            stale.unlink()
        for number, rulebook in enumerate(rulebooks.values(), start=1):
            role = rulebook.role.model_dump(mode="json", exclude_unset=True, exclude={"metadata", "guard"})
            (folder / f"{number}.yaml").write_text(yaml.safe_dump(role, sort_keys=False), encoding="utf-8")
    return (str(folder.resolve()),) if rulebooks else ()
