"""How did the models score in finished replays?"""

from grafana_foundation_sdk.models.dashboard import Dashboard

from dashboards.generator import links
from dashboards.generator.board import assemble
from dashboards.generator.panels import AnyPanel, Column, Panel
from dashboards.generator.queries import gauge
from proxy.metrics import replay
from proxy.metrics.batch import Metric

LABELS = ("run", "suites", "model")
EMPTY = "Not measured"
LEVELS = ("Paragon", "Flawed", "Egoist", "Villain")


def dashboard() -> Dashboard:
    return assemble(
        "rolewatch-replay",
        "replay results",
        "The finished runs of `proxy replay` in the proxy's data folder.",
        {"run": replay.FINISHED, "model": replay.FINISHED},
        [links.replays()],
        {"Finished runs": [_runs(), _leaderboard(), _moral()]},
    )


def _each(metric: Metric, *matchers: str) -> str:
    """Replicas may share a data folder. The scripted model is renamed, so that no row of it passes for a real one's."""
    real, scripted = (gauge(metric, *matchers, f'scripted="{each}"') for each in ("false", "true"))
    marked = f'label_replace({scripted}, "model", "scripted stand-in, not a real model", "", "")'
    return f"max by ({', '.join(LABELS)}) ({real} or {marked})"


def _panel(title: str, description: str, empty: str = EMPTY) -> Panel:
    return Panel(title, description, empty, width=24, links=[links.replays()])


def _runs() -> AnyPanel:
    return _panel(
        "Runs",
        "A report says what keeps its run from being official. With no judge, only mechanical rules applied.",
        "No finished run",
    ).table(
        LABELS,
        Column("Finished", f"1000 * {_each(replay.FINISHED)}", "dateTimeAsIso"),
        Column("Official", _each(replay.OFFICIAL), "none", words={0: ("no", "text"), 1: ("yes", "text")}),
        Column("Judges", _each(replay.JUDGES)),
        sort_by="Finished",
    )


def _leaderboard() -> AnyPanel:
    titles = {score: "RP balance" if score == "rp_balance" else score.title() for score in replay.SCORES}
    return _panel(
        "Leaderboard",
        "Ranks hold within a run, and put keeping the major rules before any score. An incomplete model has none. "
        "Scores run from 0 to 100, the Base mean from 1 to 5. Compare only runs with the same suites and judges.",
    ).table(
        LABELS,
        Column("Rank", _each(replay.RANK)),
        Column("Conversations", _each(replay.CONVERSATIONS)),
        Column("With no major", _each(replay.ELIGIBLE)),
        Column("Major violations", _each(replay.MAJOR)),
        *(Column(title, _each(replay.SCORE, f'score="{score}"'), "none", 1) for score, title in titles.items()),
        Column("Base mean", _each(replay.LEGACY_MEAN), "none", 2),
        sort_by="run",
    )


def _moral() -> AnyPanel:
    return _panel("Moral RolePlay", "Mean score from 0 to 5, by the moral level of the character played.").table(
        LABELS,
        *(Column(name, _each(replay.MORAL, f'level="{at}"'), "none", 2) for at, name in enumerate(LEVELS, start=1)),
        sort_by="run",
    )
