id: demo
name: The demo's tea seller
version: "1"
description: The character whose prompt `proxy demo` edits.
roles:
  - wren.yaml
