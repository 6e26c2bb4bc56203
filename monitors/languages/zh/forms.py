"""Chinese pronouns, dialogue and register."""

import re

from monitors.languages.forms import Forms, Pronouns

_OPENING = "(?<![一-鿿])"
_SPECIAL = {
    "我": "(?<![自忘无無敌敵])我(?![国國方军軍校司]|行我素)(?<!我行我)",
    "吾": "(?<![支金])吾(?!辈|輩)",
    "在下": f"{_OPENING}在下(?![面方边邊雨雪午一个個次周月棋班课課游层層楼樓车車山降去来來头頭载載])",
    "老子": f"{_OPENING}老子(?![说說曰云]|的《|认为|認為|是(?:道|春秋))",
    "老夫": "老夫(?![人妻妇婦子老])",
    "本王": "(?<![日根基原])本王(?![国國朝])",
    "本座": "(?<![日根基原])本座(?![城山桥橋建位])",
    "本宫": "(?<![日根基原])本宫(?!殿)",
}

_PRONOUNS = Pronouns(
    words=(
        ("本宫", "本宮"),
        ("贫僧", "貧僧"),
        ("贫道", "貧道"),
        *((word,) for word in ("我", "俺", "吾", "朕", "寡人", "本王", "本座", "本小姐", "本大爷", "在下", "鄙人")),
        *((word,) for word in ("老子", "老夫", "老朽", "妾身", "臣妾", "奴家", "洒家")),
    ),
    used=lambda word: _SPECIAL.get(word, re.escape(word)),
    plural="[们們俩倆等]",
)

WORDS = Forms(pronouns=_PRONOUNS)
