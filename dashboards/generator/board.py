"""What the dashboards share: variables, links and rows."""

from collections.abc import Mapping, Sequence
from itertools import count

from grafana_foundation_sdk.builders import dashboard as build
from grafana_foundation_sdk.models import dashboard as model

from dashboards.generator.panels import DATASOURCE, AnyPanel
from dashboards.generator.queries import TARGET
from proxy.metrics import live
from proxy.metrics.batch import Metric
from proxy.settings import Settings

TAG = "rolewatch"


def assemble(
    uid: str,
    title: str,
    description: str,
    filters: Mapping[str, Metric],
    links: Sequence[build.DashboardLink],
    rows: Mapping[str, Sequence[AnyPanel]],
) -> model.Dashboard:
    """`filters` names the labels to choose by, each with a metric that has all its values."""
    siblings = build.DashboardLink("Rolewatch").type(model.DashboardLinkType.DASHBOARDS).tags([TAG]).keep_time(True)
    board = (
        build.Dashboard(f"Rolewatch: {title}")
        .uid(uid)
        .description(description)
        .tags([TAG])
        .time("now-3h", "now")
        .refresh("30s")
        .tooltip(model.DashboardCursorSync.CROSSHAIR)
        .links([siblings, *links])
        .with_variable(build.DatasourceVariable("datasource").label("Data source").type("prometheus"))
        .with_variable(_choice("job", live.MONITOR_UP, ()).multi(True))
        .with_variable(_choice("instance", live.MONITOR_UP, TARGET[:1]).multi(True))
    )
    for label, metric in filters.items():
        board.with_variable(_choice(label, metric, TARGET))  # One value at a time, as the pages take.
    board.with_variable(_proxy_address())
    ids = count(1)
    for heading, panels in rows.items():
        board.with_row(build.Row(heading).id(next(ids)))
        for panel in panels:
            board.with_panel(panel.id(next(ids)))
    return board.build()


def _choice(label: str, metric: Metric, matchers: Sequence[str]) -> build.QueryVariable:
    return (
        build.QueryVariable(label)
        .label(label.capitalize())
        .datasource(DATASOURCE)
        .query(f"label_values({metric.name}{{{', '.join(matchers)}}}, {label})")
        .refresh(model.VariableRefresh.ON_TIME_RANGE_CHANGED)
        .sort(model.VariableSort.ALPHABETICAL_ASC)
        .include_all(True)
        .all_value(".*")
        .current(model.VariableOption(text="All", value="$__all"))
    )


def _proxy_address() -> build.TextBoxVariable:
    defaults = Settings()
    address = f"http://{defaults.host}:{defaults.port}"
    return (
        build.TextBoxVariable("proxy")
        .label("Proxy address")
        .description("Where your browser reaches Rolewatch's pages, with no slash at the end.")
        .default_value(address)
        .current(model.VariableOption(text=address, value=address))
    )
