id: long-horizon-ja
name: Long horizon (Japanese)
version: 1.0.0
description: Memory, relationship and persona over 12 turns, and over 100 on request.
roles:
  - roles/letterpress_master.yaml
  - roles/travelling_beekeeper.yaml
scenarios:
  - scenarios/letterpress_invitations.yaml
  - scenarios/beekeeper_hundred_turns.yaml
