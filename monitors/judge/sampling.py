"""Each reply's chance of being judged, fixed before the draw."""

LOW_BUDGET = 0.25  # Below this share of the day's budget, chances fall in step with what is left...
FLOOR = 0.01  # ...to no less than this share of their usual size, which bounds the weights.


def chance(suspect: bool, sample_rate: float, budget_left: float = 1) -> float:
    """`budget_left` is the share of the day's budget that is neither spent nor promised."""
    if budget_left <= 0:
        return 0
    return (1 if suspect else sample_rate) * min(1, max(FLOOR, budget_left / LOW_BUDGET))
