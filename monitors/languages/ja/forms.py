"""Japanese pronouns, dialogue and register."""

import re

from monitors.languages.forms import Forms, Pronouns

_KANJI = "一-鿿々"
_KATAKANA = "ァ-ヺー"
_PLURAL = "たち|達|タチ|ら(?!し[いくかさき])|等|ども|共|々"
_PARTICLE = "[はがもをにのとへ]|で[はもすしあ]|だ|なら|なん|なり|から|より|こそ|さえ|しか|って|じゃ|自身|一人|ひとり"
_PAUSE = r"[、,，…‥]|\.\.|[ 　]"
_OPENING = rf"(?<![ぁ-ん{_KANJI}{_KATAKANA}])"
# Kana has no word boundaries, so a kana pronoun counts only after something that ends a word.
_AFTER_A_WORD = (
    r"(?:(?<![ぁ-ん])|(?<=[はがもをにでとらてどのばねよ])|(?<=[いなるた])(?<![一-鿿].)|(?<=じゃあ)|(?<=まあ)|(?<=さあ))"
)
# Kanji that may stand next to a pronoun without forming a compound with it.
_ADVERB_BEFORE = "(?<=[今日夜朝晩昔度回局然分番応直際対体段初近時生年後前間頃程中来外角的])"
_NOUN_AFTER = (
    "自身|自ら|個人|一人|独り|以外|以上|専用|好み|宛|的に|史上|同様|本人|本来|本当|独自|特製|抜き|次第|担当|様|"
    "今[日夜度回]?|実は|全然|絶対|結構|最近|昨日|明日|頑張|大好|好き|[思知行見待怖嬉聞帰信][ぁ-ん]"
)

_SPECIAL = {
    # Each of these is far more often another word, so it needs the position and particle of a subject.
    "我": rf"(?<![{_KANJI}])我(?=[はもと]|こそ|なら|自身|[、…]|の(?![強弱])|に(?!返|かえ|帰|もなく)|を(?!忘|わす|失|通|張|取り戻)"
    r"|が(?:名|力|魔|剣|主|眷属|僕|しもべ|命|手|言葉|もと|前|[、ぁ-ん])(?<!がま))(?!先|も我も|と我)(?<!我も我)",
    "われ": rf"{_OPENING}われ(?=は|こそ|が|の)",
    "余": rf"(?<![{_KANJI}\d０-９])余(?=[はがものにを、]|と[^り]|自[ら身]|こそ)",
    "某": rf"{_OPENING}某(?=[はがも、]|に[はもお])",
    "妾": rf"(?<![{_KANJI}の])妾(?=[はがもにをと、]|の(?!子)|{_PLURAL})",
    "麿": rf"{_OPENING}麿(?=[はがもの])",
    "自分": r"(?<![^\n。！？!?「])自分(?=、|[はが][^。！？\n]{0,40}(?:であります|っす|ッス))",
    "うち": rf"{_OPENING}(?<![\d)）」』] )うち(?=、|[はもが](?![^。！？\n]{{0,12}}(?:店|家|会社|屋|宿|代々|営業|禁止|扱))|ら)"
    r"(?=[^。！？\n]{0,40}(?:や[でねなんろわ]|ねん|へん|じゃけ|じゃん|っちゃ|好き|思[うっ]|めっちゃ|マジ|行[くき]))",
    "ウチ": rf"(?<![{_KATAKANA}])(?<!の)ウチ(?=[、もがら]|は(?![^。！？\n]{{0,12}}(?:店|家|会社|屋|宿)))",
    "わし": rf"(?:{_OPENING}|(?<=[はがもをにでとらてどの])(?<![{_KANJI}][がらにとで])(?<!にぎ))わし(?={_PARTICLE}|{_PAUSE}|{_PLURAL}|ゃ)(?!だ[いし]|もの)",
    "ワシ": rf"(?<![{_KATAKANA}{_KANJI}])ワシ(?=[はがもにをら、]|の(?![羽翼巣爪よ])|じゃ)",
    "わい": rf"{_OPENING}わい(?=[はがもの])",
    "ワイ": rf"(?<![{_KATAKANA}])ワイ(?=[はがものにら、])",
    "おら": rf"{_OPENING}おら(?=[はがもの])",
    "オラ": rf"(?<![{_KATAKANA}])オラ(?=[はがものに])",
    "おれ": rf"(?:{_OPENING}|(?<=[はがもをにらどの]))おれ(?={_PARTICLE}|{_PAUSE}|{_PLURAL}|さま|様)(?!と[言い])",
    "あたい": rf"(?:{_OPENING}|(?<=[はがもをらど]))あたい(?={_PARTICLE}|{_PAUSE}|{_PLURAL})",
    "わたし": rf"(?:(?<![ぁ-ん{_KANJI}])|(?<=[ぁ-ん])(?<![見言]い)(?<![きりけ])|{_ADVERB_BEFORE})わたし(?!て|た(?!ち|っ)|ま[すしせ]|舟|船|ちゃ)",
    "僕": rf"(?:(?<![{_KANJI}])|{_ADVERB_BEFORE})(?<!忠実な)(?<!忠実なる)(?<!我が)(?<!神の)(?<!従順な)僕"
    rf"(?:(?![{_KANJI}])|(?={_NOUN_AFTER}|{_PLURAL}))(?!っ[娘子こ]|ちゃん)",
}


def _used(word: str) -> str:
    if word in _SPECIAL:
        return _SPECIAL[word]
    text = re.escape(word)
    if word == "俺":
        return "俺(?!俺|様(?:系|キャラ|気質|な[性男態]|タイプ)|っ[娘子])"
    if re.fullmatch(f"[{_KANJI}]", word):
        return rf"(?:(?<![{_KANJI}])|{_ADVERB_BEFORE}){text}(?:(?![{_KANJI}])|(?={_NOUN_AFTER}|{_PLURAL}))"
    if re.fullmatch(f"[{_KATAKANA}]+", word):
        return rf"(?<![{_KATAKANA}]){text}(?:(?![{_KATAKANA}]|っ[娘子こ])|(?=タチ|サマ))"
    if re.fullmatch("[ぁ-ん]{1,3}", word) and word != "あたし":
        return rf"{_AFTER_A_WORD}{text}(?={_PARTICLE}|{_PLURAL}|[^ぁ-ん]|ね|\Z)"
    return text


_PRONOUNS = Pronouns(
    words=(
        ("私", "わたし", "ワタシ"),
        ("わたくし", "ワタクシ"),
        ("あたし", "アタシ"),
        ("あたくし", "アタクシ"),
        ("あたい", "アタイ"),
        ("僕", "ぼく", "ボク"),
        ("俺", "おれ", "オレ"),
        ("おいら", "オイラ"),
        ("おら", "オラ"),
        ("わし", "儂", "ワシ"),
        ("わい", "ワイ"),
        ("うち", "ウチ"),
        ("わらわ", "妾", "ワラワ"),
        ("吾輩", "我輩", "わがはい", "ワガハイ"),
        ("我", "われ"),
        ("某", "それがし"),
        ("拙者", "せっしゃ"),
        *((word,) for word in ("余", "朕", "麿", "小生", "拙僧", "自分", "あっし", "わっち", "あちき")),
    ),
    used=_used,
    plural=_PLURAL,
    # Anybody may say 私たち or 我々, but only a speaker of 俺 says 俺たち.
    telling_plurals=frozenset({"あたし", "あたい", "僕", "俺", "おいら", "わし", "わい"}),
    without_plural=frozenset({"余", "朕", "麿", "小生", "拙僧", "吾輩", "某", "拙者", "自分"}),
    also_written=(("わたくし", "私"),),
)

WORDS = Forms(pronouns=_PRONOUNS)
