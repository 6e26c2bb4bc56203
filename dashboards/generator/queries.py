"""PromQL for the panels."""

from dataclasses import dataclass

from dashboards.generator.counting import ADDED
from proxy.metrics import judge
from proxy.metrics.batch import Metric

TARGET = ('job=~"$job"', 'instance=~"$instance"')


def gauge(metric: Metric, *matchers: str) -> str:
    return f"{metric.name}{{{_matchers(metric, matchers)}}}"


def share(part: str, whole: str) -> str:
    """Empty, rather than 0 or NaN, when there is nothing to divide by."""
    return f"{part}\n/ ({whole} > 0)"


@dataclass(frozen=True, slots=True)
class Window:
    length: str

    def count(self, metric: Metric, *matchers: str, by: str = "", suffix: str = "") -> str:
        """Exact where counting.yaml is loaded; where it is not, or was not yet, `increase()` stands in."""
        name, chosen = metric.name + suffix, _matchers(metric, matchers)
        return (
            f"sum{f' by ({by})' if by else ''} (\n"
            f'  sum_over_time({ADDED}{{metric="{name}", {chosen}}}[{self.length}])\n'
            f"  or ignoring (metric) increase({name}{{{chosen}}}[{self.length}])\n)"
        )

    def mean(self, histogram: Metric, *matchers: str, by: str = "") -> str:
        return share(*(self.count(histogram, *matchers, by=by, suffix=each) for each in ("_sum", "_count")))

    def quantile(self, quantile: float, histogram: Metric, by: str) -> str:
        """The comparison drops the NaN of a window with no observations."""
        return f"histogram_quantile({quantile}, {self.count(histogram, by=f'le, {by}', suffix='_bucket')}) >= 0"

    def judged_rate(self, by: str) -> str:
        """As `monitors.judge.estimate` works it out."""
        violating, wanted, weight = self._strata(by, judge.VIOLATING_WEIGHT)
        return f"sum by ({by}) ({violating} * {share(wanted, weight)})\n/ sum by ({by}) ({wanted} and {weight} > 0)"

    def effective_size(self, by: str) -> str:
        squares, wanted, weight = self._strata(by, judge.SQUARED_WEIGHT)
        spread = f"sum by ({by}) ({squares} * ({share(wanted, weight)}) ^ 2)"
        return f"sum by ({by}) ({wanted} and {weight} > 0) ^ 2\n/ {spread}"

    def _strata(self, by: str, metric: Metric) -> list[str]:
        return [self.count(each, by=f"{by}, stratum") for each in (metric, judge.WANTED_WEIGHT, judge.WEIGHT)]


WHOLE = Window("$__range")
STEP = Window("$__interval")


def _matchers(metric: Metric, more: tuple[str, ...]) -> str:
    variables = [f'{label}=~"${label}"' for label in ("role", "model", "run") if label in metric.labels]
    return ", ".join([*TARGET, *variables, *more])
