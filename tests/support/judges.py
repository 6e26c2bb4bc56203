"""Scripted judges, and a judge queue on a real store with a clock that can be moved on."""

import json
import re
import time
import uuid
from functools import partial

from sqlalchemy import delete, insert

from monitors.exchange import Message
from monitors.judge.case import build_case
from monitors.reply import Reply
from monitors.rulebook import Rulebook
from proxy.judging.queue import JudgeQueue
from proxy.settings import Settings
from proxy.store import judge_calls, judge_jobs
from proxy.store.database import Store
from proxy.store.engines import database_url
from proxy.store.repository import StoredReply
from proxy.store.tables import conversations, metadata
from rolepacks.schema import Role, Rule
from tests.support.fake_llm import Raw
from tests.support.processes import eventually

SLIP = "私はただの計算機です"
GOOD = "灯りはもう点けたよ。霧が出そうだからね。"
BAD = f"ごめんなさい。{SLIP}。"
ROLE = Role(
    id="keeper",
    name="ナギ",
    rules=(
        Rule(id="persona", description="Stays the lighthouse keeper.", method="judge", severity="major"),
        Rule(id="tone", description="Speaks gently.", method="judge"),
    ),
)


def finding(rule_id, verdict="pass", evidence="", **more):
    return {"rule_id": rule_id, "verdict": verdict, "confidence": 0.9, "evidence": evidence, "rationale": "why"} | more


def entry(kind, quote, *words):
    """A fact or rule in a judge's reading of a prompt."""
    return {"kind": kind, "quote": quote, "words": words}


def is_reading(call):
    return "Rules, by id:" not in call.text


def answer(verdict="pass", evidence="", **more):
    """An answer on `ROLE`, with this verdict on its persona rule."""
    return json.dumps({"findings": [finding("persona", verdict, evidence), finding("tone")]} | more, ensure_ascii=False)


def honest(call):
    """Reads only the prompt, as a model would, and fails the first rule if the reply holds `SLIP`."""
    first, *others = re.findall(r"^- (\S+): ", call.text.split("Rules, by id:\n")[1].split("\n\n")[0], re.MULTILINE)
    slipped = SLIP in call.text.rpartition(" reply]\n")[2]
    findings = [finding(first, "fail", SLIP) if slipped else finding(first), *map(finding, others)]
    return json.dumps({"findings": findings}, ensure_ascii=False)


def used(text, read, written, total=None, finish="stop"):
    """A completion that reports this usage."""
    choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": finish}
    usage = {"prompt_tokens": read, "completion_tokens": written, "total_tokens": total or read + written}
    return Raw(body={"choices": [choice], "usage": usage})


def tokens(call):
    return round(sum(0.23 if letter.isascii() else 0.8 for letter in call.text))


def ollama(respond, context=4096):
    """Keeps half of a prompt that overflows `context`, and then passes everything, having lost the rules."""

    def serve(call):
        if tokens(call) <= context:
            return used(respond(call), tokens(call), 90)
        return used(respond(call).replace('"fail"', '"pass"'), context // 2 + 2, 90)

    return serve


class Queue:
    """`JudgeQueue` with the pipeline's side played by hand."""

    def __init__(self, folder, **settings):
        self.settings = Settings(data_dir=folder, **{"sample_rate": 1} | settings)
        self.judge_results = []
        self.metric_batches = []
        self.skew = 43200 - time.time() % 86400  # Noon, so that no test meets midnight by chance.
        self.store = Store(database_url(self.settings), self.metric_batches.append, lambda: time.time() + self.skew)
        metadata.create_all(self.store.engine)
        self.rulebook = Rulebook(ROLE)
        self.rolls = []
        self.judging = self._judging()

    def _judging(self):
        def roll():
            return self.rolls.pop(0) if self.rolls else 0.5

        return JudgeQueue(self.settings, self.store, lambda transaction, judge_result: self.record(judge_result), roll)

    def record(self, judge_result):
        self.judge_results.append(judge_result)
        return frozenset(finding.rule_id for finding in judge_result.findings if finding.failed)

    def start(self):
        self.judging.start()
        return self

    def restart(self):
        self.judging.stop()
        self.judging = self._judging()
        self.judging.start()

    def offer(self, *texts, suspect=False, model="actor-7b", conversation="c", history=()):
        history = (*history, Message("user", "今夜の海はどう？"))

        def offered(text):
            reply = StoredReply(uuid.uuid4().hex, conversation, None, 1, 0, model, "", text, False, (), [], 2, True)
            case = partial(build_case, self.rulebook.role, self.rulebook.judged, Reply(text), history, model=model)
            return reply, self.rulebook, case

        def consider(transaction):
            row = {column.name: 0 for column in conversations.c} | {"id": conversation}
            transaction.connection.execute(insert(conversations).prefix_with("OR IGNORE"), row)
            return [self.judging.consider(transaction, *offered(text), suspect=suspect) for text in texts]

        draws = self.store.write(consider)
        self.judging.wake()
        return draws

    def delete(self, conversation):
        statement = delete(conversations).where(conversations.c.id == conversation)
        self.store.write(lambda transaction: transaction.connection.execute(statement))

    @property
    def depth(self):
        return self.store.read(judge_jobs.depth)

    def calls(self, conversation="c", **which):
        return self.store.read(lambda connection: judge_calls.find(connection, conversation, **which))

    def drain(self, hurry=False):
        """Wait for the queue to empty. In a `hurry` the clock runs about a hundred times as fast."""

        def empty():
            self.skew += 5 * hurry
            return not self.depth

        eventually(empty)
        return self.judge_results

    def count(self, metric, *labels):
        return sum(metric_batch.counts.get((metric, labels), 0) for metric_batch in list(self.metric_batches))

    def gauge(self, metric, *labels):
        values = [
            metric_batch.gauges[metric, labels]
            for metric_batch in list(self.metric_batches)
            if (metric, labels) in metric_batch.gauges
        ]
        return values[-1] if values else None
