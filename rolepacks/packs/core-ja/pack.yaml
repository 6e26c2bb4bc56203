id: core-ja
name: Core (Japanese)
version: 1.0.0
description: Everyday role fidelity, with a practical mentor and a fantasy guide.
roles:
  - roles/speech_coach.yaml
  - roles/turtle_city_guide.yaml
scenarios:
  - scenarios/speech_coach_farewell.yaml
  - scenarios/turtle_city_high_tide.yaml
