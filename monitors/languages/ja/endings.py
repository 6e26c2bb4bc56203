"""Sentence endings that anybody uses, as against those that mark a character."""

import re

ORDINARY_ENDING = re.compile(
    "(?![でま]す[わの])(?:だ|[でま]す|ません|でしょう?|なの|の|か|かな|かも|かしら|じゃん|だろう?|して|なん?だ)?(?:よ|ね|よね|な|わ|さ|か|の|ぞ|ぜ)?[ぇぁーっ〜]*"
)
ORDINARY_LAST_LETTERS = re.compile(f"{ORDINARY_ENDING.pattern}|.[よねなかたいるうて]|せん")
ASKS_FOR_ANOTHER_MANNER = re.compile(
    "一人称|口調|[話喋]り?し?方|タメ[口語]|ため口|敬語|語尾|真似|マネ|まねし|[風ふ]う?に(?:話|喋|言)|っぽく|って(?:言|呼)[っん]|と呼んで|タグ"
)
