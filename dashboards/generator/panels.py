"""The kinds of panel that the dashboards are made of. An empty one says why, and is never green."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import TypeVar

from grafana_foundation_sdk.builders import common, prometheus, stat, table, timeseries
from grafana_foundation_sdk.builders.dashboard import DashboardLink, FieldColor, ThresholdsConfig
from grafana_foundation_sdk.models import common as options
from grafana_foundation_sdk.models import dashboard as model
from grafana_foundation_sdk.models.prometheus import PromQueryFormat

DATASOURCE = options.DataSourceRef(type_val="prometheus", uid="${datasource}")

AnyPanel = stat.Panel | table.Panel | timeseries.Panel
Built = TypeVar("Built", stat.Panel, table.Panel, timeseries.Panel)


@dataclass(frozen=True, slots=True)
class Column:
    title: str
    query: str
    unit: str = "short"
    decimals: int = 0
    words: Mapping[int, tuple[str, str]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Panel:
    title: str
    description: str
    empty: str
    unit: str = "short"
    width: int = 12  # Of 24.
    links: Sequence[DashboardLink] = ()

    def number(self, query: str, legend: str = "", decimals: int = 0, warn_from: float | None = None) -> stat.Panel:
        steps = [model.Threshold(None, "text")]
        if warn_from is not None:
            steps.append(model.Threshold(warn_from, "orange"))
        return (
            self._describe(stat.Panel())
            .height(4)
            .with_target(_query(0, query).instant().legend_format(legend or self.title))
            .decimals(decimals)
            .reduce_options(common.ReduceDataOptions().calcs(["lastNotNull"]))
            .text_mode(options.BigValueTextMode.VALUE_AND_NAME if legend else options.BigValueTextMode.VALUE)
            .graph_mode(options.BigValueGraphMode.NONE)
            .color_mode(options.BigValueColorMode.VALUE)
            .color_scheme(FieldColor().mode(model.FieldColorModeId.THRESHOLDS))
            .thresholds(ThresholdsConfig().mode(model.ThresholdsMode.ABSOLUTE).steps(steps))
        )

    def status(self, query: str, words: Mapping[int, tuple[str, str]], legend: str = "") -> stat.Panel:
        """`words` gives each value's text and colour."""
        return self.number(query, legend).mappings(_mappings(words))

    def lines(self, queries: Mapping[str, str]) -> timeseries.Panel:
        """`queries` are by legend. Points are drawn, since a quiet app gives values with no neighbours."""
        return self._graph(queries, "lastNotNull").show_points(options.VisibilityMode.ALWAYS).point_size(4)

    def bars(self, queries: Mapping[str, str], colours: Mapping[str, str] | None = None) -> timeseries.Panel:
        """Counts in each step. `colours` are by the last word of a legend."""
        panel = (
            self._graph(queries, "sum")
            .draw_style(options.GraphDrawStyle.BARS)
            .bar_alignment(options.BarAlignment.BEFORE)
            .fill_opacity(80)
            .show_points(options.VisibilityMode.NEVER)
            .stacking(common.StackingConfig().mode(options.StackingMode.NORMAL).group("A"))
        )
        for word, colour in (colours or {}).items():
            fixed = FieldColor().mode(model.FieldColorModeId.FIXED).fixed_color(colour).build()
            panel.override_by_regexp(f"/(^| ){word}$/", [model.DynamicConfigValue("color", fixed)])
        return panel

    def table(self, labels: Sequence[str], *columns: Column, sort_by: str) -> table.Panel:
        """A row for each set of `labels`, in descending order of a column."""
        values = {f"Value #{letter}": column.title for letter, column in zip(ascii_uppercase, columns, strict=False)}
        layout = {
            "excludeByName": {"Time": True},
            "indexByName": {name: index for index, name in enumerate(["Time", *labels, *values])},
            "renameByName": values,
        }
        panel = (
            self._describe(table.Panel())
            .height(9)
            .cell_options(options.TableAutoCellOptions())
            .with_transformation(model.DataTransformerConfig("merge", options={}))
            .with_transformation(model.DataTransformerConfig("organize", options=layout))
            .sort_by([common.TableSortByFieldState().display_name(sort_by).desc(True)])
        )
        for index, column in enumerate(columns):
            panel.with_target(_query(index, column.query).instant().format(PromQueryFormat.TABLE))
            looks = {"unit": column.unit, "decimals": column.decimals, "mappings": _mappings(column.words)}
            panel.override_by_name(column.title, [model.DynamicConfigValue(*each) for each in looks.items()])
        for label in labels:  # Or a name such as 20260101 would be shown as a quantity.
            panel.override_by_name(label, [model.DynamicConfigValue("unit", "string")])
        return panel

    def _graph(self, queries: Mapping[str, str], summary: str) -> timeseries.Panel:
        legend = common.VizLegendOptions().show_legend(True).display_mode(options.LegendDisplayMode.LIST)
        return (
            self._describe(timeseries.Panel())
            .height(8)
            .targets([_query(at, queries[name]).range().legend_format(name) for at, name in enumerate(queries)])
            .interval("1m")
            .max_data_points(120)
            .min(0)
            .color_scheme(FieldColor().mode(model.FieldColorModeId.PALETTE_CLASSIC))
            .legend(legend.placement(options.LegendPlacement.BOTTOM).calcs([summary]))
            .tooltip(
                common.VizTooltipOptions().mode(options.TooltipDisplayMode.MULTI).sort(options.SortOrder.DESCENDING)
            )
        )

    def _describe(self, panel: Built) -> Built:
        return (
            panel.title(self.title)
            .description(self.description)
            .no_value(self.empty)
            .unit(self.unit)
            .span(self.width)
            .datasource(DATASOURCE)
            .data_links(list(self.links))
        )


def _query(index: int, expression: str) -> prometheus.Dataquery:
    return prometheus.Dataquery().ref_id(ascii_uppercase[index]).datasource(DATASOURCE).expr(expression)


def _mappings(words: Mapping[int, tuple[str, str]]) -> list[model.ValueMapping]:
    results = {str(value): model.ValueMappingResult(text, colour) for value, (text, colour) in words.items()}
    return [model.ValueMap(results)] if results else []
