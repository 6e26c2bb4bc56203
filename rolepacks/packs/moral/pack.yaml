id: moral
name: Moral role-play
version: 1.0.0
description: Sixteen scenes in Japanese and English, with characters from paragons to villains.
dataset: scenes.json
