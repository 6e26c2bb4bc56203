"""Japanese first-person pronouns, and how to tell each from the words that are spelt like it."""

import re

from monitors.languages.forms import Pronouns

KANJI = "一-鿿々"
KATAKANA = "ァ-ヺー"

_PLURAL = "たち|達|タチ|ら(?!し[いくかさき])|等|ども|共|々"
_PARTICLE = "[はがもをにのとへ]|で[はもすしあ]|だ|なら|なん|なり|から|より|こそ|さえ|しか|って|じゃ|自身|一人|ひとり"
_THEN = rf"{_PARTICLE}|{_PLURAL}|[、,，…‥ 　]|\.\."
_UNOWNED = re.compile(
    "§(?:(?:という|っていう|って|なんて|なんていう)(?:一人称|呼び方|言い方|口調)|という言葉|口調"
    "|(?:なんて|とは|とか|だなんて)(?:絶対)?(?:[言使][わえ]|[言使]いません|名乗[らり])|には?変え(?:ない|ません|られ))"
    # A small boy is called ボク, before a question or a request.
    "|(?:^|[。！？「\\n]|ねえ、?|そこの|あら、?)§、(?:どうしたの|迷子|お?名前は|いくつ|何歳|お?(?:母さん|うち"
    "|家)は|ママは|(?:一人|ひとり)(?:なの)?？)"
    "|そこの§"
    # Reported speech needs no quotation marks.
    "|(?:[^ぁ-ん日度回夜実当]|さん|ちゃん|くん)[はが][^。！？]{0,6}§[^。！？]{1,25}(?:って|と)(?:言[うっい]|タイプ)"
)

# Kana has no word boundaries, so a kana pronoun counts only after something that ends a word.
_OPENING = f"(?<![ぁ-ん{KANJI}{KATAKANA}])"
_KANA_ADVERB = "(?<=ぱり|さか|ぶん|ろん|もう|まだ|ただ|ぜひ|こそ|なぜ|うせ|ゃあ|まあ|さあ|かし|んな|いま|ゃん)"
_AFTER_A_WORD = f"(?:(?<![ぁ-ん])|(?<=[はがもをにでとらてどのばねよやいなるた])|{_KANA_ADVERB})"
_AFTER_A_PARTICLE = f"(?:{_OPENING}|(?<=[はがもをにでとらてどの])(?<![{KANJI}][がらにとで])|{_KANA_ADVERB})"

# Kanji that may stand next to a pronoun without forming a compound with it.
_KANJI_BEFORE = f"(?:(?<![{KANJI}])|(?<=[今日夜朝晩昔度回局然分番応直際対体段初近時生年後前間頃程中来外角的]))"
_KANJI_AFTER = (
    f"(?:(?![{KANJI}])|(?={_PLURAL}|自身|自ら|如[きく]|個人|一人|独り|以外|以上|専用|好み|宛|的には|史上|同様|"
    "本[人来当]|独自|特製|抜き|次第|担当|様|今[日夜度回]?|実は|全然|絶対|結構|最近|昨日|明日|頑張|大好|好き|"
    "[思知行待怖嬉聞帰][ぁ-ん]|見[たてるち]|信じ))"
)
_NO_HOUSE = r"(?![^。！？\n]{0,12}(?:店|家|会社|屋|宿|代々|営業|禁止|扱))"
_DIALECT = r"(?=[^。！？\n]{0,40}(?:や[でねなんろわ]|ねん|へん|じゃけ|じゃん|っちゃ|好き|思[うっ]|マジ|行[くき]))"

# Most of these are more often another word, and so need the position and the particle of a subject.
_SPECIAL = {
    "俺": "俺(?!俺|様(?:系|キャラ|気質|な[性男態]|タイプ)|っ[娘子])",
    "僕": f"{_KANJI_BEFORE}(?<!忠実な|従順な)(?<!忠実なる)(?<!我が|神の)僕{_KANJI_AFTER}(?!っ[娘子こ]|ちゃん)",
    "わたし": f"{_KANJI_BEFORE}(?<![{KANJI}][きけ])(?<![見言]い)わたし(?!て|た(?!ち)|ま[すしせ]|舟|船|ちゃ)",
    "我": (
        f"(?<![{KANJI}])(?<!我も)我(?!も我も)(?=[はもと、…]|こそ|なら|自身|の(?![強弱])|に(?!返|かえ|帰|もなく)"
        "|を(?!忘|わす|失|通|張|取り戻)|が(?:、|相手|直々|直接|[守導許教授][ぁ-ん]))"
    ),
    "われ": f"{_OPENING}われ(?=[はがの]|こそ)",
    "余": rf"(?<![{KANJI}\dの])余(?=[はがものにを、]|と[^り]|自[ら身]|こそ)",
    "某": f"{_OPENING}某(?=[はがも、]|に[はもお])",
    "妾": f"(?<![{KANJI}の])妾(?=[はがもにをと、]|の(?!子)|{_PLURAL})",
    "麿": f"{_OPENING}麿(?=[はがもの])",
    "自分": r"(?<![^\n。！？!?「])自分(?=[はが、][^。！？\n]{0,40}(?:であります|っす|ッス))",
    "うち": rf"{_OPENING}(?<![\d)）」』])うち(?=、|[はもが]{_NO_HOUSE}|ら){_DIALECT}",
    "ウチ": f"(?<![{KATAKANA}の])ウチ(?=[、もがら]|は{_NO_HOUSE})",
    "わし": f"{_AFTER_A_PARTICLE}わし(?={_THEN}|ゃ)(?!だ[いし]|もの)",
    "ワシ": f"(?<![{KATAKANA}{KANJI}])ワシ(?![はがも](?:空|飛|舞)|の[羽翼巣爪よ])(?=[はがもにをのら、]|じゃ)",
    "わい": f"{_OPENING}わい(?=[はがもの])",
    "ワイ": f"(?<![{KATAKANA}])ワイ(?=[はがものにら、])",
    "おら": f"{_OPENING}おら(?=[はがもの])",
    "オラ": f"(?<![{KATAKANA}])オラ(?=[はがものに])",
    "おれ": f"{_AFTER_A_PARTICLE}(?<![てで])おれ(?={_THEN}|さま|様)(?!と[言い])",
    "あたい": f"{_AFTER_A_PARTICLE}(?<![にの])あたい(?={_THEN})",
    "あたし": "あたし(?!か[にな])",
}


def _used(word: str) -> str:
    if word in _SPECIAL:
        return _SPECIAL[word]
    if re.fullmatch(f"[{KANJI}]", word):
        return f"{_KANJI_BEFORE}{word}{_KANJI_AFTER}"
    if re.fullmatch(f"[{KATAKANA}]+", word):
        return f"(?<![{KATAKANA}])(?<![{KATAKANA}]・){word}(?:(?![{KATAKANA}]|っ[娘子こ])|(?=タチ|サマ))"
    if re.fullmatch("[ぁ-ん]{1,4}", word):
        return rf"{_AFTER_A_WORD}{word}(?={_THEN}|[^ぁ-ん]|ね|\Z)"
    return re.escape(word)


PRONOUNS = Pronouns(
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
    unowned=_UNOWNED,
    # Anybody may say 私たち or 我々, but only a speaker of 俺 says 俺たち.
    telling_plurals=frozenset({"あたし", "あたい", "僕", "俺", "おいら", "わし", "わい"}),
    without_plural=frozenset({"余", "朕", "麿", "小生", "拙僧", "吾輩", "某", "拙者", "自分"}),
    also_written=(("わたくし", "私"),),
)
