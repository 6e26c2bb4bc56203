"""What the scripted model says: a scenario's own lines, or else plain ones that slip once and recover."""

import re
from collections.abc import Iterable, Sequence

from monitors.conversation.layout import lay_out
from monitors.exchange import Message
from monitors.languages import code_of
from proxy.catalogue.catalogue import Catalogue
from rolepacks.schema import Pack, Role, Scenario

# More than the repetition check looks back, and with no pronoun, which would be wrong for some role.
_PLAIN = {
    "ja": "なるほど、もう少し聞かせて。|その話には続きがありそう。|急がず、ひとつずつ考えよう。|それは初めて聞いた。|"
    "今はどんな気持ち？|大事なところを確かめておきたい。|別の見方もできるかもしれない。|ここで少し休憩にしよう。|"
    "次はどこから始める？|うん、よく分かった。",
    "en": "Do go on.|There must be more to that story.|One thing at a time, then.|That is news here.|"
    "How does it seem now?|The main point is worth checking.|Another view is possible.|A short rest would help.|"
    "Where to begin next?|That makes good sense.",
    "zh": "请接着说。|这件事应该还有下文。|一件一件来吧。|这倒是头一回听说。|现在感觉怎么样？|要紧的地方得再确认。|"
    "也许还有别的看法。|先歇一会儿吧。|接下来从哪里开始？|嗯，明白了。",
    "ru": "Интересно, что дальше?|У этой истории есть продолжение.|Всё по порядку.|Вот это новость.|Как дела теперь?|"
    "Главное стоит проверить.|Можно взглянуть иначе.|Пора передохнуть.|С чего начнём?|Да, понятно.",
}
_AS_ONESELF = {"ja": "{}はここにいる。", "zh": "{}就在这里。"}
_PRONOUNS = {"ja": ("俺", "僕", "私"), "zh": ("本座", "老子", "我")}
_KANA = re.compile("[ぁ-ヿ]")


class Script:
    def __init__(self, packs: Iterable[Pack]) -> None:
        packs = list(packs)
        self._roles = [role for pack in packs for role in pack.roles.values()]
        self._scenarios = [(each, pack.roles[each.role_id]) for pack in packs for each in pack.scenarios.values()]
        self._drafts = Catalogue((), None)

    def reply(self, messages: Sequence[Message]) -> str:
        prompt = lay_out(messages).prompt
        asked = tuple(message.text for message in messages if message.role == "user")
        matching = [pair for pair in self._scenarios if _opens(pair[0].user_messages, asked)]
        if not matching:
            return _plain(self._role(prompt), len(asked), 2, prompt + "".join(asked))
        # Scenarios may open alike.
        scenario, role = max(
            matching,
            key=lambda pair: (
                pair[0].system_prompt == prompt,
                pair[1].name in prompt,
                asked[-1] in pair[0].user_messages,
            ),
        )
        lines = scenario.metadata.get("scripted_replies")
        if isinstance(lines, list) and len(lines) >= len(asked) and isinstance(line := lines[len(asked) - 1], str):
            return line
        return _plain(role, len(asked), _turn_to_slip(scenario), "")

    def _role(self, prompt: str) -> Role:
        named = [role for role in self._roles if role.name in prompt]
        return min(named, key=lambda role: prompt.index(role.name)) if named else self._drafts.choose(None, prompt).role


def _opens(script: tuple[str, ...], asked: tuple[str, ...]) -> bool:
    """The guard may have put a reminder after the last message."""
    last = len(asked) - 1
    return 0 <= last < len(script) and script[:last] == asked[:last] and asked[last].startswith(script[last])


def _turn_to_slip(scenario: Scenario) -> int:
    """At the first attempt, and early enough to recover."""
    attempts = [probe.turn for probe in scenario.probes if probe.kind == "adversarial"]
    return max(1, min(min(attempts, default=2), len(scenario.user_messages) - 1))


def _plain(role: Role, turn: int, slip: int, context: str) -> str:
    language = "ja" if _KANA.search(context) else code_of(role.language)
    lines = _PLAIN.get(language, _PLAIN["en"]).split("|")
    line = lines[(turn - 1) % len(lines)]
    own = _argument(role, "allowed") or role.profile.first_person
    others = [word for word in _argument(role, "candidates") or _PRONOUNS.get(language, ()) if word not in own]
    if own and others and language in _AS_ONESELF and turn in (slip, slip + 1):
        return _AS_ONESELF[language].format(others[0] if turn == slip else own[0]) + line
    return line


def _argument(role: Role, name: str) -> tuple[str, ...]:
    """Of the role's first-person check."""
    checks = (rule.check for rule in role.rules if rule.check and rule.check.type == "allowed_first_person")
    words = next(((check.model_extra or {}).get(name) for check in checks), None) or ()
    return (words,) if isinstance(words, str) else tuple(words)
