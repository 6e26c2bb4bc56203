"""The report's own sentences at the terminal, which are Japanese in a Japanese locale."""

from jinja2 import Environment

from proxy.reports.locale import locale_language
from proxy.web.pages.templating import text_environment


def translated(message: str) -> str:
    """A stored message, such as a blocker."""
    return str(_templates().call_filter("translated", message))


def phrase(english: str, **values: object) -> str:
    """A phrase of the pages, with its values."""
    return translated(english) % values


def sentence(macro: str, subject: object) -> str:
    """What a macro of terms.html says of `subject`."""
    return " ".join(getattr(_templates().get_template("terms.html").module, macro)(subject, str).split())


def term(table: str, code: str | None) -> str:
    """What a table of terms.html calls `code`."""
    return str(getattr(_templates().get_template("terms.html").module, table)[code])


def _templates() -> Environment:
    return text_environment(locale_language() or "en")
