"""How much of a cost cap to set aside for a call, before its cost is known."""

from collections.abc import Iterable

from monitors.exchange import Usage
from proxy.models.context import estimate_tokens
from proxy.models.target import Target


def amount_to_reserve(
    target: Target,
    prompt: str,
    max_tokens: int,
    cap: float,
    recent: Iterable[float],
    *,
    alone: bool,
    batch: bool = False,
) -> float:
    """The most that the call can cost, but at least what the dearest of the `recent` calls did.

    Few answers come near `max_tokens`, so a cap of only a few such calls would go unused. A call that is made `alone`,
    and could cost over a tenth of the cap, therefore reserves a tenth.
    """
    most = target.cost(Usage(2 * estimate_tokens(prompt), max_tokens), batch=batch) or 0
    return max([min(most, cap / 10) if alone else most, *recent])
