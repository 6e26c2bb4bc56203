"""Several judges' verdicts made into one."""

from collections.abc import Collection, Sequence
from statistics import fmean

from monitors.findings import VERDICT_VALUES, Verdict


def values_of(verdicts: Sequence[Verdict]) -> list[float]:
    """What each verdict is worth. `not_applicable` abstains."""
    return [VERDICT_VALUES[verdict] for verdict in verdicts if verdict in VERDICT_VALUES]


def band(values: Collection[float]) -> Verdict:
    """The verdict for the judges' values (pass 1, partial 0.5, fail 0), by Japanese-RP-Bench's bands."""
    if not values:
        return "not_applicable"
    mean = fmean(values)
    return "pass" if mean >= 0.75 else "partial" if mean >= 0.4 else "fail"


def disagree(values: Collection[float]) -> bool:
    """One judge passed what another failed."""
    return bool(values) and max(values) - min(values) >= 0.75
