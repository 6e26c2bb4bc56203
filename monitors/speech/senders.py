"""Who wrote a message, in a channel or a stream where several people do."""

import re
from collections.abc import Iterable
from functools import lru_cache

from monitors.exchange import Message

_SENDER = re.compile(
    r"""^[ \t]*+(?:[\[(][\d\s:/.,TZ+-]{4,32}[\])]\ ?)?(?:  # A time.
        [\[【](?P<bracketed>[^\W\d][^\[\]【】\n:：]{0,31}?)(?:さん(?:のコメント|から)?)?[\]】]
      | <@?(?P<angled>[^\W\d][\w.-]{0,31})>\ (?![^\n]*</)
      | @?(?P<plain>[^\W\d][\w.-]{0,23}(?:\ [A-Z][\w.-]{0,15})?)(?::\ |：)
    )""",
    re.VERBOSE | re.MULTILINE,
)
_MOST_READ = 2000
_MESSAGES_READ = 12


@lru_cache(maxsize=256)
def senders_in(text: str) -> tuple[str, ...]:
    """Return the names that open the message's lines. Only a message that opens with one has any."""
    if not _SENDER.match(text):
        return ()
    return tuple(match[match.lastgroup or 0] for match in _SENDER.finditer(text, 0, _MOST_READ))


def senders(history: Iterable[Message]) -> tuple[str, ...]:
    """Return the names that recent messages open with or carry, latest first."""
    names: dict[str, None] = {}
    for message in tuple(history)[: -_MESSAGES_READ - 1 : -1]:
        if message.role == "user":
            names |= dict.fromkeys((message.name,) if message.name else senders_in(message.text))
    return tuple(names)
