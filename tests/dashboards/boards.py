"""The committed dashboards, read as Grafana reads them."""

import json
import re
from string import Template

from dashboards.generator.files import DASHBOARDS

BOARDS = {path.stem: json.loads(path.read_text(encoding="utf-8")) for path in sorted(DASHBOARDS.glob("*.json"))}
PANELS = {
    f"{uid.removeprefix('rolewatch-')}/{panel['title']}": panel
    for uid, board in BOARDS.items()
    for panel in board["panels"]
    if panel["type"] != "row"
}


def interpolate(query, **chosen):
    """Fill in the variables: All, but for those chosen, which Grafana escapes for `=~`."""
    values = dict.fromkeys(("job", "instance", "role", "model", "run"), ".*") | {"__range": "1h", "__interval": "1h"}
    escaped = {name: re.sub(r"[.^$*+?()[\]{}|]", r"\\\\\g<0>", value) for name, value in chosen.items()}
    return Template(query).safe_substitute(values | escaped)


def queries(name, **chosen):
    return [interpolate(target["expr"], **chosen) for target in PANELS[name]["targets"]]


def columns(name, **chosen):
    """A table's queries, by their columns' titles."""
    titles = PANELS[name]["transformations"][-1]["options"]["renameByName"]
    return {titles[f"Value #{each['refId']}"]: interpolate(each["expr"], **chosen) for each in PANELS[name]["targets"]}
