"""The ids of variants."""

from monitors.conversation.fingerprints import digest


def variant_id(model: str, version: str, *, shadow: bool = False) -> str:
    """Fit for a URL whatever the model and the version are called. It is unique within a role."""
    return f"{'s' if shadow else 'v'}{digest(model, version):016x}"[:13]
