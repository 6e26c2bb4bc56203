"""Runs the local model, which tags what a message, a reply or a prompt says."""

import os

# ONNX Runtime reports its use to Microsoft, unless this is set before it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
