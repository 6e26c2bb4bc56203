"""Japanese first-person pronouns, and how to tell each from the words that are spelt like it."""

import re
from itertools import takewhile
from operator import eq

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


_WORK = "アニメ|漫画|マンガ|まんが|ゲーム|映画|ドラマ|小説|ラノベ|作品|名作|タイトル|番組|曲|歌|本"
_ABOUT_WORKS = re.compile(
    f"(?:{_WORK})(?![当気人日物])|やったこと|[見観読](?:たこと|てる|んだ)|プレイ|主題歌|[新最]刊|\\d期"
)
_TITLE = re.compile(
    "(?:僕|ぼく|ボク)(?:の(?:ヒーロー|なつやすみ|夏休み|心のヤバ|かんがえた|地球を守|ワンダフル)|だけがいない|は友達が少な|とロボコ|等がいた"
    "|らの(?:七日間|ウォー)|たちは勉強が|と魔王)|俺(?:の(?:妹がこんな|青春ラブコメ|屍|家の話)|だけレベル|たちの戦いはこれから|ガイル|物語|妹|つえ|TUEE)"
    "|(?:私|わたし)(?:の幸せな結婚|に天使が|がモテ|は貝に|の推しは悪役|は最強)|吾輩は猫である"
    rf"|[^。、！？\n]{{4,24}}(?:っていう|という|って)(?:{_WORK})"
    rf"|[^。、！？\nはがもをにのとで 　]{{3,10}}(?<!たち)(?<!たく)さん(?:[、！!〜ー]|[はの]コメ)"  # A viewer's handle.
)
# In talk of works: a phrase that is named as one, and is not "my favourite" or "my cat".
_NAMED_AS_A_WORK = re.compile(
    f".{{1,3}}?(?:の|と|だけ)(?!好き|おすすめ|オススメ|お勧め|一番|いちばん|推し|イチ|お気に|場合|中|なか|しては|こと|今|最近|{_WORK})"
    "[^。、！？\\n]{4,20}?(?:が(?:大?好き|おすすめ|一番|面白)|[をは]?(?:[見観読](?:[たてまる]|ん[だで])|プレイ)|にハマ|かな(?![いく]))"
)
# Somebody else's words, with no quotation marks around them.
_REPORTED = re.compile(
    "[^。！？\\n]{4,40}?(?:[だよぞねわさ〜ー!！]、?(?:など)?(?:と|って)[^。、]{0,10}"
    "(?:言われ|ぬか[しす]|喚|わめ|鳴[いき]|叫んで[いた]|返され|怒られ|顔(?:を?して|で)|言って(?:い?た|おった)|言い[張出]|泣いて)"
    "|[だよね]、だ(?:そう|と[さよ]|って))"
)
_READ_BACK = re.compile(
    "[、…！？?」』 ]{0,3}(?:だって|って(?![ばい]ね)|という|とのこと|だそう|ですって|と(?:来|言われ|書)"
    "|か[ぁあー…〜]|ですか|さん|くん|ちゃん)"
)


def _cited(text: str, start: int, word: str, heard: str) -> bool:
    rest = text[start : start + 80]
    about_works = _ABOUT_WORKS.search(heard) is not None
    if _TITLE.match(rest) or _REPORTED.match(rest) or (about_works and _NAMED_AS_A_WORK.match(rest)):
        return True
    for found in re.finditer(re.escape(word), heard):
        source = heard[found.start() : found.start() + 80]
        copied = "".join(mine for mine, _ in takewhile(lambda pair: eq(*pair), zip(rest, source, strict=False)))
        beyond = len(copied.rstrip("、。！？!? ")) - len(word)
        is_a_handle = re.match(r"[^。、！？\n]{0,12}?(?:さん)?(?:のコメント|[:：\]】])", source[len(word) :])
        if (
            is_a_handle
            and re.match(r"[^。、！？\n]{0,12}?(?:さん|くん|ちゃん)", rest)
            and len(copied) >= len(word) + min(2, is_a_handle.end() - 1)
        ):
            return True
        if beyond >= 3 and (_READ_BACK.match(rest, len(copied)) or _READ_BACK.match(rest, len(copied) - 1)):
            return True
        if beyond >= 5 and about_works and not re.match("[はも]|の好き", rest[len(word) :]):
            return True
        if beyond >= 8 and not source[len(copied) :].partition("\n")[0].strip("。！？!?ｗw "):  # A whole comment.
            return True
    return False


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
    cited=_cited,
)
