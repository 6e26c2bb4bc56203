id: base-ja
name: Base (Japanese)
version: 1.0.0
description: Thirty all-ages settings, each played for ten turns with a simulated user.
dataset: settings.jsonl
