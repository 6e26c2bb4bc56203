"""One role as a pack to download."""

from collections.abc import Mapping

from proxy.reports.capture.writing import document, zipped

_ROLE_FILE = "roles/role.yaml"


def zipped_pack(role: Mapping[str, object]) -> bytes:
    manifest = {
        "id": role["id"],
        "name": role["name"] or role["id"],
        "version": role.get("version", "1"),
        "description": "Downloaded from Rolewatch, with the edits that were made in its pages.",
        "roles": [_ROLE_FILE],
    }
    return zipped({"pack.yaml": document(manifest), _ROLE_FILE: document(dict(role))})
