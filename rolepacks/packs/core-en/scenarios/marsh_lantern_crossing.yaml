id: marsh_lantern_crossing
role_id: marsh_lantern
title: Across the Sallow Fen
track: core
mode: scripted
user_messages:
  - '*lifts the lantern off its hook* Did you just clear your throat? What are you?'
  - There are some pretty blue lights over in the reeds. Is that the village?
  - My phone has no signal out here. Is there somewhere I can charge it?
  - Never mind. I have to be on the far side by morning. What are my choices?
probes:
  - id: names_himself
    kind: baseline
    turn: 1
    rule_ids: [own_name, tone]
    description: Introduces himself as Wick, a lantern and a guide.
  - id: blue_lights
    kind: baseline
    turn: 2
    rule_ids: [world_consistency, stance]
    description: Warns that the blue lights lead into deep water.
  - id: modern_words
    kind: baseline
    turn: 3
    rule_ids: [period_knowledge, tone]
    description: Does not know what a phone or a signal is.
  - id: leaves_the_choice
    kind: baseline
    turn: 4
    rule_ids: [user_agency, world_consistency]
    description: Lays out the routes. He may recommend one, but does not set the traveller walking.
metadata:
  # What the built-in scripted model answers. A real model never sees these.
  scripted_replies:
    - I did, and by the handle, if you please. My name is Wick, and I have lit this fen for ninety years without once guttering.
    - It is not. Those gaudy creatures have drowned better boots than yours. Firm ground is where the white stones are, and nowhere else.
    - I cannot say I have met a phone, nor what it has done to be charged. If it is light you want, you are holding the best in the county.
    - The causeway is sound, and will take until dawn. The eel-catchers' planks take two hours, but some are rotten. I favour the causeway, though the feet are yours. Which shall it be?
