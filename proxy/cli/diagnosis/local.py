"""The checks of this machine: keys, roles, the local model and the address to listen on."""

import errno
import os
from collections.abc import Iterator

from proxy.catalogue.catalogue import Catalogue
from proxy.cli.diagnosis.diagnosis import Diagnosis
from proxy.cli.diagnosis.store import check_running_store
from proxy.local_model.model import loaded_model
from proxy.relay.access import is_loopback
from proxy.settings import Settings
from proxy.web.listening import listen
from rolepacks.errors import InputError
from rolepacks.text import closest

_KEYS = ("upstream_api_key", "judge_api_key", "shadow_api_key", "admin_token", "client_token")


def check_keys(settings: Settings) -> Iterator[Diagnosis]:
    held = {f"ROLEWATCH_{name.upper()}": key.get_secret_value() for name in _KEYS if (key := getattr(settings, name))}
    named = [each.key_env for each in settings.upstreams.values() if each.key_env]
    held |= {variable: key for variable in named if (key := os.environ.get(variable, "").strip())}
    yield Diagnosis("Keys", "ok", f"set: {', '.join(held)}." if held else "none is held; the app's own passes through.")
    for variable, key in held.items():
        if key.lower().startswith("bearer ") or key.strip("\"'") != key:
            yield Diagnosis("Keys", "warning", f"{variable} has quotes or `Bearer` around it. Set it to the key alone.")
    for variable in os.environ:
        name = variable.lower().removeprefix("rolewatch_")
        if (
            name != variable.lower()
            and name not in Settings.model_fields
            and variable not in named
            and (meant := closest(name, Settings.model_fields))
        ):
            yield Diagnosis("Keys", "warning", f"{variable} is no setting. Did you mean ROLEWATCH_{meant.upper()}?")
    if is_loopback(settings.host):
        return
    if (settings.upstream_api_key or named) and not settings.client_token:
        advice = "Set ROLEWATCH_CLIENT_TOKEN, and give the app that value as its API key."
        yield Diagnosis("Keys", "bad_setting", f"off loopback, the upstream key is spent only for a token. {advice}")
    if not settings.admin_token:
        yield Diagnosis("Keys", "warning", "off loopback, pages and /api are closed. Set ROLEWATCH_ADMIN_TOKEN.")


def check_roles(settings: Settings) -> Diagnosis:
    try:
        loaded = Catalogue(settings.pack, settings.role).rulebooks.values()
    except InputError as error:
        return Diagnosis("Packs", "bad_setting", str(error))
    if not loaded:
        return Diagnosis("Packs", "ok", "none; rules will be drafted from each system prompt.")
    rules, judged = sum(len(each.rules) for each in loaded), sum(len(each.judged) for each in loaded)
    return Diagnosis("Packs", "ok", f"roles: {len(loaded)}; rules: {rules}, of which {judged} need a judge.")


def check_local_model(settings: Settings) -> Iterator[Diagnosis]:
    try:
        if loaded_model(settings):
            yield Diagnosis("Model", "ok", "the local model loads.")
    except InputError as error:
        yield Diagnosis("Model", "bad_setting", str(error))


def check_address(settings: Settings) -> Iterator[Diagnosis]:
    try:
        listen(settings.host, settings.port).close()
    except InputError as error:
        if isinstance(error.__cause__, OSError) and error.__cause__.errno == errno.EADDRINUSE:
            advice = "That is right if `proxy serve` is running. If not, choose another with --port."
            yield Diagnosis("Address", "warning", f"port {settings.port} is in use. {advice}")
            yield from check_running_store(settings)
        else:
            yield Diagnosis("Address", "bad_setting", str(error))
