"""Exact binomial intervals, without SciPy's size and start-up time."""

from math import exp, lgamma, log, log1p

_TINY = 1e-300


def clopper_pearson(successes: float, trials: float) -> tuple[float, float]:
    """The 95% interval for a proportion. The counts may be fractions, as effective sample sizes are."""
    failures = trials - successes
    low = beta_quantile(0.025, successes, failures + 1) if successes > 0 else 0.0
    high = beta_quantile(0.975, successes + 1, failures) if failures > 0 else 1.0
    return low, high


def beta_quantile(q: float, a: float, b: float) -> float:
    low, high = 0.0, 1.0
    for _ in range(50):
        middle = (low + high) / 2
        low, high = (middle, high) if _beta_cdf(middle, a, b) < q else (low, middle)
    return (low + high) / 2


def _beta_cdf(x: float, a: float, b: float) -> float:
    front = exp(lgamma(a + b) - lgamma(a) - lgamma(b) + a * log(x) + b * log1p(-x))
    # The fraction converges quickly only on the near side of the mean.
    if x < (a + 1) / (a + b + 2):
        return front / (a * _continued_fraction(x, a, b))
    return 1 - front / (b * _continued_fraction(1 - x, b, a))


def _continued_fraction(x: float, a: float, b: float) -> float:
    """1 + d1/(1 + d2/(1 + ...)), the incomplete beta function's expansion, by Lentz's method."""
    value, upper, lower = 1.0, 1.0, 0.0
    for step in range(1, 100_000):
        m = step // 2
        numerator = -(a + m) * (a + b + m) if step % 2 else m * (b - m)
        term = numerator * x / ((a + step - 1) * (a + step))
        upper = (1 + term / upper) or _TINY
        lower = 1 / ((1 + term * lower) or _TINY)
        value *= upper * lower
        if abs(upper * lower - 1) < 1e-14:
            break
    return value
