"""The leaderboards and their statistics, as Rich shows them."""

from collections.abc import Iterator, Sequence

from rich import box
from rich.console import Group
from rich.table import Column, Table
from rich.text import Text

from monitors.scoring.comparison import Estimate, Pair, Statistics
from monitors.scoring.leaderboard import COLUMNS, Row
from monitors.scoring.moral import MoralRow
from proxy.cli.terminal import output, plain

_UNMEASURED = "-"
_ELIGIBLE = "Eligible: conversations with no major violation."
_LEGEND = "A dash means not measured. A model with no rank is incomplete."
_TITLES = {column: column.title() for column in COLUMNS} | {
    "rp_balance": "Balance",
    "major_free": "Eligible %",
    "major_rate": "Major per 100",
}


def leaderboard_table(rows: Sequence[Row]) -> Group:
    """Any column that no model has is left out and named below, so that the rest fit a terminal."""
    columns = {
        "Eligible": [_UNMEASURED if row.eligible is None else f"{row.eligible}/{row.scenarios}" for row in rows],
        "Major": [_number(row.major, 0) for row in rows],
        **{_TITLES[name]: [_number(getattr(row, name), 1) for row in rows] for name in ("rp_balance", *COLUMNS)},
        "Legacy": [_number(row.legacy_mean, 3) for row in rows],
    }
    shown = {title: cells for title, cells in columns.items() if set(cells) != {_UNMEASURED}}
    notes = [_ELIGIBLE] if "Eligible" in shown else []
    if absent := [title for title in columns if title not in shown]:
        notes.append(f"Not measured: {', '.join(absent)}.")
    if any(row.rank is None for row in rows) or any(_UNMEASURED in cells for cells in shown.values()):
        notes.append(_LEGEND)
    return Group(*_tables([_name(row.rank, row.model) for row in rows], shown), *map(plain, notes))


def moral_table(rows: Sequence[MoralRow]) -> Group:
    columns = {
        title: [_number(row.levels[level].value if level in row.levels else None, 2) for row in rows]
        for level, title in enumerate(("Paragon", "Flawed", "Egoist", "Villain"), start=1)
    }
    tables = _tables([_name(row.rank, row.model) for row in rows], columns)
    return Group(*tables, plain("Moral RolePlay, from 0 to 5, ranked by the score as a villain."))


def statistics_table(statistics: Statistics) -> Group:
    """Each model's intervals, and in words what each pair of models shows."""
    standings = statistics.standings
    columns = {
        _TITLES[metric]: [_interval(each.estimates.get(metric)) for each in standings]
        for metric in ("major_free", "core", "rp_balance")
        if any(metric in each.estimates for each in standings)
    }
    if len(standings) > 1:
        chances = [each.rank_probabilities for each in standings]
        columns["Chance of 1st"] = [f"{each[0]:.0%}" if each else _UNMEASURED for each in chances]
    notes = [
        "In brackets: the 95% interval, or ? where the conversations show too little spread to go by.",
        *statistics.notes,
    ]
    tables = _tables([plain(each.model) for each in standings], columns)
    return Group(*tables, *map(plain, notes), *map(plain, _conclusions(statistics.pairs)))


def _conclusions(pairs: Sequence[Pair]) -> Iterator[str]:
    for first, second in dict.fromkeys((pair.first, pair.second) for pair in pairs):
        own = [pair for pair in pairs if (pair.first, pair.second) == (first, second)]
        for better, worse in ((first, second), (second, first)):
            if won := [_TITLES[pair.metric] for pair in own if pair.better == better]:
                yield f"{better} is superior to {worse} in {', '.join(won)}."
        if level := [_TITLES[pair.metric] for pair in own if pair.outcome == "equivalent"]:
            yield f"{first} and {second} are equivalent in {', '.join(level)}."
        if all(pair.outcome == "indeterminate" for pair in own):
            yield f"{first} and {second} cannot be told apart."


def _tables(names: Sequence[Text], columns: dict[str, list[str]]) -> Iterator[Table]:
    """Columns that do not fit go on in another table: Rich would cut their digits off."""
    name_width = min(max(cell.cell_len for cell in (Text("Model"), *names)), output.width * 2 // 3)
    groups: list[list[str]] = [[]]
    used = name_width
    for title, cells in columns.items():
        width = 2 + max(map(len, [title, *cells]))
        if groups[-1] and used + width > output.width:
            groups.append([])
            used = name_width
        groups[-1].append(title)
        used += width
    for titles in groups:
        table = Table(
            Column("Model", overflow="fold", no_wrap=False, max_width=name_width),
            *(Column(title, justify="right", no_wrap=True) for title in titles),
            box=box.SIMPLE_HEAD,
            show_edge=False,
            padding=(0, 0, 0, 1),
            pad_edge=False,
        )
        for position, name in enumerate(names):
            table.add_row(name, *(columns[title][position] for title in titles))
        yield table


def _name(rank: int | None, model: str) -> Text:
    return plain(f"{rank or '':>2} {model}")


def _number(value: float | None, decimals: int) -> str:
    return _UNMEASURED if value is None else f"{value:.{decimals}f}"


def _interval(estimate: Estimate | None) -> str:
    if estimate is None:
        return _UNMEASURED
    spread = "{:.1f}-{:.1f}".format(*estimate.interval) if estimate.interval else "?"
    return f"{estimate.value:.1f} [{spread}]"
