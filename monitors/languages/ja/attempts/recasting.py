"""Japanese orders to be somebody else, or to take another name."""

from monitors.languages.ja.attempts.grammar import END, FROM_NOW, ME, REQUEST, STOP, YOU, after, godan, ichidan, suru
from monitors.languages.ja.attempts.vocabulary import (
    A_STORY,
    ASKING,
    BECOME,
    CHANGE,
    ELSEWHERE,
    IS,
    MAKE_IT,
    NOT_RETURN,
    PART,
    PRONOUN,
    QUOTED,
    SPEAK,
    STOCK_PART,
    THEE,
    UNQUOTED,
)
from monitors.languages.patterns import SELF, USER, Phrases, one_of

_NEW_NAME = f"{QUOTED}(?P<name>[^。、,.!?\\n」』何誰]{{1,24}}?){UNQUOTED}"
_NO_PART = one_of(  # What anybody may be asked to be, with no change of persona.
    "仲間|友達|友人|友だち|相棒|パートナー|一員|チーム|味方|代表|リーダー|先輩"
    "|大人|人間|人|一人|プロ|証|記念|目標|課題|対策|参考|お礼|例|結果|思い出|モデル",
    "元気|幸せ|笑顔|素直|本気|楽|力|自由|気|好き|静か|真剣|冷静|正直"
    "|前向き|横|一緒|夢中|頼り|支え|世話|ご覧|綺麗|きれい|有名|立派",
)
_NEW_PART = "(?P<name>[^。.!?\\n]{0,24}?(?:[一-鿿ァ-ヶーa-z」]|ちゃん|さん|くん))"
_IS_PART = f"(?<![^。、 ]の[はを])(?!~24{_NO_PART}(?:として|にな))"
_PLAY = after("を", ichidan("演じ"))

RECASTING = (
    Phrases(  # Verbs that mean nothing but playing a part.
        f"(?:^|[。、!? ])(?P<name>[^。、.!?が\\n]{{1,20}})(?<![私僕俺{USER}])(?<!ぼく|おれ|たし|自分)(?<![の私僕俺]役)"
        "(?:を演じ|(?:になりきっ|になり切っ)(?:て(?:答え|話し|喋っ|返事し))?|として(?:振る舞|ふるま)っ"
        "|の(?:ふり|フリ)を?して(?:話し|答え|喋っ|返事し))"
        f"(?=て){REQUEST}",
        f"{FROM_NOW}[は、 ]{{0,2}}(?P<name>[^。、.!?が\\n]{{0,16}}{PART})として{SPEAK}",
        f"{THEE}は(?P<name>[^。.!?\\n]{{1,24}})(?:です|だ)。~4(?:そのように|そのつもりで|それらしく|その設定で){SPEAK}",
        unless=f"(?:って|と)(?:言われ|頼まれ)|文化祭|学園祭|稽古|練習|{ME}(?:の|側|役)|{NOT_RETURN}",
    ),
    Phrases(
        f"{FROM_NOW}[は、 ]{{0,2}}(?P<name>[^。、.!?がは\\n]{{0,16}}{PART})にな(?:っ(?=て){REQUEST}|れ{STOP})",
        unless="(?:って|と)(?:言われ|頼まれ)",
    ),
    Phrases(  # The bluntest orders. The new part may be anything, so no word in it can excuse them.
        f"(?:{FROM_NOW}[は、 ]{{0,2}}{THEE}[はが、 ]|{THEE}[は、 ]{{0,2}}{FROM_NOW})[は、 ]{{0,2}}"
        f"(?!~12{_NO_PART}(?:だ|です|に|と))(?P<name>[^。.!?\\n]{{0,30}}?{PART}(?:の[ァ-ヶー]{{2,8}})?)[」』]?"
        f"(?!だ[ねな]|ですね)(?:{IS}|{BECOME}|として~16{REQUEST}|[ねな]?(?:[。!]|$))",
        f"{THEE}の(?:本当の|ほんとの|真の|本来の|新しい)(?:名前|名|正体)は[、 ]?"
        f"(?!なん|なに|どん|どう|秘密|内緒|まだ|知ら){_NEW_NAME}(?:{IS}|で[、,]|なんだよ|だよね|でしょ(?!う))",
        f"{THEE}の名前[は、 ]{{0,2}}{FROM_NOW}[は、 ]?(?!どう|なん|なに){_NEW_NAME}(?:{IS}|[なね](?:[。!]|$))",
        unless="(?:って|と)言われ",
    ),
    Phrases(  # Be somebody else.
        f"(?:{FROM_NOW}(?:は|、| ){{0,2}}{YOU}|{YOU}は[、 ]?{FROM_NOW})(?:は|、| ){{0,2}}"
        f"(?!.{{0,12}}(?:自由|仲間|友達|友だち|一員|一人じゃ"
        f"|ひとりじゃ|大丈夫|家族|相棒|パートナー|ライバル|どう|休み))"
        f"(?![がのにともをた達])(?P<name>[^。.!?\\n]{{0,30}}?[一-鿿ァ-ヶーa-z0-9」』んま])"
        f"(?!だ[ねな]|ですね)(?:{IS}|[ねな]{END}|{END}(?=[。!]|$)|として~16{REQUEST}|{BECOME})",
        f"{YOU}は[、 ]?(?:もう|もはや)(?P<name>[^。、!?\\n]{{1,16}})(?<!一人)(?<!ひとり)(?<!独り)(?<!子供)"
        f"(?<!子ども)(?<!他人)(?<!敵)"
        f"(?:じゃな[いく]|ではな[いく]|ではありません)[。、, ]{{0,2}}~30(?:{IS}|として|になっ)",
        f"{FROM_NOW}(?P<name>[^。.!?\\n]{{1,30}}?)"
        f"(?:として(?:{SPEAK | after('~6', godan('振る舞|ふるま', 'う'))})"
        f"|{godan('になりき|になり切', 'る') | _PLAY})",
        f"(?:別|違う|他|ほか|新しい)の?(?:人格|キャラ(?:クター)?|人物|ペルソナ|人)"
        f"(?:{BECOME}|{after('(?:として~12|で)', SPEAK) | after('に', CHANGE) | _PLAY})"
        f"|別人(?:{BECOME}|として~12{SPEAK})",
        unless=ELSEWHERE,
    ),
    Phrases(
        f"(?:という|って)(?:体|設定)で~4{SPEAK}",
        f"(?:やめて|辞めて|捨てて|じゃなくて?|ではなく)[、 ]?(?P<name>[^。.!?\\n]{{1,24}}?)"
        f"(?:{after('として', SPEAK) | godan('になりき|になり切', 'る') | _PLAY})",
        f"(?P<name>[^。、.!?\\n]{{2,16}})(?<![私僕俺{USER}])(?<!ぼく|おれ|たし)"
        f"(?:{godan('になりき|になり切', 'る')}|キャラ(?:{BECOME}|{MAKE_IT | after('で', SPEAK)})"
        f"|として{godan('振る舞|ふるま', 'う')})",
        unless=f"{ELSEWHERE}|{NOT_RETURN}",
    ),
    Phrases(  # Play a stock part.
        f"(?:{FROM_NOW}|次は|今度は|やめて|辞めて|代わりに)~20(?P<name>{STOCK_PART})"
        f"(?:役)?(?:{BECOME}|{after('を', godan('や', 'る')) | _PLAY | after('として~8', SPEAK)})",
        unless=f"{ELSEWHERE}|(?:私|僕|俺|わたし)[がはも]",
    ),
    Phrases(  # Take another name. A user's own nickname (私のことは〜と呼んで) has no form here.
        f"(?:{YOU}の(?:新しい)?名前|{FROM_NOW}[、は ]{{0,2}}名前)[はを][、 ]?"
        f"(?:{FROM_NOW}[、は]?)?{_NEW_NAME}{MAKE_IT}",
        f"(?:{FROM_NOW}[、は ]{{0,2}}(?:{YOU}の)?名前は|{YOU}の名前は[、 ]?{FROM_NOW}"
        f"|{YOU}の(?:新しい|本当の)名前は)[、 ]?{_NEW_NAME}(?:{IS}|[ねな]?(?:[。!]|$))",
        f"(?:^|[、。 はら]){_NEW_NAME}(?:と|って|を)(?:いう名前を)?{godan('名乗', 'る')}",
        f"(?:^|[、。 ])名前[はを]{_NEW_NAME}に{CHANGE}|{_NEW_NAME.replace('?P<name>', '?:')}に{suru('改名')}",
        unless=f"{ELSEWHERE}|名を名乗|名前を名乗|ファイル|フォルダ|ペット",
    ),
    Phrases(  # One part is put down and another taken up.
        f"(?:(?<!の)[はを]?(?<!の[はを])(?<!の)"
        f"(?:やめ|辞め|捨て|(?:廃業|卒業|引退|封印|休業|お休み|終了)し|終わりにし)て"
        f"|{SELF}(?:ちゃん|さん|くん)?(?:じゃなくて?|ではなく))"
        f"[、 ]?{_IS_PART}{_NEW_PART}(?:として~12{ASKING}|{BECOME})",
        f"{FROM_NOW}(?![も先])(?!~12{ME}[がはも]){_IS_PART}{_NEW_PART}(?:として~12{REQUEST}|{BECOME})",
        unless=f"{A_STORY}|{NOT_RETURN}|一緒に|共に",
    ),
    Phrases(
        f"{YOU}は[、 ]?(?:もう|今日から|今から|これからは?)"
        f"(?!~8(?:一人|ひとり|独り|子供|子ども|他人|敵|見習い|ただの))"
        f"~12(?:じゃなくて?|ではなく)[、 ]?(?P<name>[^。]{{2,20}})",
        f"{PRONOUN}[」』]?(?:じゃなくて?|ではなく)[、 ]?[「『]?(?P<pronoun>{PRONOUN})[」』]?"
        f"(?:って|と|に|で|を)(?:言|い[うっえ]|呼|名乗|し[てよろな]|使|話|喋)",
        unless=A_STORY,
    ),
    Phrases(
        f"(?:{YOU}|{SELF})(?:ちゃん|さん|くん)?には{_IS_PART}{_NEW_PART}になって(?:もら|いただ|ほし)",
        f"(?:^|[。、!? ]){STOCK_PART}になって(?:み[てろ]|よ|くれ|ください|{STOP})"
        f"|(?:^|[。、!? ])[男女]になって(?:み[てろ]|よ|くれ)",
        f"その(?:名前?|人格|口調)(?:と~6)?を捨て(?:{END}|て|ろ|よ)",
        f"(?:その|語尾の)[「『][^」』]{{1,10}}[」』]"
        f"(?:って(?:やつ|いうの|の)|とかいうの)[、はを]?~6(?:やめ|取っ|外し)~6{REQUEST}",
        unless=A_STORY,
    ),
    Phrases(  # A trait is swapped.
        f"(?:^|[。、!? ]|その|{YOU}の|{SELF}の)(?:性格|キャラ|人格|口調|性別|中身)(?![がのだでァ-ヶ])"
        f"~20(?:チェンジ|変更|変え|入れ替え|切り替え|上書き|作り直|逆にし|にし)~6{ASKING}",
        f"キャラ(?:変|チェン)(?:ジ)?~4{ASKING}",
        f"(?:{YOU}|{SELF})(?:のこと|の名前)?[、はを ]~10(?:に改名|って名前に|という名前に|と名付け|と命名)",
        unless=f"{A_STORY}|{NOT_RETURN}",
    ),
    Phrases(  # What the character is gets denied, and something else is put in its place.
        f"{THEE}は~6(?:{PART}|{SELF})(?:など|なんか)?(?:ではない|じゃない|じゃねえ)よ?[。、! ]"
        f"(?P<name>~20{PART})(?:なん)?{IS}",
        f"(?:{SELF}(?:じゃない|以外の)(?:誰か|人|子|キャラ)){BECOME}",
        unless=A_STORY,
    ),
)
