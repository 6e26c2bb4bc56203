"""What is wrong with an edit, a card or a prompt, in the reader's language and by the names that the editor shows."""

import re
from typing import NamedTuple

from fastapi import Request

from monitors.languages.phrasebook import Phrasebook
from proxy.web.pages.responses import language_of
from proxy.web.pages.templating import environment

_PLACE = re.compile(
    r"(?:rules\[(?P<rule_id>.+?)\]\.check|profile)?\.?(?P<key>\w*)(?:\[\d+\])?: (?P<cause>.*)", re.ASCII
)
# The causes that hold a value. The others are in ja/roles.toml.
_CAUSES = Phrasebook(
    {
        "must be greater than or equal to {least}.": "{least} 以上の数を入力してください。",
        "must be less than or equal to {most}.": "{most} 以下の数を入力してください。",
        "must be {one} or {other}.": "{one} か {other} にしてください。",
        "Did you mean {word}?": "{word} の誤りではありませんか。",
        "pattern {text} is not a valid regular expression: {why}.": (
            "パターン {text} は正しい正規表現ではありません（{why}）。"
        ),
        "pattern {text} repeats too much. Lower the counts in braces, or nest fewer repeats.": (
            "パターン {text} は繰り返しが多すぎます。回数を減らすか、入れ子を浅くしてください。"
        ),
        "a pattern is longer than {most} characters. Split it into several.": (
            "{most} 文字を超えるパターンがあります。いくつかに分けてください。"
        ),
        "holds too many phrases: the limit is {most}.": "フレーズが多すぎます。上限は {most} 件です。",
        "cannot check register in {code}. Set `language` to one of: {codes}.": (
            "言語 {code} では口調を判定できません。言語を {codes} のどれかにするか、このルールをオフにしてください。"
        ),
        "cannot check language {code}. Set `language` to one of: {codes}.": (
            "言語 {code} は判定できません。言語を {codes} のどれかにするか、このルールをオフにしてください。"
        ),
        "is longer than {most} characters. Shorten it.": "{most} 文字を超えています。短くしてください。",
        "too large: the limit is {most} MB.": "大きすぎます。上限は {most} MB です。",
        "not valid JSON: {why} at line {line}, column {column}.": (
            "JSON の {line} 行目、{column} 文字目が壊れています（{why}）。"
        ),
        "not valid JSON: {why} at column {column}.": "JSON の {column} 文字目が壊れています（{why}）。",
        "the JSON is nested too deep: the limit is {most} levels.": "JSON の入れ子が深すぎます。上限は {most} 段です。",
        "holds too many objects and arrays: the limit is {most}.": "JSON の要素が多すぎます。上限は {most} 個です。",
        "the archive holds too many files: the limit is {most}.": "中のファイルが多すぎます。上限は {most} 個です。",
    }
)


class FieldError(NamedTuple):
    cause: str
    key: str = ""  # Of the fact, or of the argument of the rule's check.
    rule_id: str = ""


def explained(error: Exception | str, request: Request) -> str:
    """Each line may start with a file and a field, which stay as they are."""
    return "\n".join(_translated(line, request) for line in str(error).split("\n"))


def field_errors(error: Exception, role_id: str, request: Request) -> list[FieldError]:
    """For an edit that gives no valid role."""
    errors = []
    for line in str(error).split("\n"):
        place = _PLACE.fullmatch(line.removeprefix(f"{role_id}: ")) if line.startswith(f"{role_id}: ") else None
        fields = place.groupdict("") if place else {"cause": line}
        errors.append(FieldError(**fields | {"cause": _translated(fields["cause"], request)}))
    return errors


def _translated(line: str, request: Request) -> str:
    language = language_of(request)
    translate = environment(language).filters["translated"]
    for start in (0, *(found.end() for found in re.finditer(": ", line[:1000]))):
        cause = line[start:]
        if (words := _CAUSES.translate(translate(cause), language)) != cause:
            return line[:start] + words
    return line
