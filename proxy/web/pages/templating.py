"""The templates in each language. English is written in place, and the files in `ja/` give the Japanese."""

import tomllib
from datetime import UTC, datetime
from functools import cache, partial
from pathlib import Path
from urllib.parse import quote, urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from monitors.languages.phrasebook import Language as Language
from monitors.languages.rule_names import rule_name
from monitors.languages.rule_texts import rule_text
from proxy.reports.evidence import highlight, outcome
from proxy.reports.gate_words import gate_failure
from proxy.reports.japanese import message

FOLDER = Path(__file__).parent
UNMEASURED = "–"


@cache
def environment(language: Language) -> Environment:
    words = phrases(language)

    def translate(phrase: str) -> str:
        return words.get(phrase, phrase)

    def translate_message(text: str) -> str:
        return words.get(text) or message(text, language)

    def translate_counted(one: str, many: str, count: int) -> str:
        return words.get(many, one if count == 1 else many)

    templates = Environment(
        loader=FileSystemLoader(FOLDER / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        extensions=["jinja2.ext.i18n"],
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.install_gettext_callables(translate, translate_counted, newstyle=True)  # type: ignore[attr-defined]
    templates.globals |= {"language": language, "link": link, "highlight": highlight, "outcome": outcome}
    # `_()` trusts its phrase as HTML. `translated` is for text that comes from elsewhere, and leaves it text.
    templates.filters |= {"translated": translate_message, "number": number, "percent": percent, "utc": utc}
    for worded in (rule_name, rule_text, gate_failure):
        templates.filters[worded.__name__] = partial(worded, language=language)
    return templates


@cache
def text_environment(language: Language) -> Environment:
    """For Markdown and the terminal. Nothing is escaped."""
    return environment(language).overlay(autoescape=False, cache_size=50)


def phrases(language: Language) -> dict[str, str]:
    """A phrase with a plural is found by its plural. In a phrase, %(name)s is a value and %% is a percent sign."""
    tables = (tomllib.loads(file.read_text(encoding="utf-8")) for file in sorted(FOLDER.glob(f"{language}/*.toml")))
    return {phrase: translation for table in tables for phrase, translation in table.items()}


@cache
def asset(name: str) -> str:
    return (FOLDER / "static" / name).read_text(encoding="utf-8")


def link(*segments: str, **query: object) -> str:
    """A URL of ours, whatever its parts hold. Empty parameters are left out."""
    given = urlencode({name: value for name, value in query.items() if value})
    return "/" + "/".join(quote(segment, safe="") for segment in segments) + (f"?{given}" if given else "")


def number(value: float | None, decimals: int = 0) -> str:
    return UNMEASURED if value is None else f"{value:,.{decimals}f}"


def percent(share: float) -> str:
    """Rounding never turns "some" into "none" or "all"."""
    if 0 < share < 0.001:
        return "<0.1%"
    if 0.999 < share < 1:
        return ">99.9%"
    return f"{100 * share:.1f}".removesuffix(".0") + "%"


def utc(at: float, pattern: str = "%Y-%m-%d %H:%M UTC") -> str:
    return datetime.fromtimestamp(at, UTC).strftime(pattern)
