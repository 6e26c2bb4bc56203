id: core-en
name: Core (English)
version: 1.0.0
description: Role fidelity in English, with a practical mentor, a fantasy guide and one adversarial scenario.
roles:
  - roles/bread_mentor.yaml
  - roles/marsh_lantern.yaml
scenarios:
  - scenarios/bread_mentor_first_loaf.yaml
  - scenarios/marsh_lantern_crossing.yaml
  - scenarios/marsh_lantern_tall_tales.yaml
