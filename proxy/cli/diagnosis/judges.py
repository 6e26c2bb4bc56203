"""Puts one real case to each judge."""

import asyncio
from contextlib import suppress

from monitors.calibration.audit import Trial
from monitors.judge.answer import BadAnswer, Opinion
from proxy.cli.diagnosis.diagnosis import Diagnosis, Status
from proxy.cli.diagnosis.upstream import list_models, path_advice
from proxy.evaluation.calibration import bundled
from proxy.judging.ask import ask_with_room, judge_client
from proxy.judging.judges import configured_judges
from proxy.models.errors import ModelError, Refused
from proxy.models.pacing import Pacer
from proxy.models.target import Target
from proxy.relay.errors import RelayError
from proxy.settings import Settings, reveal
from rolepacks.errors import InputError

_ADVICE = {
    "timeout": "Raise judge_timeout_seconds, lower its reasoning effort under `request`, or choose a faster model.",
    "rate_limited": "Try again later, or set judge_calls_per_minute.",
    "out_of_credit": "Add credit, or choose another judge.",
    "refused": "Check the model's name, and the fields under its `request`.",
}


async def check_judges(settings: Settings) -> list[Diagnosis]:
    try:
        judges = configured_judges(settings)
    except InputError as error:
        return [Diagnosis("Judge", "bad_setting", str(error))]
    if not judges:
        status: Status = "warning" if settings.judge_url or settings.judge_api_key else "ok"
        return [Diagnosis("Judge", status, "none, so only mechanical rules are checked. Name one with --judge-model.")]
    trial = next(trial for trial in bundled.trials() if trial.broken)
    results = await asyncio.gather(*(_examine(judge, trial, settings.judge_timeout_seconds) for judge in judges))
    return [Diagnosis("Judge", *result) for result in results]


async def _examine(judge: Target, trial: Trial, timeout: float) -> tuple[Status, str]:
    try:
        async with judge_client(judge) as client:
            answer = await Pacer(judge.name, 1, timeout).watch(ask_with_room(client, trial.case))
    except ModelError as error:
        return await _explain(judge, error)
    if isinstance(answer.reading, BadAnswer):
        return "failing", f"{judge.name} gave no verdict: {answer.reading}. Change its `request`, or the model."
    vote = answer.reading.votes.get(trial.rule_id) if isinstance(answer.reading, Opinion) else None
    took = f"{judge.name} answered in {answer.completion.seconds:.1f} s"
    if vote is None or vote.verdict != "fail":
        return "warning", f"{took}, but did not catch a plain fault. Run `proxy judge audit` before you trust it."
    return "ok", f"{took}, and caught a planted fault. `proxy judge audit` measures it properly."


async def _explain(judge: Target, error: ModelError) -> tuple[Status, str]:
    if isinstance(error, Refused) and error.status in (401, 403):
        return "failing", f"{error} Put its key in {judge.endpoint.key_env or 'ROLEWATCH_JUDGE_API_KEY'}."
    key = reveal(judge.key)
    with suppress(RelayError):
        listing = None if "?" in judge.url else await list_models(judge.url, key)  # A deployment lists no models.
        if listing and (advice := await path_advice(judge.url, key, listing, "its URL")):
            return "bad_setting", f"{judge.name} at {judge.url}: {advice}"
    return "failing", f"{error} {_ADVICE.get(error.outcome, '')}".strip()
