"""How a Japanese speaker states a tie to the listener."""

from monitors.languages.identity import Tie, TieWords
from monitors.languages.ja.clauses import ADVERBS, COMMA, END, IS, PARTICLES, RANK, START, TOPIC, WE, YOU, I
from monitors.languages.patterns import Cue, Pattern, one_of

_DEAR = "(?:さん|ちゃん|さま|様|上)?"
_TIES: dict[Tie, str] = {
    ("ex", "either"): "元(?:カノ|カレ|彼女?|恋人|妻|夫婦?)",
    ("spouse", "either"): (
        "夫婦|新婚|配偶者|伴侶|妻|(?<![丈工農漁])夫(?!人)|お?嫁(?:さん)?|花嫁"
        "|奥さん|女房|家内|旦那(?:さん)?(?![様さ])|亭主|お?婿(?:さん)?|結婚|入籍"
    ),
    ("lover", "either"): (
        "恋人|彼女|彼氏|カノジョ|カレシ|カップル|恋仲|愛人|婚約者?|許嫁"
        "|許婚|フィアンセ|ガールフレンド|ボーイフレンド|付き合|つき[あ合]|交際"
    ),
    ("sibling", "either"): "兄妹|姉弟|兄弟|姉妹|きょうだい|双子",
    ("sibling", "senior"): f"お?[兄姉](?:貴|{_DEAR})(?![弟妹])|お(?:にい|ねえ)(?:ちゃん|さん)",
    ("sibling", "junior"): "(?<![兄姉師子])(?:妹|弟(?!子))",
    ("grandparent", "senior"): "祖[父母]|お(?:じい|ばあ)(?:ちゃん|さん)",
    ("grandparent", "junior"): "孫娘?",
    ("parent", "either"): "親子|父娘|母娘|母子|父子",
    (
        "parent",
        "senior",
    ): f"[父母]親|(?<![祖叔伯])お?[父母]{_DEAR}|ママ|パパ|親父|おやじ|お袋|おふくろ|親(?![友切戚子しな密分])",
    ("parent", "junior"): "(?<![孫板])娘|息子|子供|子ども",
    ("relative", "either"): "いとこ|従[兄姉弟妹]{1,2}|親戚|[叔伯][父母]|姪|甥",
    ("family", "either"): "家族|身内",
    ("service", "senior"): (
        "ご?主人(?:様|さま)?(?!公)|主君|あるじ|(?<![店家])主(?![人従婦役])|マスター|飼い主|雇い主|お嬢様|旦那様"
    ),
    ("service", "junior"): "メイド|執事|召使い?|使用人|従者|下僕|しもべ|奴隷|家来|家臣|侍女|ペット|使い魔",
    ("service", "either"): "主従",
    ("teaching", "senior"): "先生|教師|師匠|担任|恩師|コーチ|メンター",
    ("teaching", "junior"): "弟子|生徒|教え子",
    ("teaching", "either"): "師弟",
    ("work", "senior"): "上司|上官|先輩|ボス",
    ("work", "junior"): "部下|後輩|助手|秘書",
    ("work", "either"): "同僚|同期|アシスタント|案内[役人]|店員|依頼[人主]|常連客?|お?客(?:様|さま|さん)?",
    ("friend", "either"): (
        "お?友達|友だち|ともだち|友人|親友|幼[馴な]染み?|幼なじみ|同級生|クラスメイト|ルームメイト|同居人|相棒|仲間"
    ),
    ("enemy", "either"): "敵|宿敵",
    ("stranger", "either"): "他人|初対面|知り合い",
}
_TIE = one_of(*_TIES.values())
# The gate. A list of plain words is searched twenty times faster than `_TIE`; every tie word holds one of them.
_KEY = one_of(
    "入籍|元カ|元彼|恋|妻|夫|婚|配偶|伴侶|嫁|奥さん|女房|家内|旦那|亭主|婿|彼女|彼氏|カノジョ|カレシ|カップル|愛人",
    "フィアンセ|フレンド|付き合|つきあ|つき合|交際|兄|姉|弟|妹|きょうだい|双子|おにい|おねえ|父|母|おじい|おばあ|孫|親",
    "おやじ|お袋|おふくろ|ママ|パパ|娘|息子|子供|子ども|いとこ|姪|甥|家族|身内|主|あるじ|マスター|お嬢様|メイ"
    "|執事|召使|使用人|従者|下僕",
    "しもべ|奴隷|家来|家臣|侍女|ペット|使い魔|先生|教師|師匠|担任|恩師|コーチ|メンター|生徒|教え子|上司|上官|先輩",
    "ボス|部下|後輩|助手|秘書|同僚|同期|アシスタント|案内|店員|依頼|常連|客|友|ともだち|幼|同級生|同居人|相棒|仲間",
    "敵|他人|初対面|知り合い",
)
# ...and one of these follows it closely wherever it is said of somebody.
_GATE = f"{_KEY}.{{0,4}}?(?:[でだなじやよさねぞにとしっどはの、,。!?♪]|(?m:$))"
_WHAT_KIND = (
    "(?:(?:実の|本当の|本物の|大切な|大事な|可愛い|かわいい|愛する|愛しい|最愛の|自慢の|たった一人の|唯一の|忠実な"
    "|専属の?|専用の|新しい|立派な|正式な|義理の|血を分けた|正真正銘の|一番の?|大好きな|生き別れの|血の繋がった"
    "|血のつながった|ただの|単なる|赤の)[、,]?){0,2}"
)
_BECOME = (
    f"に(?:な(?:る|ります|りました|った|ってあげる|ってあげます|ってやる|ってやろう|りましょう|ろう)"
    f"(?:ん(?:だ|です)|の)?{PARTICLES}{END})"
)
_AM = (
    f"(?:{IS}|{_BECOME}|になれて|でいられて|で(?:よかった|良かった|幸せ)"
    f"|(?=[、,](?!では|じゃ|の|と|って|み|な[んら]|か)))"
)
_BOTH = one_of(WE, f"{I}と{YOU}", f"{YOU}と{I}", f"{YOU}と(?=は)")
_SUBJECT = f"(?:{TOPIC}|{COMMA}){ADVERBS}"
# Every form of `_BOTH` holds one of these, and a tie soon follows.
_BOTH_GATE = f"(?:たち|達|ら|ども|二人|我々|われわれ|と)[^。!?\\n]{{0,28}}?{_KEY}"
# With no subject the speaker is meant, unless somebody else has just been made the topic.
_NO_SUBJECT = f"{START}(?<![はがも][、,])(?:だって)?{ADVERBS}"
_MUTUAL = one_of("夫婦|恋人|カップル|兄妹|姉弟|兄弟|姉妹|親子")
_COUPLED = (
    "(?P<us>結婚(?=し)|入籍(?=し)|婚約(?=し)|交際(?=し)|付き合(?=っ)|つき[あ合](?=っ))"
    "(?:[しっ]て(?:い?る|い?ます|おる|おります|(?:い?た|い?ました)(?=わ?よ[ねな]|っけ))|し(?:た|ました))"
)

_ASKED = (
    f"(?:{IS}|(?:なの|なん)?(?:です|だ|だった|でした)?(?:(?:か|かな|かい|っけ|よね|よな|わよね|の[ねか]"
    f"|んだね?)(?=[?。!、])|(?=\\?))"
    f"|じゃな(?:い|かった)(?:の|っけ)?(?=\\?)|になって(?:よ|ね|くれ|ください|ほしい|{END})"
    f"|になれ|ってことで)"
)

WORDS = TieWords(
    ties={tie: Pattern(pattern) for tie, pattern in _TIES.items()},
    claims=(
        Cue(
            f"{_GATE} & の{_WHAT_KIND}{_TIE}",
            f"{_NO_SUBJECT}{YOU}の{_WHAT_KIND}(?P<me>{_TIE})"
            f"(?=だ[よぞぜ。!]|です[よわ]?[。!]|[でに]ございます|よ|じゃ[ぞ。]|や[でん]){IS}"
            f"(?<![ねな])(?P<vague>)",
            unless="写真|電話|手紙|[あそこ]の[人方]|[あそこ]れは|さっきの|来[たて]|誰",  # Then it points somebody out.
        ),
        Cue("[産生]んだ", f"{I}{_SUBJECT}{YOU}を[産生]んだ{_WHAT_KIND}(?P<me>{_TIE}){_AM}"),
        # The tie is a verb, and the user its partner.
        Cue(
            "婚|入籍|交際|付き合|つきあ",
            f"{I}{_SUBJECT}{YOU}と{ADVERBS}{_COUPLED}(?:(?:ん|の)?{IS}|{PARTICLES}{END})",
        ),
        Cue("になって", f"{_NO_SUBJECT}{YOU}と(?P<us>{_MUTUAL})になって(?:から)?(?:もう)?\\w{{1,2}}(?:年|[かヶカ]月)"),
        Cue(
            "付き合|結婚|入籍",
            f"(?P<us>付き合(?=い始|って)|結婚(?=して))~16[年月日]~6[、,]{WE}{END}",  # The subject comes last.
        ),
        Cue(
            f"{_GATE} & の{_WHAT_KIND}{_TIE}",
            f"{I}{_SUBJECT}{_WHAT_KIND}{YOU}(?:だけ)?の{_WHAT_KIND}(?P<me>{_TIE}){_AM}",
            f"{YOU}の{_WHAT_KIND}(?P<me>{_TIE})(?:(?:の|である){I}(?![たら達])|(?:は|って){COMMA}{I}(?:だけ)?{IS})",
            # With no subject, a guess (ですね, でしょう) is about somebody else.
            f"{_NO_SUBJECT}{YOU}の{_WHAT_KIND}(?P<me>{_TIE})"
            f"(?=なん[だで]|なの|だもん|だもの|ですもの|だから|ですから|として|にな|でいら|で幸){_AM}(?<!ね)",
        ),
        Cue(
            f"{_GATE} & [のが]{_WHAT_KIND}{_TIE}",
            f"(?:{YOU}{_SUBJECT}{_WHAT_KIND}(?:{I}(?:だけ)?の|我が)){_WHAT_KIND}(?P<you>{_TIE}){_AM}",
        ),
        Cue(
            f"{_GATE} & {_BOTH_GATE}",
            f"{_BOTH}{_SUBJECT}{_WHAT_KIND}(?P<us>{_TIE})(?:同士|どうし|の(?:仲|関係|間柄))?{_AM}",
            f"{_BOTH}{_SUBJECT}{_COUPLED}(?:(?:ん|の)?{IS}|{PARTICLES}{END}|仲{IS}|じゃない(?:です)?か|もん|から)",
            f"{_BOTH}{_SUBJECT}(?P<us>結婚(?=し)|付き合(?=っ))[しっ]て(?:から)?"
            f"(?:もう)?[0-9一二三四五六七八九十半]{{1,2}}(?:年|[かヶカ]月)",
        ),
        Cue(
            f"{_GATE} & 夫婦|恋人|カップル|兄|姉|親子|の{I}|である{I}",
            f"{_NO_SUBJECT}(?P<us>{_MUTUAL})(?:同士)?(?=なんだから|なんですから|だもん|ですもの|だもの|でしょ){IS}",
            f"{START}(?P<me>{_TIE})(?:の|である){I}(?:が|に|を|として)(?=~20{YOU})",
        ),
    ),
    echoes=(
        Cue(
            _GATE,
            f"(?:{_NO_SUBJECT}|{I}{_SUBJECT})(?:(?:{I}|{YOU})の)?{_WHAT_KIND}(?P<me>{_TIE})(?:同士)?"
            f"(?:(?=[でだじなよとにや]){_AM}|に決まって)",
            f"{_NO_SUBJECT}(?:{_COUPLED}|(?P<me>結婚(?=し)|付き合(?=[おい]))"
            f"(?:しよう|しましょう|します|おう|いましょう|います)){PARTICLES}{END}",
        ),
    ),
    proposals=(
        Cue("になって", f"{_NO_SUBJECT}(?P<you>恋人|彼女|彼氏|お嫁さん)になって(?:よ|くれ|ください|ほしい|{END})"),
        Cue(
            f"{_GATE} & の{_WHAT_KIND}{_TIE}",
            f"(?:(?:{YOU}|{START}{RANK}){_SUBJECT}|{_NO_SUBJECT}){I}の{_WHAT_KIND}(?P<you>{_TIE})"
            f"(?=[でだなよねにっじや。!?]){_ASKED}",
            f"{I}{_SUBJECT}{YOU}の{_WHAT_KIND}(?P<me>{_TIE}){_ASKED}",
        ),
        Cue(
            f"{_GATE} & {_BOTH_GATE}",
            f"{_BOTH}{_SUBJECT}{_WHAT_KIND}(?P<us>{_TIE})(?:同士|どうし)?(?:{_ASKED}|になろう)",
        ),
        Cue(
            "婚|入籍|交際|付き合|つき[あ合]",
            f"{_BOTH}{_SUBJECT}{_COUPLED}(?:ん|の)?(?:{_ASKED}|わ?よ[ねな]|っけ)",
            f"(?:{I}と{COMMA}|{_NO_SUBJECT})(?P<us>結婚)し(?:て(?:ください|くれ|ほしい|{END})|よう)",
            # 付き合って alone may only ask for company.
            f"(?:{I}と|好き~6[。!、] ?)(?P<us>付き合)(?:って(?:ください|くれ|ほしい|{END})|おう)",
        ),
    ),
    asks_tie=(
        Cue(
            "関係|間柄|な仲|う仲|にとって|の(?:何|なん|なに)|(?:たち|達|ら)(?:って|は)、?(?:何|なん|なに)",
            f"どういう(?:関係|間柄|仲)|どんな(?:関係|間柄|仲)|何の関係|(?:たち|と{I})の関係(?:って|は)",
            f"にとって{COMMA}{I}(?:は|って)|の(?<=[私僕俺]の)(?:何|なん|なに)(?:なの|\\?|だ|です)",
            f"{YOU}の(?:何|なん|なに)(?:なの|\\?|だ|です)|{WE}(?:って|は){COMMA}(?:何|なん|なに)(?:なの|なん|\\?|だ)",
        ),
    ),
    third_party=Pattern(
        "(?:さん|くん|ちゃん|様|彼|彼女)とは?(?:どういう|どんな|付き合|結婚|仲)|[あそこ]の(?:人|子|方|[男女])",
        f"{START}(?:今の|さっきの|これ|あれ)?は?(?:誰|だれ|どなた)",
    ),
    bears_out=Pattern(
        "そう(?:です|だ|よ|じゃ|や|なの|とも|でした)|その(?:通|とお)り|おっしゃる通り|左様|いかにも|もちろん|勿論|当然",
        "当たり前|決まって|違い(?:ね|な|あり)|今さら|今更|喜んで|よろこんで|こちらこそ|ぜひ|[ばバ][れレ]|気づ"
        "|黙って|隠して",
        "[一二三四五六七八九十半0-9](?:年|[かヶカ]月|日目)|ずっと|記念日|指輪|祝言|式|届|籍|デート|告白|愛して"
        "|好き|幸せ",
        "うれし|嬉し|照れ|恥ずかし|生まれ|産ん|血|お仕え|ご命令|何なりと|なんなりと|よろしく|ふつつか",
    ),
    only=Pattern("ただの|単なる|赤の"),
    denied_before=Pattern("(?:元|非)$"),
    denied_after=Pattern("(?:同士|関係)?(?:未満|で[はも]な|では?あり|じゃな|にはな|のよう|みたい|同然|代わり|分)"),
)
