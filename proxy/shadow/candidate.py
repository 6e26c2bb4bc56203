"""Which candidate the settings name, and whose requests it may be sent."""

from urllib.parse import urlsplit

from monitors.exchange import Usage
from proxy.models.target import Target, resolve
from proxy.relay.access import is_loopback
from proxy.settings import Endpoint, Settings
from rolepacks.errors import InputError


def configured_candidate(settings: Settings) -> Target | None:
    """Raises `InputError`."""
    if settings.shadow_model is None:
        if settings.shadow_url:
            raise InputError("--shadow-url: no model is named for it. Give --shadow-model too.")
        return None
    if not (model := settings.shadow_model.strip()):
        raise InputError("--shadow-model: the name is empty. Give a model's name, or leave the flag out.")
    if (url := settings.shadow_url or settings.upstream) is None:
        raise InputError(f"--shadow-model: no URL for {model!r}. Give --shadow-url.")
    if not settings.shadow_url and "/deployments/" in url:
        raise InputError("--shadow-model: the upstream's URL names its model. Give the candidate's as --shadow-url.")
    if is_loopback((parts := urlsplit(url)).hostname or "") and parts.port == settings.port:
        raise InputError(f"--shadow-url: {url} is where Rolewatch itself listens. Give the model server's URL.")
    endpoint = Endpoint(model=model, price=settings.prices.get(model))
    return resolve(endpoint, settings, "--shadow-model", url=url, key=settings.shadow_api_key)


def shadowed_upstreams(settings: Settings, candidate: Target) -> frozenset[str]:
    """The main one, and any other that is the candidate's own, so that no chat meets a provider not chosen for it."""
    return frozenset({"", *(name for name, each in settings.upstreams.items() if each.url == candidate.url)})


def cost_of(settings: Settings, model: str, usage: Usage | None) -> float | None:
    """None if the model is not under `prices`, or its usage is unknown."""
    return Target(model, Endpoint(model=model, price=settings.prices.get(model)), url="").cost(usage)


def disclosure(settings: Settings, candidate: Target) -> str:
    """For whoever starts or examines the proxy."""
    share = f"{100 * settings.shadow_rate:g}% of requests"
    if others := sorted(settings.upstreams.keys() - shadowed_upstreams(settings, candidate)):
        share += f" (none of those to {', '.join(others)})"
    return f"{candidate.name} gets {share}, so their chat text goes to {candidate.url}"
