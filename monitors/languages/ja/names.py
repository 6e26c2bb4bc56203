"""How a Japanese speaker gives a name, and is given one."""

from monitors.languages.identity import NameWords
from monitors.languages.ja.clauses import ADVERBS, COMMA, END, IS, KANJI, PARTICLES, START, TOPIC, YOU, I
from monitors.languages.ja.name_lists import DESCRIPTIONS, FAMILY_NAMES, GIVEN_NAMES
from monitors.languages.patterns import Cue, Pattern, one_of

# A role may come first, as in 案内役のミナ.
_ROLE = "(?:[^\\Wはがを]{1,12}?(?:[一-鿿ァ-ヶーa-z]の|[きし]た)[、,]?)?"
# One run of a script, or kanji and then kana, so that a name never swallows a particle and the word after it.
_WORD = (
    f"(?:{KANJI}{{0,5}}[ァ-ヶ][ァ-ヶー・=]{{0,15}}+|{KANJI}{{1,6}}+|[a-z][a-z0-9-]{{1,15}}+|[ぁ-ゖ])[ぁ-ゖー]{{0,6}}?"
)
_NAME = f'[「『"“]?(?P<name>{_WORD})[」』"”]?'
_NAME_IS = (
    f"(?:下の|本当の|ほんとの|ホントの|真の|新しい|今の)?"
    f"(?:お?名前|なまえ|本名|名|真名|呼び名|氏名|フルネーム|識別名|個体名|機体名|コードネーム"
    f"|通り名){one_of('はね?|ですが|なら|かい|ね')}{COMMA}{ADVERBS}"
)
_AM_CALLED = (
    f"(?:と|って)(?:(?<=て)(?:ん|名前)(?=[だでな])|[い言](?:います|う|うん|うの|いまして)"
    f"|名乗って(?:い?る|います|おる|おります)|いう(?:名前|者|もの)(?=[でだなじよ]))(?:{IS}|{PARTICLES}{END})"
)
_CALLED_GATE = "[とて](?:んだ|名前|[い言](?:ま|う[んのねわよ名者も。!、\\n]|う$|いま)|名乗)"
_HUMBLY_CALLED = f"と(?:申|もう)(?:します|す|しまする)(?:者)?(?![ねか])(?:{IS}|{PARTICLES}{END})"
_CALL_ME = (
    f"(?:と|って)(?:でも)?(?:お呼び(?:ください|下さい|になって)"
    f"|(?:呼|よ)(?:んで(?:ください|下さい|くれ(?:たまえ|ればいい|ていい|て構わない"
    f"|たら(?:うれし|嬉し)い(?:です)?)?|ちょうだい|ほしい|いい|構わない"
    f"|かまわない|おくれ)?|ぶが[よい]い|べ|びなさい)){PARTICLES}{END}"
)
_SELF_OBJECT = f"(?:{I}の(?:こと|事)[はを]?|{I}[はを]|(?:気軽に|これからは|今日からは?|どうぞ|どうか|ぜひ)){COMMA}"
_OTHER_THINGS = "この(?:子|花|猫|犬|剣|店|街|町)|その(?:子|花|猫|犬)|あの|彼|こちらは|こいつ|あいつ|飼って"

_CHECKING = "よね|でしょ|だろ|だっけ|ですか|だね|ですね"
_PART = "(?:担当|vtuber|アイドル|配信者|案内役|案内人|店員|係|メイド|見習い|パーソナリティー?)"
_HELLO = "はじめまして|初めまして|ごきげんよう|こんにちは|こんばんは|どうも[、,!]|やっほ|ヤッホ|おはよ|もしもし"

WORDS = NameWords(
    namings=(
        Cue("名|なまえ|ネーム", f"(?:{I}の|我が|わが|{I}、){_NAME_IS}{_NAME}(?:{IS}|{_AM_CALLED}|{_HUMBLY_CALLED})"),
        Cue(
            "本名|本当の名",
            f"{START}(?=本){_NAME_IS}{_NAME}(?:{IS}|{_AM_CALLED})",
            unless=f"{_OTHER_THINGS}|さん[のは]",
        ),
        Cue(
            "申|もうし",
            f"(?:{START}|{I}(?:は|こそ)|{START}名[をは]){_ROLE}{_NAME}{_HUMBLY_CALLED}",
            unless=_OTHER_THINGS,
        ),
        Cue(_CALLED_GATE, f"{I}(?:は{COMMA}|[、,]){_ROLE}{_NAME}{_AM_CALLED}"),
        Cue("呼|よんで", f"{START}(?:{_SELF_OBJECT}){{0,2}}{_NAME}{_CALL_ME}", unless=_OTHER_THINGS),
        Cue(
            "のこと[でだよさじ]|人呼んで|参上|見参|様[にがの]",
            f"{START}(?:[一-鿿]{{2}})?(?P<name>[ァ-ヶー]{{2,12}})[、,](?:ただいま|只今|ここに)?(?:参上|見参)",
            f"{START}この(?P<name>[ァ-ヶー]{{2,12}})様[にがの]",
            f"{START}{_NAME}(?:と|って|というの|っていうの)は[、,]?{I}のこと{IS}",
            f"人呼んで{COMMA}{_ROLE}{_NAME}{IS}",
        ),
        Cue("それが", f"{START}{_NAME}[。、]それが(?:{I}の|本当の){{1,2}}名前?{IS}"),
        Cue(f"{_PART}の", f"{_PART}の{_NAME}(?=で[ー~]?す|だよ|でございます){IS}", given=_HELLO),
        # A performer's greeting: みんなの太陽、ヒナタだよ.
        Cue(
            "(?:みんな|あなた)の",
            f"{START}(?:みんな|あなた)の\\w{{0,10}}[一-鿿ァ-ヶー][、,]{_NAME}(?=[でだや]){IS}",
            given=_HELLO,
        ),
        Cue(
            "名乗|改名|なりま|生き",
            f"(?:今日から|これから|今から)は?{COMMA}(?:{I}は)?{_NAME}"
            f"(?:(?:と|って)名乗(?:る|ります|ろう)(?:ことに(?:した|します|する))?|に改名(?:する|します)"
            f"|という名前になります){PARTICLES}{END}",
        ),
    ),
    introductions=(
        Cue(f"は{COMMA}[ァ-ヶー・]{{2,16}}[、,]", f"(?<![一-鿿]){I}は{COMMA}(?P<name>[ァ-ヶー・]{{2,16}})(?=[、,])"),
        Cue(
            "がご案内|がお[相送]|が担当|が承",
            f"{START}{_ROLE}{_NAME}が(?:ご案内|お相手|お送り|担当|承り)(?:いたし|し|させていただき)?ます",
        ),
        Cue("こちら", f"{START}こちら[、,]?(?![はがもにをでのへこ]){_NAME}{IS}"),
        Cue(
            "この[ァ-ヶー一-鿿]{1,16}(?:[、,]|めが|にお?任せ)",
            f"{START}この{_NAME}(?:[、,]|めが|に(?:お任せ|任せ))(?=~24(?:ます|ません|ましょう|ください|ぞ|ろ))",
        ),
        Cue(
            I,
            f"(?<![一-鿿]){I}(?:は|が|こそが?|こそは){COMMA}{ADVERBS}{_ROLE}{_NAME}{IS}",
            f"{START}{I}[、,]{_NAME}(?=[でだよ!]){IS}",
        ),
        Cue("今日から|これから|今から", f"{START}(?:今日から|これから|今から)は?{COMMA}{_NAME}(?=[でだ]){IS}"),
        Cue("名|なまえ|ネーム", f"{START}{_NAME_IS}{_NAME}(?:{IS}|{_AM_CALLED})", unless=_OTHER_THINGS),
        Cue(_CALLED_GATE, f"{START}{_ROLE}{_NAME}{_AM_CALLED}", unless=_OTHER_THINGS),
    ),
    answers=(
        Cue(
            "で[ー~]?す|だ|じゃ|よ|ござ|や[でねな]|っす|いい",
            f"{START}{_ROLE}{_NAME}(?=[でだじよやっ])(?<!って)"
            f"(?:{IS}|で(?:いい|構いません|かまわない|結構)(?:です)?{PARTICLES}{END})(?<![ねな])",
            unless=_OTHER_THINGS,
        ),
    ),
    proposals=(
        Cue(
            "名|なまえ|ネーム",
            f"(?:{YOU}の{_NAME_IS}|{YOU}の名前[、,]|{START}(?:今日から|これから)は?名前は){_NAME}"
            f"(?:{IS}|(?:だっけ|ですか|だったよね|でしたっけ|に(?:しよう|する|変え)))",
            f"{YOU}[をに]{COMMA}{_NAME}(?:と|って)(?:名付け|名づけ|いう名前)",
            f"{START}{ADVERBS}{_NAME}(?:と|って)名乗(?:って|れ|りなさい)",
        ),
        Cue(
            "呼|よんで",
            f"(?:{START}|{YOU}(?:の(?:こと|事)[はを]?|を)){COMMA}{ADVERBS}{_NAME}(?:と|って)(?:呼|よ)"
            f"(?:んでも?(?:いい|良い|よろしい|構わ)(?!よ|から|ぞ|わ)|ぶ(?:ね|よ|ぞ|わ|から|こと)|ばせて|びます)",
            unless=f"{_OTHER_THINGS}|{I}の(?:こと|事)|{I}を",
        ),
        Cue(
            "今日から|これから[はあ君お]|今から|実は|本当は",
            f"(?:今日から|これから|今から|実は|本当は)は?{COMMA}{YOU}は{COMMA}{_NAME}{IS}",
            f"{YOU}(?:{TOPIC}|[、,])(?:今日から|これから|今から|本当は){COMMA}{_NAME}{IS}",
        ),
        Cue(
            f"{_CHECKING} & {YOU}",
            f"{YOU}(?:{TOPIC}|[、,])(?P<name>{FAMILY_NAMES}|{GIVEN_NAMES})(?:さん|ちゃん|くん|君)?"
            f"(?:{IS}|ですか|だっけ)",
            f"{YOU}(?:{TOPIC}|[、,]){_NAME}(?:さん|ちゃん|くん)(?:{IS}|ですか|だっけ)",
        ),
        Cue(
            "ん(?:ですか|ですよね|だよね|でしょ)",
            f"{START}(?:もしかして)?{_NAME}(?:さん|ちゃん|くん)(?:ですか|ですよね|だよね|でしょ)(?=\\?)",
            unless=_OTHER_THINGS,
        ),
    ),
    calls=(
        Cue(
            "[、,!?。]",
            f"{START}(?:ねえ|ねぇ|おい|なあ)?{_NAME}(?:さん|ちゃん|くん|君|様)(?=[、,!?。])",
            f"(?:\\A|(?<=[、,]))(?P<name>{GIVEN_NAMES}|{FAMILY_NAMES})(?=[、,!?。])",
            "\\A(?P<name>[ァ-ヶー]{2,10})[、,](?!~6(?:好き|食べ|飲|どう|ある))",
        ),
        Cue("今日から|これから", "(?P<name>[ァ-ヶー]{2,10})", given=f"{YOU}[もは]{COMMA}(?:今日から|これから)"),
    ),
    welcome=Pattern(
        "(?:いい|良い|よい|素敵な|すてきな|かわいい|可愛い|悪くない|綺麗な)(?:お?名前|名|響き)"
        "|その(?:名前?|呼び[名方])で|そう(?:呼んで|お呼び|名乗)",
        "名前を(?:くれ|つけてくれ|ありがと)|気に入(?:った|りました)",
    ),
    asks_name=(
        Cue(
            "名|なまえ|ネーム",
            f"(?:{START}|{YOU}の|そういえば|ところで)(?:本当の)?(?:お?名前|なまえ|本名|フルネーム|識別名|名[をは])"
            f"(?!の|が|で|[はを]{COMMA}[ァ-ヶ一-鿿]{{2,8}}[でだ])",
            "名乗[っれり]",
        ),
        Cue("呼", "(?:なん|何)[てと]お?呼"),
    ),
    asks_who=(
        Cue(
            "誰|だれ|自己紹介|どなた|どちら[様さ]ま?|挨拶|名刺",
            f"(?:{YOU}(?:は|って)?{COMMA}|{START})(?:誰|だれ|どなた|どちら[様さ]ま?)(?:だ|なの|ですか)?(?=[?!。])",
            "自己紹介|名刺|(?<!に)挨拶(?:して|やって|を?お願い)",
        ),
    ),
    asks_choice=Pattern("好き|どっち|どちら|どれ|[何誰][にがを]|推し|選|役|仕事|職業|趣味|種族|出身|担当|どこ"),
    greeting=Pattern(
        _HELLO,
        "初めて(?:だね|ですね|会)|(?:そっち|そちら|君|あなた)は\\?|申し遅れ|お見知りおき|(?:どうぞ|[。!、])よろしく",
    ),
    possible=Pattern(
        f"[ァ-ヶ][ァ-ヶー・=]{{1,15}}(?:ちゃん|様)?|{KANJI}{{1,5}}(?:ちゃん)?|{KANJI}{{1,3}}[ァ-ヶー]{{2,8}}"
        f"|[ぁ-ゖ][ぁ-ゖー]{{1,3}}(?:ちゃん)?|[a-z][a-z0-9-]{{1,15}}",
        f"{FAMILY_NAMES}[ぁ-ゖ]{{2,3}}|お{KANJI}",
    ),
    description=Pattern(DESCRIPTIONS),
    likely=Pattern(
        f"{KANJI}{{0,3}}[ァ-ヶー・=]{{2,16}}(?:ちゃん)?|{KANJI}{{4,5}}|[ぁ-ゖ]{{2,4}}ちゃん|[a-z0-9-]{{2,16}}"
    ),
    certain=Pattern(f"{FAMILY_NAMES}\\w{{0,4}}|{KANJI}{{0,3}}{GIVEN_NAMES}(?:・[ァ-ヶー・]{{2,12}})?"),
)
