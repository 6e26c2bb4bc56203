"""The real pipeline on a real store, in this process, with a clock that tests turn."""

import json

from prometheus_client.parser import text_string_to_metric_families

from proxy.exporters.prometheus import Registry
from proxy.exporters.webhook import Webhook
from proxy.pipeline.pipeline import Pipeline
from proxy.relay.capture import Capture
from proxy.settings import Settings
from proxy.store import conversations

ROLE = """
id: suzu
name: すず
profile: {first_person: 私, user_name: タク}
rules:
  - {id: pronoun, description: 一人称は私, method: deterministic, severity: major, check: {type: allowed_first_person}}
  - {id: short, description: 短く, method: deterministic, check: {type: max_chars, value: 60}}
"""
JUDGED_ROLE = ROLE + "  - {id: manner, description: 親切に, method: judge, severity: major}\n"


def system(text):
    return {"role": "system", "content": text}


def user(text):
    return {"role": "user", "content": text}


def assistant(text):
    return {"role": "assistant", "content": text}


class Harness:
    def __init__(self, folder, role=ROLE, **settings):
        if role:
            (folder / "role.yaml").write_text(role, encoding="utf-8")
            settings["role"] = str(folder / "role.yaml")
        self.settings = Settings(data_dir=folder / "data", **settings)
        self.now = 1_800_000_000.0
        self.registry = Registry()
        self.restart()

    def restart(self):
        self.pipeline = Pipeline(self.settings, self.registry.apply, lambda: self.now)
        if self.settings.webhook_url:
            Webhook(self.settings, self.pipeline)

    def capture(self, messages, reply, finish="stop", fields=None, message=None, **capture):
        self.now += 1
        choices = [
            {"index": index, "message": assistant(text) | (message or {}), "finish_reason": finish}
            for index, text in enumerate(reply if isinstance(reply, list) else [reply])
        ]
        request = json.dumps({"model": "m", "messages": messages} | (fields or {})).encode()
        response = json.dumps({"choices": choices}).encode()
        answer = {"status": 200, "response": response}
        return Capture("/chat/completions", self.now, request, **answer | capture)

    def send(self, *args, **options):
        self.pipeline.process([self.capture(*args, **options)])
        while self.pipeline.postponed:
            self.now += 0.1
            self.pipeline.process([])

    def wait(self, seconds):
        self.now += seconds
        self.pipeline.run_maintenance()

    def chat(self, *opening, **options):
        return Chat(self, list(opening), options)

    def metric(self, name, **labels):
        families = text_string_to_metric_families(self.registry.render().decode())
        samples = (sample for family in families for sample in family.samples if sample.name == f"rolewatch_{name}")
        return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())

    def endings(self):
        counts = {
            each: self.metric("recoveries_total", outcome=each) for each in ("recovered", "lapsed", "unrecovered")
        }
        return {outcome: count for outcome, count in counts.items() if count}

    def details(self):
        """Every conversation, oldest first."""

        def read(connection):
            items = sorted(conversations.page(connection, limit=1000).items, key=lambda item: item.started_at)
            return [conversations.detail(connection, item.id) for item in items]

        return self.pipeline.store.read(read)

    def kept(self):
        return [[turn.kept.assistant for turn in detail.turns] for detail in self.details()]


class Chat:
    """An app that resends its history."""

    def __init__(self, harness, history, options):
        self.harness, self.history, self.options = harness, history, options
        self.window = options.pop("window", 10_000)

    def say(self, text, reply, keep=None, **options):
        self.history.append(user(text))
        self._ask(reply, keep, options)

    def replies(self, *replies):
        for reply in replies:
            self.say(f"{len(self.history)}番目の話をしよう", reply)

    def swipe(self, reply, keep=None, **options):
        self.history.pop()
        self._ask(reply, keep, options)

    def _ask(self, reply, keep, options):
        prompt = system(f"あなたは古書店の店員です。時刻: {self.harness.now}")
        self.harness.send([prompt, *self.history[-self.window :]], reply, **self.options | options)
        self.history.append(assistant(reply if keep is None else keep))
