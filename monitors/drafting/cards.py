"""Drafts a role from a character card, which has no field for a pronoun, a form of address or a language."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from monitors.drafting.cures import singular
from monitors.drafting.draft import Draft, draft_named
from monitors.drafting.names import character_naming
from monitors.drafting.tagged import completed
from monitors.languages.persona import USER
from monitors.prompts.outline import MAX_PROMPT_READ, SENTENCE_END
from monitors.prompts.statements import read_prompt
from monitors.reply import Reply
from monitors.rulebook import Rulebook
from monitors.tags import Tagger
from rolepacks.cards import Card
from rolepacks.schema import CheckSpec, Role, Rule

_PASSAGES = 3
_PASSAGE_LENGTH = range(8, 61)
_CUTS = re.compile(rf"\{{\{{(?!user\}}\}})[^\n]*?(?:\}}\}}+|$)|{SENTENCE_END}", re.MULTILINE)
_SPEAKER = re.compile(r"^(?:<START>|([^\s:：「*]{1,20}(?: [^\s:：]{1,20})?)[:：])", re.MULTILINE | re.IGNORECASE)
_LINES_READ = 30
_UNHEARD_OF = "朕"


def draft_from_card(card: Card, tagger: Tagger | None = None) -> Draft:
    text = "\n\n".join(part[:MAX_PROMPT_READ] for part in card.persona if part).replace("{{char}}", card.name)
    prompt = read_prompt(text)
    naming = character_naming(prompt)  # A card's title may differ from the name in its text.
    draft = completed(draft_named(prompt, naming, card.name, addressed=True), text, tagger)
    if card.nickname not in ("", card.name, *draft.aliases):
        draft = replace(draft, aliases=(*draft.aliases, card.nickname))
    quotes = draft.quotes | {"name": f"name: {card.name}"}
    may_have_one = not draft.is_narrator and draft.language in ("ja", "und")
    if may_have_one and not draft.first_person and (pronoun := _only_pronoun(card)):
        quotes["first_person"] = next(line.strip() for line in _own_lines(card) if pronoun in line)
        draft = replace(draft, first_person=(pronoun,))
    return replace(draft, quotes=quotes)


def passages_of(texts: Sequence[str]) -> tuple[str, ...]:
    """A few passages that an app sends as they are, and one with `{{user}}`, which shows the user's name."""
    plain: list[str] = []
    with_user: list[str] = []
    for text in texts:
        sentences = [sentence.strip() for sentence in _CUTS.split(text[:MAX_PROMPT_READ])]
        pieces = (piece.strip()[: _PASSAGE_LENGTH[-1]] for sentence in sentences for piece in sentence.split(USER))
        plain += sorted((piece for piece in pieces if len(piece) in _PASSAGE_LENGTH), key=len, reverse=True)
        with_user += (each for each in sentences if USER in each[:-1] and len(each) - len(USER) in _PASSAGE_LENGTH)
    # With words on both sides of it, there is no doubt where the name starts.
    template = sorted(with_user, key=lambda sentence: sentence.startswith(USER))[:1]
    return (*list(dict.fromkeys(plain))[:_PASSAGES], *template)


def _only_pronoun(card: Card) -> str | None:
    """The pronoun of at least two of the character's lines, if none of them has another."""
    lines = _own_lines(card)
    used = Counter(_other_pronouns(card, lines, _UNHEARD_OF)).most_common(1)
    return used[0][0] if used and used[0][1] > 1 and not any(_other_pronouns(card, lines, used[0][0])) else None


def _own_lines(card: Card) -> list[str]:
    return [line for line in (card.first_mes, *_own_examples(card))[:_LINES_READ] if not line.isascii()]


def _own_examples(card: Card) -> Iterator[str]:
    _, *parts = _SPEAKER.split(card.mes_example[:MAX_PROMPT_READ])
    for speaker, line in zip(parts[::2], parts[1::2], strict=True):
        if speaker in ("{{char}}", card.name, card.nickname):
            yield line


def _other_pronouns(card: Card, lines: Sequence[str], allowed: str) -> Iterator[str]:
    """Ask the check itself, which knows speech from narration and quotation."""
    check = CheckSpec.model_validate({"type": "allowed_first_person", "allowed": [allowed]})
    rule = Rule(id="pronoun", description="", method="deterministic", check=check)
    rulebook = Rulebook(Role(id="card", name=card.name, language="ja", rules=(rule,)))
    for line in lines:
        text = line[:MAX_PROMPT_READ].replace("{{char}}", card.name).replace(USER, "User")
        findings = rulebook.check(Reply(text, user_name="User")).findings
        yield from (singular(each.evidence) for each in findings if each.failed)
