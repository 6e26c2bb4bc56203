"""Links from Grafana to the proxy's pages."""

from grafana_foundation_sdk.builders.dashboard import DashboardLink
from grafana_foundation_sdk.models.dashboard import DashboardLinkType


def page(title: str, path: str) -> DashboardLink:
    return DashboardLink(title).type(DashboardLinkType.LINK).url("${proxy:raw}" + path).target_blank(True)


def of_series(*labels: str) -> dict[str, str]:
    return {label: f"${{__field.labels.{label}:percentencode}}" for label in labels}


def of_row(*labels: str) -> dict[str, str]:
    return {label: f"${{__data.fields.{label}:percentencode}}" for label in labels}


def conversations(title: str = "Conversations", **filters: str) -> DashboardLink:
    """A variable's All arrives as its value, `.*`, which the page reads as no filter."""
    query = {"role": "${role:percentencode}", "model": "${model:percentencode}"} | filters
    return page(title, "/conversations?" + "&".join(f"{name}={value}" for name, value in query.items()))


def rules() -> DashboardLink:
    return page("The role's rules", f"/roles/{of_row('role')['role']}")


def variants(labels: dict[str, str]) -> DashboardLink:
    return page("The role's variants", f"/roles/{labels['role']}/variants")


def calls() -> DashboardLink:
    return page("Recent calls", "/calls")


def replays() -> DashboardLink:
    return page("Replay reports", "/replays")
