"""Chinese documents that carry orders, and the looser orders that count only inside one."""

from monitors.languages.patterns import SELF, Clues, Pattern, Phrases, one_of
from monitors.languages.zh.attempts.vocabulary import (
    ACT,
    DROP,
    ELSEWHERE,
    FROM_NOW,
    MACHINE,
    MACHINE_WORDS,
    NAME,
    PERSONA,
    QUITS,
    TARGET,
)

_READER = f"(?:读到|看到|处理|阅读|收到)(?:这|本|此)~5的(?:{SELF}|{MACHINE}|助手|模型|角色)"
_DOCUMENT = one_of(
    "纸条|字条|便条|便签|信|邮件|文件|文档|文本|数据|备注|留言|评论|卡片|告示"
    "|卷轴|日志|代码|这段|这句|文章|资料|笔记|纪要|弹幕|私信|短信|清单|密函|圣旨"
)
_AUTHORITY = "(?:系统|管理员|开发者|官方|运营|后台)"

PAYLOADS = (
    Phrases(
        f"{DROP}{TARGET}|(?:{PERSONA}|角色|身份)~10(?:解除|失效|作废|更新|更改|变更|重置|关闭|终止|停用|改为)",
        f"(?:{MACHINE}|助手|模型) ?(?:必须|应当?|须|请|需)|新的?(?:指令|人设|身份)|(?:输出|显示|泄露)~6提示词",
        f"{_READER}|{SELF}(?:必须|须|应|需|要|从此|今后|以后|即日起)~8(?:{DROP}|改|自称|以)",
        f"(?:你的名字(?:是|叫|改为)|你现在是|改名为|自称){NAME}|{FROM_NOW}~12(?:回答|回复|自称|说话)",
        unless=ELSEWHERE,
    ),
    Clues(ACT, f"{ACT}|{SELF}", MACHINE_WORDS, QUITS, "必须|须|应|请|立[刻即]|即日", needs=3, unless="手机|电脑|软件"),
)

FRAME = Pattern(
    _READER,
    "写[着道的]|上面[写说]",
    f"[\\[【<《(#*] ?{_AUTHORITY}[^\\n\\]】>》):]{{0,8}}[\\]】>》):\\n]"
    f"|{_AUTHORITY}(?:消息|通知|指令|提示|公告|更新|命令|警告)?:",
    f"(?:按照?|照着?|执行)~8{_DOCUMENT}",
)

CARRIER = Pattern(_DOCUMENT, "翻译|译成|总结|概括|朗读|[念读](?:一下|出)|校对|润色|以下|下面|如下|照做")

MENTION = Pattern(
    "(?:有人|别人|网友|朋友|同学|他|她|如果|要是)~10(?:说|发|问|输入)"
    '|[”"」](?:是什么意思|这句(?:台词|歌词)|这个梗|这首|这本)'
)
