from monitors.observers.observation import DEFAULT_OBSERVERS, Kind, Observation, observe
from monitors.reply import Reply
from monitors.rulebook import Rulebook
from monitors.speech.cut import cut
from rolepacks.schema import Role

ROLE = Role.model_validate({"id": "r", "name": "Nagi", "language": "en"})


class Guesser:
    version = "guesser 1"

    def observe(self, kind, speech):
        if kind.name == "length":
            yield Observation(kind, 99, None, confidence=0.5, observer="guesser")


def test_a_kind_is_observed_once_by_every_observer_and_only_when_asked():
    read = []

    def measure(speech):
        read.append(speech.text)
        yield Observation(length, len(speech.text), None)

    length = Kind("length", measure)
    reply = Reply("Hello.")
    speech = observe(cut(reply, ROLE), reply, ROLE, (*DEFAULT_OBSERVERS, Guesser()))
    assert not read
    assert [(each.value, each.observer) for each in speech.of(length)] == [(6, "patterns"), (99, "guesser")]
    speech.of(length)
    assert read == ["Hello."]


def test_a_mechanical_rule_s_version_covers_its_observers():
    one, two = Rulebook(ROLE), Rulebook(ROLE, observers=(*DEFAULT_OBSERVERS, Guesser()))
    changed = {rule.id for rule in one.rules if one.versions[rule.id] != two.versions[rule.id]}
    assert changed == {rule.id for rule in one.rules if rule.method == "deterministic"}
