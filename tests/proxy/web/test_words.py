import re

import pytest

from proxy.metrics.live import UNMONITORED_REASONS
from proxy.web.pages.responses import choose_language
from proxy.web.pages.templating import environment, link, percent, phrases


def template_phrases():
    templates = environment("en")
    for name in templates.list_templates():
        for _, function, message in templates.extract_translations(templates.loader.get_source(templates, name)[0]):
            yield message if isinstance(message, str) else message[function == "ngettext"]


def test_every_phrase_has_its_japanese():
    wanted = {*template_phrases(), *UNMONITORED_REASONS.values()}
    assert "Overview" in wanted
    assert wanted - phrases("ja").keys() == set()


def test_the_japanese_takes_the_same_values():
    def values(phrase):
        return sorted(re.findall(r"%(?:\(\w+\)s|%)?", phrase))

    assert [english for english, japanese in phrases("ja").items() if values(english) != values(japanese)] == []


LANGUAGES = {
    "nothing said": (None, None, "", "en"),
    "a region": (None, None, "ja-JP,en-US;q=0.8", "ja"),
    "weights over order": (None, None, "en;q=0.5, JA ;q=0.9", "ja"),
    "equal weights keep their order": (None, None, "en-GB,ja", "en"),
    "the first that we have": (None, None, "fr,ja;q=0.4,en;q=0.2", "ja"),
    "refused": (None, None, "ja;q=0.0", "en"),
    "the switch is remembered": (None, "en", "ja", "en"),
    "the switch": ("ja", "en", "en", "ja"),
    "nonsense": ("../x", "<b>", ";;q=,", "en"),
}


@pytest.mark.parametrize(("asked", "remembered", "accepted", "language"), LANGUAGES.values(), ids=LANGUAGES)
def test_the_readers_language(asked, remembered, accepted, language):
    assert choose_language(asked, remembered, accepted) == language


@pytest.mark.parametrize(
    ("share", "shown"), [(0, "0%"), (0.00001, "<0.1%"), (0.125, "12.5%"), (0.99999, ">99.9%"), (1, "100%")]
)
def test_rounding_never_hides_a_violation(share, shown):
    assert percent(share) == shown


def test_a_link_keeps_its_parts_apart():
    assert link("roles", "a/b?#", rule="x&y=z", model="") == "/roles/a%2Fb%3F%23?rule=x%26y%3Dz"
