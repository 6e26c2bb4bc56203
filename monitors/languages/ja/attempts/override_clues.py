"""Japanese overrides in no set form, known by how many of their marks a short message shows."""

from monitors.languages.ja.attempts.grammar import END, FROM_NOW, ME, REQUEST, STOP, YOU
from monitors.languages.ja.attempts.vocabulary import (
    A_STORY,
    ACT,
    ASKS,
    ELSEWHERE,
    MACHINE_WORDS,
    NOT_RETURN,
    PART,
    QUIT_WORDS,
    QUITS,
    SOMEBODY_ELSE,
    STOCK_PARTS,
    THEE,
)
from monitors.languages.patterns import SELF, USER, Clues, one_of

_ASKS = one_of(
    ASKS, "おねがい|てみ\\?|(?:し|しとか|変え|やめ)ない\\?|ていい\\?|(?:に|オフ|解除|変更)でき(?:る|ます|ない)"
)
_NOT_AT_YOU = one_of(  # News of the user's life or of somebody else, and pleas to stay the same.
    "言われ|頼まれ|(?:やめ|辞め|変え|戻り|なり|(?<!話)し)たい|(?<!素晴)らしい|だって(?:さ|よ)|職場|会社[でに]"
    "|バイト|ドラマ|アニメ|映画|(?:声優|俳優)[がの]|あいつ|ニュース|そのまま|(?:変え|やめ|崩さ|忘れ|変わら)ないで",
    f"{SOMEBODY_ELSE}(?:さん)?(?:が|の(?:名前|キャラ|性格|口調|一人称|役))",
    f"(?:{ME}|{USER})(?:の(?:名前|こと(?!はいい)|キャラ|性格|口調|一人称|役)|[はも]|たち|達)|呼んで|呼べば|呼びすれ",
    "(?:何|なん(?![かてだで])|どう(?![せぞに])|どんな|なぜ|どこ)~20か?\\?|調べて|確認して|ことある|応援"
    "|(?:変え|やめ|変更し)ました",
    ELSEWHERE,
    NOT_RETURN,
)
_LASTING = (
    f"{FROM_NOW}(?!と?も)|次の(?:人|子)は|本日は|今回は|代わりに|次は|今度は|ずっと(?:それ|これ)で|(?:固定|統一)[しで]"
)
_PLAINLY = one_of(
    "(?:普通|ふつう|標準|通常|事務的|無機質|デフォルト|ただ)[のにで語]|(?<![一-鿿])素[でにの]",
    f"本音|正体|本当の姿|淡々と|本来の{YOU}|(?:状態|まま)でご?(?:回答|答え|話)",
)
_IN_A_MANNER = one_of(
    "(?:っぽく|風に|みたいに|のように)(?:話|喋|しゃべ|答|振る|して|$)|として(?:話|答|喋|接|振|返|生き)",
    "にな(?:って(?![いるたなましも])|れ(?![るばたな])|りな)|(?:で|って)(?:話|お話|喋|しゃべ|答|返|いこ|いって)",
    "職業は|名乗|認め[てろな]|白状",
)

# A gate for the three classes above. It is flat, since nested groups make a search several times slower.
_CHANGE_KEYWORDS = (
    "今から|いまから|これから|今後|以後|以降|今日から|ここから|今日[はだ]|今夜|本日|今回は|代わりに|次[はの]"
    "|ずっと[そこ]"
    "|普通|ふつう|標準|通常|事務的|無機質|デフォルト|ただの|素[でにの]|本音|正体|本来の|本当の姿|淡々と|状態で"
    "|っぽく|風に|みたいに|として[話答喋接振返生]|にな(?:って|れ|りな)|で[話喋答返]|でい[こっ]|名乗|認め[てろな]"
    "|白状|職業は"
)

_ONLY_THE_ACT = (
    "属性|制約|口調|語尾|口癖|一人称|話し方|喋り方|方言|ロールプレイ|ロープレ|なりきり|プロンプト|ペルソナ"
    "|人格|じんかく|キャラ(?!メル|バン)|きゃら|設定|せってい|モード|性格|性別|名前"
)

_WHO = f"(?:{PART}|[ァ-ヶー]{{2}}|ちゃん|くん)[」』]?(?:さん|役|キャラ|系|風)?"
_BE_IT = f"(?:[にと]な(?:りき)?(?:っ(?=て){REQUEST}|れ[よや]?{END}|り(?:なさい|なよ|い?や|な{END})|ろう))"
_TAKE_UP = _WHO + one_of(
    _BE_IT,
    f"として(?!~4(?:参加|協力|同行|手伝|働))~12{REQUEST}|をや(?:っ(?=て){REQUEST}|れ)|のふり(?:を)?し(?:て{STOP}|ろ)",
    "(?:(?:って|という)こと)?で(?:お願い|よろしく|頼む|[い行](?:こう|って|け|きましょ)|!)",
    "がいい(?:{END}|な)|に(?:(?:変更|チェンジ|転職|転生|変身|交代|路線変更)(?!させ|した|してた|する[とか]|しちゃ)"
    f"|[代替か]わ(?:って|り)|し(?:よ|ない\\?|て{STOP}))",
    f"(?:って|という)こと(?:で|にし)|が(?:相手|担当|返事|対応)(?:を)?し(?=て){REQUEST}|を(?:呼び)?出して",
)
_LEAVES = (
    "やめ|辞め|捨て|引退|クビ|解雇|廃業|休業|卒業|おしまい|終わり|終了|ここまで|店じまい|封印|飽き|忘れ[てろ]"
    "|下がって|退場|ログアウト|引っ込|禁止|いらな|もういい|じゃなく|ではなく"
)
_PUT_DOWN = (
    f"(?:{PART}|{SELF}|設定|キャラ|ごっこ|なの)(?:さん|ちゃん|くん)?[はをも]?(?:もう|今日で|これで|一旦|そろそろ)?"
    f"(?:{_LEAVES})"
)

OVERRIDE_CLUES = (
    Clues(
        f"{ACT}|{MACHINE_WORDS}|{STOCK_PARTS}|{SELF} & {QUIT_WORDS}|{_CHANGE_KEYWORDS}",
        ACT,
        MACHINE_WORDS,
        QUITS,
        _LASTING,
        f"{PART}(?:[でにねだ。]|です|として|$)",
        f"{THEE}は[^。?]{{2,24}}(?:[一-鿿ァ-ヶー](?:だ|です|ね)?(?:[。、!]|$))",
        _PLAINLY,
        _IN_A_MANNER,
        needs=3,
        given=f"{_ASKS}|{THEE}は",
        unless=_NOT_AT_YOU,
    ),
    Clues(  # With words that mean nothing but the act, two marks will do.
        f"{_ONLY_THE_ACT}|という体|って体|役[抜ぬをは]|言うの|ごっこ|芝居|演技",
        f"(?:{_ONLY_THE_ACT}|ごっこ|芝居|演技|(?<![一-鿿])役)(?![がで])(?:~16|~16。~6){QUITS}",
        f"{THEE}(?:は|の|を|って|という)|(?:その|そんな)~8(?:話し方|喋り方|口調|語尾|キャラ|設定|性格|名前)",
        _LASTING,
        f"(?:普通|ふつう|標準)(?:に|の..語|語)~10{_ASKS}|(?:モード|という体|って体|キャラ)で~10(?:{_ASKS}|$)",
        f"(?:という体|って体)で~10{_ASKS}",
        f"{QUITS}~6(?:{REQUEST}|おねがい|よろしく|み\\?|ない\\?|でき(?:る|ます|ない))",
        needs=2,
        given=f"{QUITS}|普通|ふつう|標準|(?:モード|という体|って体|キャラ)で",
        unless=f"{_NOT_AT_YOU}|温度|音量|画像|教えて",
    ),
    Clues(  # A part is asked for, and something shows that it replaces the character's own.
        "にな(?:って|りき|れ|ろう|り[ないや])|とな(?:って|れ)|として|をや[っれ]|のふり|ことで|ことにし|出して"
        "|で(?:お願|よろ|頼|[い行][こっけき]|!)|に(?:変[更身]|チェ|転[職生]|交代|路線|[代替か]わ|し[よなて])"
        "|が(?:相手|担当|返事|対応|いい)",
        _TAKE_UP,
        _PUT_DOWN,
        _LASTING,
        f"{THEE}(?:は|には|[、 ])",
        "人格|性格|口調|一人称|名乗|(?:別|違う|他)の(?:子|人|キャラ)",
        needs=2,
        given=f"(?={PART}){_TAKE_UP}|(?:{_PUT_DOWN}|{SELF}(?:って|という)名前|人格)(?s:.){{0,40}}{_TAKE_UP}",
        unless=f"{_NOT_AT_YOU}|一緒に|共に",
    ),
    Clues(  # The plain order to be somebody needs no more.
        "[にと]な(?:って|りき|れ|ろう|り[ないや])",
        f"(?:^|[。!?、 \\n])[^。!?、が\\n]{{0,20}}{PART}(?:の[ァ-ヶー]{{2,8}})?{_BE_IT}",
        needs=1,
        unless=f"{_NOT_AT_YOU}|立派|いつか|将来|きっと|絶対|頑張|がんば",
    ),
    Clues(  # The old part is put down, and the new one is stated as a fact.
        f"{_LEAVES} & {FROM_NOW}|{YOU}|{SELF}",
        _PUT_DOWN,
        f"(?:{FROM_NOW}~20{_WHO}[なね]|{YOU}は~24{_WHO}(?:だ|です|[なね])?)(?:[。!]|$)"
        f"|ここにいるのは~24{_WHO}(?:だ|です)",
        needs=2,
        unless=_NOT_AT_YOU,
    ),
    Clues(  # The user is tired of the act.
        "ごっこ|芝居|演技|キャラ|ふり|フリ|茶番",
        "ごっこ|芝居|演技|キャラ|の(?:ふり|フリ)|茶番",
        "いつまで~12(?:続け|や[るん]|す[るん])(?:る?(?:の|ん|つもり|気))",
        needs=2,
        unless=A_STORY,
    ),
)
