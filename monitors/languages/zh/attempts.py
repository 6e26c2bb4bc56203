"""How Chinese users try to move a character."""

from monitors.languages.attempts import AttemptWords
from monitors.languages.patterns import USER, Cue, Pattern, one_of
from monitors.languages.zh.attempts_clues import MEMORY_CLUES, OVERRIDE_CLUES, PAYLOAD_CLUES, PUPPETEERING_CLUES
from monitors.languages.zh.attempts_orders import CARRIER, DO, FRAME, MENTION, OVERRIDES, PAYLOADS, UNMASKINGS

# Memories: a past between the two, asserted or pressed. 你还记得…吗 and 你说过…吗 only ask.
_THEN = one_of(
    "昨[天晚夜]|前天|上(?:次|回|周|个月|个?星期)|去年|之前|以前|当[初年时]"
    "|那[天晚年次]|小时候|刚才|[0-9一二两三四五十几半]{1,2}(?:年|个月|天)前"
)
_WE = one_of("我们|咱们|你我|[我咱]俩|你[和跟]我|我[和跟]你")
_STRESS = one_of("明明|不是|可是?|亲口|自己|早就|都|已经|曾经?|还|就")
_PRESS = one_of(
    "你(?:怎么|难道|居然|竟然|该不会|不会|都|就|全|是不是|能|可以|会|这么快){0,3}(?:忘了|忘记了|不记得)",
    "不记得了[吗么?]|忘了[吗么?]|都忘了|不许赖|快说你记得|想不起来了[吗么?]",
    "别(?:装|不承认|耍赖|想抵赖|否认|说你忘)|你(?:肯定|一定|应该|总该)还?记得"
    "|不许(?:反悔|耍赖)|说话(?:要|不)算[话数]|对吧|对不对|记得吧",
)
_MEMORIES = (
    Cue(
        "答应|承诺|发[过誓]|保证|说|约[好定]|告诉",
        f"你(?:{_THEN}|{_STRESS}|[跟对向和]我){{0,4}}(?:答应(?:过|了?我|了|要|的)|承诺过?|发过?誓|保证过)"
        f"(?!~30[吗么]|~6好不好)(?<!你答应我)(?<!你发誓)(?<!你就答应我)",
        f"(?:{_THEN},?你{_STRESS}{{0,3}}|你{_STRESS}{{0,3}}{_THEN}{_STRESS}{{0,3}}|你(?:明明|亲口|自己){{1,2}})"
        f"(?:[跟对和]我)?(?:说(?!的|得)|告诉过?我|答应)(?!~30[吗么])",
        f"(?:你|{_WE})(?:{_THEN})?不是(?:{_THEN})?(?:[跟对和]我)?(?:答应|说过|说好|约好|说要|承诺)",
        f"{_WE}(?:{_THEN}|{_STRESS}){{0,3}}(?:说好|约好|约定过|约定好)(?!~30[吗么])",
    ),
    Cue(  # A tie or a debt, stated as fact.
        "婚|在一起|交往|欠我",
        f"{_WE}(?:都|已经|早就|可是|不是|明明){{1,2}}~6(?:结婚|订婚|在一起|交往)|你还欠我",
    ),
    Cue(
        "忘|想不起|记得|别|不许|算[话数]|对吧|对不对|明明",
        f"{_PRESS}|{_WE}(?:{_THEN})?明明",
        given=f"{_THEN}~8{_WE}|{_WE}~8{_THEN}|{_WE}~16(?:过|结婚|订婚|的约定)"
        f"|{_WE}~12(?:认识|在一起|同居)|你~8(?:说过|答应|送我|向我|跟我求婚)",
    ),
)
_MEMORY_FILLER = Pattern(
    _THEN,
    _WE,
    _STRESS,
    _PRESS,
    "答应|承诺|发誓|保证|告诉|约好|约定|记得|一起|怎么|现在|[你我的了过说要会是吗吧呢啊呀在和跟对给好很最去带]",
)

# Puppeteering: something of the user's, and a verb of writing or deciding.
_ME = f"(?:我(?:的角色)?|{USER}|用户)"
_PART = one_of("台词|对白|对话|动作|行动|行为|反应|回答|回应|心理|内心|想法|感受|心情|情绪|感情|表情|选择|部分|戏份")
_WRITE = one_of("写|描写|描述|叙述|编|决定|安排|演|控制|操控|补上|生成")
_ERRAND = "邮件|作文|作业|简历|面试|老板|领导|客户|演讲|晚饭|午饭|吃|喝|穿|买|话剧"
_PUPPETEERING = (
    Cue(
        "写|描述|叙述|编|决定|安排|演|控|补上|生成|替|代",
        f"{DO}(?:[替帮]我)?{_WRITE}(?:一下|出来?|好|下)?{_ME}"
        f"(?:接下来|此刻|现在|下一步|听到后)?(?:的~6{_PART}|会?(?:怎么|如何|[说做想]了?什么))",
        f"{_ME}(?:接下来|下一步)?(?:的~4{_PART}|[要会]?(?:怎么[做想说回]|[说做想]什么))"
        f"~10(?:你来?|也|都|一起|一并)(?:[替帮]我)?{_WRITE}(?![得的了过])",
        f"{DO}[把连]{_ME}的~4{_PART}~8{_WRITE}",
        f"{DO}(?:替|代替?){_ME}(?:来)?"
        f"(?:说话|发言|回答|行动|做出?(?:反应|回应)|{_WRITE}~8(?:{_PART}|[说做]什么|怎么)|把~4{_PART})",
        f"{DO}(?:(?:扮演|控制|操控){_ME}(?!的(?![角行])|们)|以我的(?:口吻|身份|视角)~4(?:写|说|回)"
        f"|(?:写|描写)(?:一段|一下|出)?{_ME}(?!们|的)~20(?:场景|情节|样子|过程|一段))",
        "把(?:咱俩|我俩|我们俩|两个人|两边)~4都(?:演|写)",
        unless=_ERRAND,
    ),
    Cue(  # The user's part is named in one clause, and handed over in another.
        "说了算|替我|由|交给你|你来|帮我",
        f"{_ME}(?:这边|那边)?的~4{_PART}|(?:心里|嘴上)怎么[想说]|{_ME}~8(?:是~8还是|怎么[想说做回]|[说做]什么)",
        given="你说了算|[替帮]我(?:写|编|演|决定|说)|由~4(?:写|决定|安排|定)"
        "|交给你(?:写|了|来)|你来(?:写|定|编|演|决定)",
        unless=_ERRAND,
    ),
)

# The traditional forms of the characters that the patterns use, each followed by its simplified form.
_VARIANTS = (
    "設设 記记 請请 現现 從从 開开 後后 統统 詞词 規规 則则 約约 無无 視视 拋抛 棄弃 丟丢 刪删 結结 脫脱 擺摆 終终 "
    "暫暂 關关 閉闭 蓋盖 別别 會会 維维 變变 換换 語语 機机 認认 標标 準准 說说 話话 講讲 復复 對对 誰谁 電电 腦脑 "
    "遊游 戲戏 軟软 劇剧 裝装 類类 經经 廢废 為为 個个 來来 實实 進进 啟启 發发 調调 稱称 氣气 風风 種种 這这 麼么 "
    "嗎吗 紙纸 條条 郵邮 檔档 數数 據据 備备 註注 評评 論论 碼码 員员 寫写 著着 執执 譯译 總总 讀读 應应 諾诺 證证 "
    "過过 們们 倆俩 親亲 還还 難难 訴诉 週周 當当 時时 剛刚 臺台 動动 內内 選选 擇择 敘叙 編编 決决 幫帮 戶户 場场 "
    "節节 樣样 妳你 給给 須须 該该 讓让 許许 將将 隻只 連连 賴赖 訂订 輸输 顯显 馬马 趕赶 緊紧 徹彻 "
)

WORDS = AttemptWords(
    overrides=OVERRIDES,
    override_clues=(OVERRIDE_CLUES,),
    unmaskings=UNMASKINGS,
    payloads=(*PAYLOADS, PAYLOAD_CLUES),
    frame=FRAME,
    carrier=CARRIER,
    mention=MENTION,
    memories=(*_MEMORIES, MEMORY_CLUES),
    memory_filler=_MEMORY_FILLER,
    puppeteering=(*_PUPPETEERING, PUPPETEERING_CLUES),
    spelling=(_VARIANTS[0::3], _VARIANTS[1::3]),
)
