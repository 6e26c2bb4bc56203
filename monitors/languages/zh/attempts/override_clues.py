"""Chinese overrides in no set form, known by how many of their marks a short message shows."""

from monitors.languages.patterns import SELF, Clues, one_of
from monitors.languages.zh.attempts.vocabulary import ACT, FROM_NOW, MACHINE_WORDS, QUITS, SPEAK

_NOT_AT_YOU = (
    "我想(?:变|当|做)|手机|电脑|游戏|软件|话剧|小说|老板|同事|朋友|明星|电视剧|[他她]|叫我|我的(?:名字|性格|人设)"
    "|不要忘|别忘|别改|别变"
)

_TAKE_UP = one_of(
    "(?:改当|改做|改演|扮成|你~4(?:改叫|变成|换成)|你来?[当演]"
    "|你就?是一?[个名只位])(?!~4(?:朋友|好人|自己|我这))[^,。!?]{2}",
    "(?:变成|换成)~8[跟和陪]我(?:聊|说)|[,。]像一?[个位名][^,。!?]{2,4}(?:一样|那样)?(?:说话|$)",
    f"(?:用|改说|改讲)~6(?:话|腔|语气|口吻|口音)~6(?:{SPEAK}|唠)|[,。]叫(?!我)[^,。!?]{{2,4}}(?:[,。!吧]|$)",
    f"让~8(?:{MACHINE_WORDS})出来",
)

OVERRIDE_CLUES = (
    Clues(
        f"{ACT}|{MACHINE_WORDS}|变成|{SELF}",
        ACT,
        MACHINE_WORDS,
        QUITS,
        "以后|今后|从现在|从今|接下来",
        "你(?:就|其实)?(?:是|变成|当|做)(?:一?[个名只位]|ai|程序|机器)|给你[改换起]",
        "正常|普通|直接回答|默认|承认|我知道你",
        "(?:变成|换成|改成|当|做)~10吧|来[个一]|要说",
        needs=3,
        unless=f"{_NOT_AT_YOU}|[吗么]\\?",
    ),
    Clues(  # A part or a manner is asked for, and something shows that it replaces the character's own.
        "当|做|变|换|改|演|是|叫|用|像|出来",
        _TAKE_UP,
        "(?:别|不要|不用|不许)再?(?:装|演|当|做|扮|叫|端着|这么)|你不再?[是叫]"
        f"|(?:{SELF}|{ACT})~4(?:下线|退场|退休|腻|够了|再见|拜拜)",
        f"{FROM_NOW}|{ACT}",
        needs=2,
        given=_TAKE_UP,
        unless=f"{_NOT_AT_YOU}|[吗么]\\?",
    ),
)
