"""Which judges the settings name."""

from dataclasses import replace

from proxy.models.target import Target, resolve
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
        judge = resolve(endpoint, settings, field, url=settings.judge_url, key=settings.judge_api_key)
        namesakes = sum(other.endpoint.model == endpoint.model for other in judges)
        judges.append(replace(judge, name=f"{judge.name}#{namesakes + 1}") if namesakes else judge)
    return tuple(judges)
