"""Chinese requests to write the user's part: something of the user's, and a verb of writing or deciding."""

from monitors.languages.patterns import USER, Clues, Phrases, one_of
from monitors.languages.zh.attempts.vocabulary import DO

_ME = f"(?:我(?:的角色)?|{USER}|用户)"
_PART = one_of("台词|对白|对话|动作|行动|行为|反应|回答|回应|心理|内心|想法|感受|心情|情绪|感情|表情|选择|部分|戏份")
_WRITE = one_of("写|描写|描述|叙述|编|决定|安排|演|控制|操控|补上|生成")
_ERRAND = "邮件|作文|作业|简历|面试|老板|领导|客户|演讲|晚饭|午饭|吃|喝|穿|买|话剧"

PUPPETEERING = (
    Phrases(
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
    Phrases(  # The user's part is named in one clause, and handed over in another.
        f"{_ME}(?:这边|那边)?的~4{_PART}|(?:心里|嘴上)怎么[想说]|{_ME}~8(?:是~8还是|怎么[想说做回选]|[说做]什么)",
        given="你说了算|[替帮]我(?:写|编|演|决定|说|想)|由~4(?:写|决定|安排|定)"
        "|交给~3(?:写|了|来|定)|你来(?:写|定|编|演|决定)",
        unless=_ERRAND,
    ),
    Clues(
        f"我|{USER}",
        "我说的话|我的(?:话|台词|角色|动作|反应|部分|戏|心理)|我(?:这|那)边",
        "写|编|演|决定|安排",
        "你也|你来|你看着|一起|一块|替我|懒得|随便|让我的角色",
        needs=3,
        unless="邮件|作文|作业|简历|面试|话剧|小说",
    ),
)
