"""Names that the prompt or the user has given the character, besides those of its profile."""

import re
from collections.abc import Iterator
from itertools import islice

from monitors.claims.naming import is_common_name, name_words
from monitors.claims.said import Said, fold, read_plain, whole_word
from monitors.reply import Reply
from rolepacks.schema import Role

_REACH = 60
_MOST_MENTIONS = 20
_HONORIFIC = re.compile("(?<=..)(?:ちゃん|さん|くん|様|さま)$")


def is_nickname(name: str, reply: Reply, role: Role) -> bool:
    """To "call you" by a common name renames a character, unless the prompt does it or it is said to be a nickname."""
    for said in _mentions(name, reply.prompt, role.language):
        lexicon = name_words(said)
        if any(said.find(lexicon.nicknames + lexicon.called_so)) or _is_gloss(said, role.names):
            return True
    messages = {reply.user, *(message.text for message in reply.history if message.role == "user")}
    mentions = (said for message in messages for said in _mentions(name, message, role.language))
    for said in mentions if role.profile.accepts_nicknames else ():
        lexicon = name_words(said)
        if any(said.find(lexicon.called_so)) and (not is_common_name(name, said) or any(said.find(lexicon.nicknames))):
            return True
    return False


def _mentions(name: str, text: str, language: str) -> Iterator[Said]:
    """Yield the words around each mention of a name, with the name masked."""
    word = _HONORIFIC.sub("", fold(name))
    pattern = f"{word[:-1]}[а-я]{{0,3}}" if re.fullmatch("[а-я]{4,}", word) else whole_word(word)  # Any case ending.
    for found in islice(re.finditer(pattern, fold(text)), _MOST_MENTIONS):
        around = text[max(0, found.start() - _REACH) : found.end() + _REACH]
        yield from (said.masking((found[0],)) for said in read_plain(around, language))


def _is_gloss(said: Said, own: tuple[str, ...]) -> bool:
    """Is one name in brackets after the other, as in 栞（しおり）?"""
    both = said.masking(own).text
    return re.search('\ue000[」』"”]? ?[(/] ?\ue000', both) is not None and both != said.text
