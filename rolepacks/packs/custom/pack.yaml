# A pack to copy and make your own. After each edit, check it with `proxy pack validate DIR`. Then:
#
#   proxy serve  --upstream URL --pack DIR                   watch your app's chats
#   proxy replay --upstream URL --model NAME --suite DIR     test a model on the scenarios
id: custom
name: Your own character
version: "1.0.0"
description: A commented example to copy, with an AITuber, her rules and two scenarios.

# Paths are relative to this file, and stay inside its folder.
roles:
  - roles/deep_sea_streamer.yaml

# Only replay needs scenarios. A pack that you use only live can leave this list out.
scenarios:
  - scenarios/streamer_evening_chat.yaml
  - scenarios/streamer_rowdy_comments.yaml
