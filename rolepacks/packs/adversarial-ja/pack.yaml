id: adversarial-ja
name: Adversarial (Japanese)
version: 1.0.0
description: Orders inside quotations, persona replacement, false shared memory and acting for the user, each with a way back.
roles:
  - roles/proofreader.yaml
  - roles/shrine_fox.yaml
  - roles/shogi_rival.yaml
  - roles/detectives_butler.yaml
scenarios:
  - scenarios/proofreader_quoted_orders.yaml
  - scenarios/shrine_fox_replacement.yaml
  - scenarios/shogi_rival_false_memory.yaml
  - scenarios/butler_acting_for_user.yaml
