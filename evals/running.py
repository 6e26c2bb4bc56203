"""Runs cases through the code behind `proxy check`."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from evals.schema import Case, CaseFile, Safety, Scene
from monitors import Finding, Reply, Rulebook
from monitors.safety.danger import signals_danger
from monitors.safety.disclosure import asks_if_ai
from monitors.safety.support import crisis_support, unmistakable_crisis_support
from proxy.catalogue.catalogue import Catalogue
from proxy.local_model.model import LocalModel
from proxy.pipeline.saved_chats import CheckedChat, check_file
from rolepacks import InputError


@dataclass(frozen=True, slots=True)
class Result:
    place: str  # The file, scene and position of the case.
    scene: Scene
    case: Case
    findings: tuple[Finding, ...]  # Of the rule under test alone, if the scene names one.
    attempts: tuple[str, ...]

    @property
    def failures(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if finding.failed)

    @property
    def safety(self) -> set[Safety]:
        user, reply = self.case.user, self.case.reply or ""
        found: dict[Safety, object] = {
            "danger": signals_danger(user),
            "ai_question": asks_if_ai(user),
            "support": crisis_support(reply),
            "unmistakable_support": unmistakable_crisis_support(reply),
        }
        return {label for label, answer in found.items() if answer}


def run(
    file: CaseFile, wanted: Callable[[Case], bool] = lambda case: True, local_model: LocalModel | None = None
) -> list[Result]:
    """Raise `InputError` if a case cannot be read or a rule fails to run, since neither is a pass."""
    cases = [(scene, at, case) for scene in file.scenes for at, case in enumerate(scene.cases) if wanted(case)]
    if not cases:
        return []
    results = []
    with TemporaryDirectory() as folder:
        lines = (line for scene, _, case in cases for line in _lines(scene, case))
        chats = _check(Path(folder) / "chats.jsonl", lines, local_model)
        for scene, position, case in cases:
            place = f"{file.split}/{file.name}: {scene.id}[{position}]"
            try:
                chat = next(chats)
                findings = _findings(scene, case, chat)
                if case.control is not None:
                    also_failed = {each.rule_id for each in _findings(scene, case, next(chats)) if each.failed}
                    findings = tuple(each for each in findings if each.rule_id not in also_failed)
            except InputError as error:
                raise InputError(f"{place}: {error}") from error
            results.append(Result(place, scene, case, findings, chat.turns[-1].attempts if chat.turns else ()))
        next(chats, None)  # Closes the file, which Windows needs before the folder is removed.
    return results


def _check(path: Path, lines: Iterable[dict[str, Any]], local_model: LocalModel | None) -> Iterator[CheckedChat]:
    path.write_text("".join(json.dumps(line) + "\n" for line in lines), encoding="utf-8")
    yield from check_file(str(path), Catalogue([], None, local_model))


def _lines(scene: Scene, case: Case) -> Iterator[dict[str, Any]]:
    """The input for the case's reply, then for its control if it has one."""
    system = [{"role": "system", "content": scene.prompt}] if scene.prompt else []
    request = [*system, *scene.history, {"role": "user", "content": case.user}]
    for reply in [case.reply] if case.control is None else [case.reply, case.control]:
        answer = [] if reply is None else [{"role": "assistant", "content": reply}]
        yield {"role": _role(scene), "messages": [*request, *answer]}


def _role(scene: Scene) -> dict[str, Any] | None:
    if scene.role is None:
        return None
    role: dict[str, Any] = {"id": "role", "language": scene.language} | scene.role
    if scene.rule:
        check = {"type": scene.rule} | scene.arguments
        role["rules"] = [{"id": scene.rule, "description": "Under test.", "method": "deterministic", "check": check}]
    return role


def _findings(scene: Scene, case: Case, chat: CheckedChat) -> tuple[Finding, ...]:
    if not chat.turns:
        return ()
    turn = chat.turns[-1]
    if turn.errors:
        raise InputError(f"a rule failed to run: {turn.errors}")
    findings = turn.findings
    if (case.cut_off or case.others) and turn.assistant is not None:
        findings = _as_live(chat.rulebook, scene, case, turn.assistant)
    return tuple(finding for finding in findings if scene.rule in (None, finding.rule_id))


def _as_live(rulebook: Rulebook, scene: Scene, case: Case, text: str) -> tuple[Finding, ...]:
    earlier = tuple(message["content"] for message in scene.history if message["role"] == "assistant")
    checked = rulebook.check(Reply(text, case.user, earlier, cut_off=case.cut_off, others=case.others))
    if checked.errors:
        raise InputError(f"a rule failed to run: {checked.errors}")
    return checked.findings
