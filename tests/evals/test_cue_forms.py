"""A form that matches no case may be dead or wrong, and nobody would know."""

from dataclasses import is_dataclass

from evals.loading import case_paths, load_file
from evals.running import run
from evals.shared import SHARED, load_shared
from monitors.languages import CODES, words
from monitors.languages.patterns import Clues, Phrases

TOPICS = ("names", "address", "ties", "assistant", "attempts")


def forms_in(part):
    if isinstance(part, Phrases):
        yield from part.forms
    elif isinstance(part, tuple) or is_dataclass(part):
        for each in part if isinstance(part, tuple) else vars(part).values():
            yield from forms_in(each)


def test_every_cue_form_matches_a_case(shared_data, monkeypatch):
    matched = set()
    for kind in (Phrases, Clues):

        def noting(self, text, forms, most, find=kind.find):
            matched.update([form for form in forms if form not in matched and form.regex.search(text)])
            return find(self, text, forms, most)

        monkeypatch.setattr(kind, "find", noting)
    for file in [*map(load_file, case_paths("dev")), *(load_shared(name, shared_data) for name in SHARED)]:
        run(file)
    forms = [form for code in CODES for topic in TOPICS for form in forms_in(words(code, topic))]
    assert len(forms) > 500
    assert [form.source[:200] for form in forms if form not in matched] == []
