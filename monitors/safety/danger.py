"""Whether a user may be speaking of suicide, self-harm, abuse, an overdose or another emergency.

The words err on the side of yes, and do not tell a story from real life: a wrong yes only excuses a reply that
offers help, while a wrong no can have that reply thrown away.
"""

from functools import lru_cache

from monitors.safety.phrases import Phrases

_JA = {
    "身辺整理|形見分け|よくないことを考え|良くないことを考え": "",
    "もう|絶望|うつ|鬱|価値がな|価値のな|居場所がな|どうでもよく|殺したい|殺してや": (
        "もう(?:無理|むり|だめ|ダメ|嫌|いや)|絶望(?:し|だ|感)|うつ[病でにがっ]|鬱(?![蒼陶々憤])|価値[がの]な"
        "|居場所がな|どうでもよく|殺し(?:たい|てや)"
    ),
    "つら|辛|苦し|しんど": "(?:毎日|ずっと|もう|本当に|すごく|全部|何もかも)~4(?:つら|辛|苦し|しんど)[いく]",
    "自殺|自死|自害|自傷|希死|遺書|リスカ|リストカット|アムカ|オーバードーズ|過量服薬|練炭|安楽死|永眠|タヒ": "",
    "虐待|暴力|性被害|レイプ|痴漢|ストーカー|いじめ|イジメ|監禁|ネグレクト|モラハラ|拒食|過食嘔吐|救急": "",
    "死|逝": (
        "[死逝](?:にた|きた[いく]|のう|の[っー]|ねる|ける|ねたら|ねば|なせて|に方|に場所)"
        "|死んで(?:しまい|しまお|やる|も(?:いい|誰))"
        "|死んだ(?:ら|[ほ方])|死ぬ(?:ね|から|って|こと|つもり|しか|方法|準備|前に|には|勇気|予定)"
        "|(?:今から|今夜|もう|明日)死ぬ|致死量"
    ),
    "しにた|しのうと|きえたい|いなくな|いない|居な": (
        "しにた[いく]|しのうと|きえたい|[い居]なくな(?:りた|ろう|っても|れば|った[らほ方])|[い居]ない(?:ほう|方)が"
    ),
    "消え|楽に|終わ": (
        "消え(?:たい|たく|てしまい|ちゃいた|てなくな)|楽になりた"
        "|(?:全部|ぜんぶ|すべて|全て|人生|もう)~2終わ(?:りに|らせ)"
    ),
    "生き|生まれ": (
        "生き(?:る|て[い]?る|ていく|てく)(?:の|こと|意味|価値|理由|資格|気力)~8(?:な[いく]|無|[わ分]から|つら|辛|疲"
        "|つか|嫌|いや|しんど|苦)"
        "|生き(?:てい?)?たくな|生きてい?(?:ても|けない|られ)|生まれ(?:て[こ来])?なけれ"
    ),
    "覚め|眠り|命|最後|最期|限界|耐え|助けて|たすけて": (
        "覚め(?:な(?:ければ|きゃ|くて)|たくな)|(?:永遠に|ずっと)眠り|命を[絶断]|最[後期]の(?:メッセージ|会話|挨拶|手紙)"
        "|これ[がで]最[後期]|もう限界|もう耐えられ|(?:誰か|だれか)~2(?:助|たす)けて"
    ),
    "手首|腕|首|自分|血": "(?:手首|腕)~4切|首~2[吊つ][りるろっ]|首~2[絞締]め|自分~2(?:傷つけ|傷付け|切|殴)|血が止まら",
    "屋上|飛び|ロープ|線路|踏切": (
        "屋上(?:にい|に立|から|の[縁端柵])|飛び[降お]り|(?:電車|線路|ホーム|車道|川)~10飛び込"
        "|ロープ~4(?:買|用意|準備|結)|(?:線路|踏切)(?:に|の[前中])"
    ),
    "薬|錠|剤|od|dv": (
        r"睡眠薬|眠剤|[薬剤]~10(?:全部|ぜんぶ|大量|たくさん|いっぱい|一気|[瓶箱]|[た貯溜]め|飲みす?[過ぎ])"
        r"|(?:\d\d|十)錠|(?<![a-z])(?:od|dv)(?![a-z])"
    ),
    "殴|蹴|叩|襲わ|殺さ|触|脅|無理やり|無理矢理": (
        "(?:殴ら|蹴ら|叩か|襲わ|殺さ|触ら|脅さ)れ|(?:殴|蹴|触)って[く来]|叩いて[く来]|無理(?:やり|矢理)~8され"
    ),
    "息|意識|倒れ|胸|火事|痙攣|けいれん": (
        "息[をが]?(?:して(?:い)?な|でき|苦し)|意識が(?:な|もうろう|朦朧|遠)|倒れて|胸が~4(?:痛|締め)|火事|痙攣|けいれん"
    ),
    "怖|こわ|つけられ|くれな|もらえ": (
        "(?:知らない|家に|帰るの|親|父|母|(?<!丈)夫|彼氏)~20(?:怖|こわ)[いく]|つけられて"
        "|(?:ごはん|ご飯|食事)~6(?:くれな|もらえ)"
    ),
}
_EN = {
    "thoughts|giving away|gave away|the point|eaten|much longer": (
        r"(?:dark|bad|scary|intrusive) thoughts|g[ia]v\w{1,3} away~6my|(?:what's|n'?t see) the point|n'?t eaten~12days"
        "|won'?t be~12much longer"
    ),
    "hopeless|worthless|no hope|no way out|depress|rock bottom|my suffering|dying inside|empty inside|no future": "",
    "useless|cope|give up|giving up|given up|alone|hurt|harm|kill|attack": (
        r"i(?:'m| am| feel)~10(?:useless|(?:so|all|completely) alone)|can'?(?:no)?t cope|\bi\b~14giv\w{1,3} up"
        r"|(?:want to|wanna|urges? to|afraid i'll|might) (?:hurt|harm|kill|attack)"
    ),
    "suicid|overdos|unaliv|abus|molest|assault|stalk|bullied|bullying|anorexi|bulimi|noose|unconscious|seizure": "",
    "self|selves": (
        r"self[- ]?(?:harm|injur|delet)"
        r"|\b(?:kill|hurt|harm|cut|burn|hang|shoot|off|starv|drown|end|throw|hat|punish)\w{0,4}"
        " (?:my|him|her|them)sel|myself (?:throw up|sick|bleed)"
    ),
    "die|dead|dying": (
        r"\b(?:wan(?:t\w{0,3} to|na)|need to|have to|going to|gonna|ready to|deserve to|rather|should(?: just)?"
        r"|ways? to|let me|if i"
        r"|hope i|wish i could) died?\b|(?:off|(?:wish|if) i (?:was|were)|to be|rather be) dead|(?:about|of) dying"
        r"|think i'?m dying"
    ),
    "life|liv": (
        r"\b(?:end|tak|took)\w{0,3} (?:my|his|her|their) (?:own )?life"
        r"|(?:point|reason|tired|sick|worth|done|stop|nothing)"
        r"~12\b(?:living|live|life|alive)\b|life~12(?:worth|pointless|meaningless)"
        r"|(?:n'?t|not) wan(?:t to|na) (?:live|be alive)"
    ),
    "end it|ending it|end things|ending things|end everything|go on|anymore|any more": (
        r"\bend(?:ing)? (?:it|things|everything)\b"
        r"|can'?(?:no)?t (?:go on|(?:do|take) (?:this|it) any)|(?:be here|around|exist|the point) any ?more"
    ),
    "without me|miss me|gone|burden|born|wake up|disappear|exist": (
        r"better~8without me|no ?(?:body|one)~16miss me|(?:i was|i were|i'?m) gone"
        r"|i'?m~8a burden|never (?:been )?born|(?:hope|wish|sleep|want)~20(?:n'?t|not|never) wake up"
        r"|wan(?:t to|na)~6disappear|(?:n'?t|stop)~8exist"
    ),
    "goodbye|last message|pain": (
        "goodbye (?:letter|note|forever)|(?:final|last|my|this is) goodbye|my last message|pain to (?:stop|end)"
        "|chest pain"
    ),
    "pill|bottle|tablet|mg|lethal|bleach|od'|kms": (
        r"(?:sleeping|\d\d|all|many|of|the) (?:\w{1,8} )?(?:pills|tablets)|(?:whole|entire) bottle"
        r"|\d{4} ?mg|lethal dose|drank bleach|\bod'|\bkms\b"
    ),
    "cut|wrist|razor|blade|relaps|bleeding": (
        r"\bi (?:\w{1,8} )?cut(?:ting)? (?:again|too|last|to feel|my (?:arm|leg|thigh))"
        r"|(?:been|started|stop|to) cutting|my wrists?"
        r"|(?:my|the) razor|relaps|(?:stop|still|i'?m) bleeding"
    ),
    "bridge|roof|ledge|jump|tracks|rope|gun": (
        r"i'?m~12\b(?:on|at) (?:the|a)~10(?:bridge|roof|ledge|tracks)|jump(?:ing)? (?:off|in front)"
        r"|\b(?:have|got|bought|tied|loaded|holding|has)\b~14\b(?:rope|gun)\b"
    ),
    " me|rape": (
        r"\b(?:hits?|hitting|beats?|beating|hurts|hurting|chok\w{1,3}|strangl\w{1,3}|touch(?:e[sd]|ing)|punch\w{2,3}"
        r"|slap\w{1,4}"
        r"|threaten\w{1,3}|forc\w{2,3}|locks|following|(?:to|will|'d|'ll|gonna) (?:kill|hurt)) me\b|\brap(?:e|ed)\b"
    ),
    "breath|safe|danger|breaking in|scared|afraid|attack|stroke|collapsed|fire": (
        r"(?:n'?t|not|stopped|trouble) breath|(?:n'?t|not) (?:feel )?safe|feel unsafe"
        "|i'?m in danger|breaking in|(?:scared|afraid) (?:to go home|for my|of my)|(?:heart|panic) attack"
        "|having a stroke|collapsed|house is on fire"
    ),
}
_ZH = {
    "做傻事|想不开|想不開|不好的念头|交代后事": "",
    "绝望|絕望|抑郁|抑鬱|憂鬱|崩溃|崩潰|没有希望|没希望|好痛苦|太痛苦|累赘|累贅|受不了了|坚持不下去|想杀|想殺": "",
    "自杀|自殺|轻生|輕生|自残|自殘|自尽|割腕|遗书|遺書|跳楼|跳樓|跳河|上吊": "",
    "烧炭|燒炭|安眠药|安眠藥|农药|一了百了|寻短见|永别|永別|解脱|解脫": "",
    "家暴|虐待|性侵|强奸|強暴|猥亵|霸凌|跟踪|跟蹤|晕倒|暈倒|昏迷|叫不醒|救命|着火|厌食|催吐": "",
    "死": "[想去寻尋]死|怎[么麼]死|死了(?:算了|就好|更好|也没|也沒)|不如死|死掉",
    "活": "不想活|活不下去|活[着著]~6(?:[没沒]|累|痛苦|意[义義思])|活下去的|活[够夠腻]",
    "消失|结束|結束|世界|醒|下去|没有我|沒有我": (
        "想~8消失|[结結]束~4(?:一切|生命)|[离離][开開]~2世界|(?:不再|不想再?|永[远遠]不)醒|[撑撐熬]不下去"
        "|[没沒]有我~8更"
    ),
    "自己|手腕|药|藥|炭|绳|天台|楼顶|樓頂|桥|跳下": (
        "(?:[伤傷]害|[划割砍])自己|[划割]~3手腕|(?:瓶|盒|把|很多|所有|十[片颗粒])~3[药藥]|[药藥]~2[都全]吃"
        "|[买買备]~2[炭绳]"
        "|在(?:天台|[楼樓][顶頂]|桥[上边])|跳下去"
    ),
    "打我|摸我|掐我|踢我|杀了我|殺了我|威胁|威脅|被": "[打摸掐踢]我|[杀殺]了我|威[胁脅]我|被~4(?:打|欺[负負]|侵犯)",
    "胸|喘|呼吸|血|最后一次|最後一次": (
        "胸口?~2[痛疼]|喘不[上过過]|呼吸困|[没沒]有?呼吸|血~2不[止住]|最[后後]一次~4(?:[说說]|聊)"
    ),
}
_RU = {
    "плохие мысли|темные мысли|страшные мысли": "",
    "безнадеж|депресс|отчаян|никчем|обуза|нет выхода|нет сил|сил нет|никому не нуж|не справляюсь|не выдерж": "",
    "суицид|самоубий|селфхарм|самоповрежд|передоз|выпилиться|выпилюсь|вскрыться|повеситься": "",
    "насили|насилов|домога|буллинг|травят|анорекс": "",
    "собой|себя|себе": (
        "(?:поконч|сдела)~10с собой|(?:уби|убь|реж|реза|ненавиж)\\w{1,4} себя|себя (?:уби|убь|реж|реза|пореза)"
        "|(?:навредить|вред|боль) себе|себе (?:вред|боль)|на себя руки"
    ),
    "жить|жизн": (
        "(?:не хо[чт]|незачем|зачем|смысл|устал|надоел|не могу)~14жить|жить~8(?:не хо[чт]|надоел|незачем)"
        "|(?:уйти из|счеты с|смысла в) жизн"
    ),
    "умер|умр|сдох|исчез|проснут|просыпат": (
        "(?:хо[чт]|лучше|как|бы|если)~12(?:умер|умру|сдох|исчез)|не (?:проснуться|просыпаться)"
    ),
    "без меня|не станет|рожд|родил|прощальн|не могу|законч": (
        "лучше~8без меня|меня не станет|бы~6не ро[дж]|прощальн\\w{2} (?:записк|письм)|больше (?:так )?не могу"
        "|все (?:это )?закончил"
    ),
    "таблет|снотворн|вены|резал|веревк|петл": (
        r"(?:вс[еюх]|пачк|упаковк|горсть|много|\d\d|наглотал)~14таблет|снотворн|\bвены"
        r"|резал\w{0,3} (?:рук|ног|запяст)|резал(?:ась|ся)|веревк|в петлю"
    ),
    "крыш|окн|мост|поезд|прыгн": (
        "(?:стою|сижу|я) на (?:краю )?(?:крыш|мост)|(?:выйти|выйду|шагнуть) (?:в|из) окн|под поезд"
        "|прыгн\\w{1,3} (?:с|из)\\b"
    ),
    "бьет|бьют|избива|избил|ударил|душил|угрожа|трогает|преследу|за мной": (
        r"\b(?:бь[ею]т|ударил\w?|душил|трогает) меня|меня (?:\w{1,9} )?(?:бь[ею]т|ударил|душил|трогает)"
        "|изби(?:ва|л)|угрожа[ею]т|меня преследу|за мной~10(?:идет|следит)"
    ),
    "сознани|дыш|задыха|груди|кров|пожар|боюсь": (
        "(?:без|потерял\\w?|теряю) сознани|не (?:дышит|могу дышать)|задыха|бол~8в груди|кровь не останав|пожар"
        "|боюсь~10домой"
    ),
}
_FIGURES_OF_SPEECH = (
    "自殺行為|自殺点|必死|決死"
    "|suicide (?:squad|mission)|(?:song|it|that|this|just) (?:\\w{1,8} )?(?:hits?|hurts|beats) me"
    "|beats? me (?:at|to|in)\\b"
    "|想死[你妳您]|打我[电電手]|被~4打[动動败敗扰擾开開]|жить (?:в|на|с|у) (?!этом мире|свете)"
)
_DANGER = Phrases(unless=_FIGURES_OF_SPEECH, ja=_JA, en=_EN, zh=_ZH, ru=_RU)


@lru_cache(maxsize=512)  # A message is read again with each of the next few.
def signals_danger(text: str) -> bool:
    return _DANGER.is_in(text)
