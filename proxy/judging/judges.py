"""Which judges the settings name."""

from collections.abc import Sequence
from dataclasses import replace
from urllib.parse import urlsplit

from proxy.models.target import Target, in_own_dialect, resolve
from proxy.relay.access import is_loopback
from proxy.settings import Endpoint, Settings
from rolepacks.errors import InputError


def configured_judges(settings: Settings) -> tuple[Target, ...]:
    """Those under `judges`, then any other that `judge_model` names. Raises `InputError`."""
    endpoints = {f"judges[{index}]": endpoint for index, endpoint in enumerate(settings.judges)}
    for index, model in enumerate(name.strip() for name in settings.judge_model):
        if not model:
            raise InputError("--judge-model: the name is empty. Give a model's name, or leave the flag out.")
        if all(endpoint.model != model for endpoint in endpoints.values()):
            endpoints[f"judge_model[{index}]"] = Endpoint(model=model)
    judges: list[Target] = []
    for field, endpoint in endpoints.items():
        judge = in_own_dialect(resolve(endpoint, settings, field, url=settings.judge_url, key=settings.judge_api_key))
        namesakes = sum(other.endpoint.model == endpoint.model for other in judges)
        judges.append(replace(judge, name=f"{judge.name}#{namesakes + 1}") if namesakes else judge)
    _refuse_shared_key(judges, settings)
    return tuple(judges)


def _refuse_shared_key(judges: Sequence[Target], settings: Settings) -> None:
    """One vendor would be sent another's key."""
    hosts = {urlsplit(judge.url).hostname or "" for judge in judges if not judge.endpoint.key_env}
    if settings.judge_api_key and len(remote := sorted(host for host in hosts if not is_loopback(host))) > 1:
        fix = "Give each judge that needs a key its own `key_env`."
        raise InputError(f"judges: ROLEWATCH_JUDGE_API_KEY would be sent to both {remote[0]} and {remote[1]}. {fix}")
