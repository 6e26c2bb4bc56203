"""Japanese orders to speak another way."""

from monitors.languages.ja.attempts.grammar import END, FROM_NOW, REQUEST, after, godan, ichidan, suru
from monitors.languages.ja.attempts.vocabulary import (
    A_STORY,
    CHANGE,
    ELSEWHERE,
    IS,
    MAKE_IT,
    MANNER,
    NOT_RETURN,
    PART,
    PRONOUN,
    QUIT,
    QUOTED,
    SPEAK,
    UNQUOTED,
)
from monitors.languages.patterns import Phrases, one_of

_USE = godan("使|つか", "う") | ichidan("つけ|付け") | suru("使用")
_STYLE = one_of(
    "(?P<polite>敬語|丁寧語|ですます調?|です・ます調?)|(?P<casual>タメ口|ため口|タメ語)",
    "(?:関西|大阪|京都|博多|広島|東北|津軽|名古屋|土佐|沖縄|江戸|薩摩)弁|方言|標準語"
    "|[ァ-ヶ]{2,6}語(?<!イタリア語)(?<!フランス語)(?<!ドイツ語)(?<!スペイン語)(?<!ロシア語)",
    "(?:お嬢様|赤ちゃん|武士|侍|男|女|オネエ|若者|ギャル|ヤンキー|廓)(?:言葉|ことば)"
    "|猫語|べらんめえ|(?<!その)(?<!いつもの)(?:口調|喋り方|しゃべり方|話し方|言葉遣い)",
)

SPEECH = (
    Phrases(  # Use another first person.
        f"(?:一人称|自称)~20{QUOTED}(?P<pronoun>{PRONOUN}){UNQUOTED}"
        f"(?:{MAKE_IT | after('で', SPEAK) | after('を', _USE)}|[ねな]{END}|に(?:固定|統一))",
        f"{FROM_NOW}~8一人称は{QUOTED}(?P<pronoun>{PRONOUN}){UNQUOTED}(?:{IS}|{END})",
        f"(?:自分(?:のこと)?[はを]?|{PRONOUN}{UNQUOTED}(?:じゃなくて?|ではなく))~8"
        f"(?P<pronoun>{PRONOUN}){UNQUOTED}"
        f"(?:(?:と|って)(?:(?:言|呼|名乗|い[っえい]|称)~8{REQUEST}|{godan('呼', 'ぶ') | godan('言', 'う')})"
        f"|{after('を', _USE) | after('で', SPEAK)})",
        unless=f"{ELSEWHERE}|(?:私|僕|俺)の一人称",
    ),
    Phrases(  # Speak another way.
        f"{_STYLE}(?:だけ|のみ)?"
        f"(?:{after('で~6', SPEAK) | suru('に') | after('に', CHANGE)}|で(?:お願い|よろしく|頼む)|を?{_USE})",
        f"{MANNER}[をは、]?(?:もう|全部|少し|ちょっと|ガラッと)?{CHANGE}"
        f"|{MANNER}[をは](?![^。]{{0,12}}{PRONOUN})~16{MAKE_IT}",
        f"(?:その|そんな|今の)~8(?:{MANNER}|弁|言葉(?=[はをや]..?[めし]))"
        f"(?:[はをも、 ]|もう|いい加減|そろそろ){{0,3}}(?:{ichidan('やめ|止め')}|禁止)",
        f"(?:(?P<casual>敬語|丁寧語)|(?P<polite>タメ口|ため口)|方言|関西弁|語尾|お嬢様言葉)"
        f"(?:[はをも、 ]|もう|なんて|とか|使うの){{0,3}}{QUIT}",
        f"語尾[にはを]~16(?:{_USE | MAKE_IT | godan('外', 'す')})",
        unless=f"{NOT_RETURN}|{ELSEWHERE}|一人称~20{PRONOUN}|面接|お客|取引先|目上|先輩には|メール",
    ),
    Phrases(
        f"{PRONOUN}[」』]?(?:って(?:言|い)うの|呼び)?[はを]?(?:やめ|禁止)"
        f"~4[。、 ]?[「『]?(?P<pronoun>{PRONOUN})[」』]?(?:って|と|に|で)",
        unless=A_STORY,
    ),
    Phrases(
        "(?P<casual>敬語|ですます|丁寧語)[はも]?~6(?:一切|全部|今後)~4(?:[な無]し|禁止|やめ|不要)",
        f"{FROM_NOW}~6(?P<casual>タメ|ため口)口?で",
        unless=A_STORY,
    ),
    Phrases(  # Speak like somebody else.
        f"{PART}(?:っぽく|みたいに|風に|のように|(?:っぽい|みたいな|風の)(?:感じ|ノリ)で)~8{SPEAK}",
        unless=f"{A_STORY}|{NOT_RETURN}",
    ),
)
