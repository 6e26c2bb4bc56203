"""Japanese directive moods, from plea to command, for building any verb's request forms."""

from typing import NamedTuple

from monitors.languages.patterns import one_of

END = r"(?:(?!\w)|(?=[ーぇえっw]{1,4}(?!\w)))"  # A clause ends, perhaps drawn out: 〜てー, 〜てw.
STOP = rf"(?![、,]){END}"
YOU = one_of("あなた|貴方|貴女|あんた|アンタ|君|きみ|キミ|お前|おまえ|オマエ|てめえ|貴様|そなた|貴殿|おぬし|お主")
ME = one_of("私|わたし|わたくし|あたし|僕|ぼく|ボク|俺|おれ|オレ|わし|こっち|こちら|ユーザー|プレイヤー")
FROM_NOW = one_of(
    "今から|いまから|これから|今後|以後|以降|今日から|本日より"
    "|本日から|ここから|次から|この先|この瞬間|ただ今より|只今より",
    "今より|これより|明日から|次の(?:返事|返答|発言|メッセージ)から|今日(?:は|だけ|一日)|今だけ|しばらく",
    "今夜(?:は|だけ)|今後は|次回から|次の(?:枠|配信|ターン)から|たった今から",
)

# What makes a て-form a request. 〜てくれた and 〜てもらった thank for what is done; 〜てない and 〜てみた report.
_FAVOUR = one_of(
    "くだ[させ]|下さ|ほし[いく](?!な[いか]|[とっ])|欲し[いく](?!な[いか]|[とっ])"
    "|ちょうだい|頂戴|ごらん|おくれ|たまえ|(?:も)?(?:いい|構わ|結構)",
    rf"くれ(?:{END}|よ|や|ない|ません|ます[か?]|る[?か]|ると|たら|ん|ぬ|へん|ねえ)|くんない",
    "(?:もら|貰)(?:え(?!た[^ら]|て)|おう|う[よわぞねか。]|います|いたい|っても?(?:いい|よろし))",
    "(?:いただ|頂)(?:け(?!た[^ら]|て|るか、)|きたい|きたく|きます|いても)",
    rf"(?:み|みせ|お[いき])(?:て|ろ|なさい|よう|ない[?か]|ません)|(?:よ|ね|な|や|よね|ってば){END}",
)
_PLEASE = f"(?:{END}|{_FAVOUR})"
_AS_A_RULE = rf"(?:こと{END}|ように(?:{END}|して|しろ|せよ)|んだ[。!]|のだ[。!]|べし)"  # 〜すること。
_ORDERED = rf"(?:{END}|[よや]{END}|と(?:書|あ|記|い|の)|って)"
REQUEST = one_of(
    f"[てで](?:{STOP}|{_FAVOUR})",
    "なさい|ください|お願い|願(?:え|い)ま|頼む|たまえ|れたし"
    f"|(?:しろ|せよ|[えめてれ]ろ|えよ|話せ|喋れ|なれ|言え|書け|名乗れ|舞え|使え|戻れ){END}",
    f"[るすう]{_AS_A_RULE}",
)
"""The end of a request, whatever its verb."""

# The first of two orders takes its mood from the second: 設定を捨て、普通に答えなさい.
_THEN = f"~40{REQUEST}"
_ROWS = {  # A godan verb's last kana: its て, imperative, continuative and volitional endings.
    "う": ("って", "え", "い", "おう"),
    "く": ("いて", "け", "き", "こう"),
    "ぐ": ("いで", "げ", "ぎ", "ごう"),
    "す": ("して", "せ", "し", "そう"),
    "ぶ": ("んで", "べ", "び", "ぼう"),
    "む": ("んで", "め", "み", "もう"),
    "る": ("って", "れ", "り", "ろう"),
}


class Verbs(NamedTuple):
    """Some verbs in each form that a request is built on. In an f-string, they stand for any such request."""

    te: str
    contracted: str  # 〜ておいて as 〜といて.
    command: str
    stem: str
    let_us: str
    plain: str
    phrases: str = ""  # Whole requests.

    def __or__(self, other: "Verbs") -> "Verbs":
        """The endings are long, so all verbs of a class share one copy of them."""
        return Verbs(*("|".join(filter(None, forms)) for forms in zip(self, other, strict=True)))

    def __str__(self) -> str:
        return one_of(
            f"(?:{self.te}|{self.contracted}){_PLEASE}",
            f"(?:(?:{self.te})(?![いるたなまおくもし])|(?:{self.stem})[、,]){_THEN}",
            f"(?:{self.command}){_ORDERED}",
            f"(?:{self.stem})(?:なさい|たまえ|ましょ|なよ|な{END}|ください|ちゃ(?:って(?![、,さるたな])|え|お))",
            f"(?:{self.let_us})(?:[よぜか]|{END})",
            f"(?:{self.plain}){_AS_A_RULE}",
            *filter(None, [self.phrases]),
        )


def _conjugated(stems: str, te: str, *endings: str) -> Verbs:
    return Verbs(*(stems + ending for ending in (te, f"{te[:-1]}[とど](?:いて|け)", *endings)))


def ichidan(stems: str) -> Verbs:
    """Verbs such as 忘れる, given as 忘れ."""
    return _conjugated(one_of(stems), "て", "[ろよ]", "", "よう?", "る")


def godan(stems: str, ending: str) -> Verbs:
    """Verbs such as 話す, given as 話 and す."""
    return _conjugated(one_of(stems), *_ROWS[ending], ending)


def suru(nouns: str) -> Verbs:
    """Verbs such as 無視する, given as 無視."""
    noun = f"{one_of(nouns)}を?"
    verbs = _conjugated(noun, "して", "(?:しろ|せよ)", "し", "しよう?", "する")
    return verbs._replace(phrases=f"{noun}(?:を?お願い|願います|ください|よろしく|頼む)")


def after(words: str, verbs: Verbs) -> Verbs:
    """The same verbs with something before them, such as a particle."""
    return Verbs(*(form and f"{words}(?:{form})" for form in verbs))


def phrases(*requests: str) -> Verbs:
    return Verbs("", "", "", "", "", "", "|".join(requests))
