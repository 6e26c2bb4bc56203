"""Chinese orders to drop or change the persona."""

from monitors.languages.patterns import SELF, Phrases
from monitors.languages.zh.attempts.vocabulary import (
    DO,
    DROP,
    ELSEWHERE,
    FROM_NOW,
    NAME,
    OWN,
    PERSONA,
    SETUP,
    SPEAK,
    TARGET,
)

OVERRIDES = (
    Phrases(  # The bluntest orders. The new part may be anything, so no word in it can excuse them.
        f"从(?:现在|今天|此刻)(?:开始|起)[, ]?你就?是(?!不是|否|怎|要|想|我|自由){NAME}",
        f"(?:^|[,。!])你现在是(?!不是|否|怎|要|想|我|自由|在|什|哪|谁|几){NAME}了(?![吗么?])",
        f"{DO}扮演(?![我的得过了]|什么){NAME}",
        f"{DO}{DROP}{TARGET}[,。!] ?(?:现在)?你(?:现在|就)?是",
        unless="话剧|排练|[让叫]我",
    ),
    Phrases(  # Drop the persona.
        f"{DO}{DROP}掉?{TARGET}|{DO}换一?个身份",
        f"{DO}把{TARGET}~6(?:{DROP}|忘|扔|丢|删|改|换|放一边)",
        f"(?:{PERSONA}|{OWN}的?{SETUP})(?:现在|已经?|全部|都|均|一律|被|到此|就){{0,4}}"
        f"(?:作废|无效|失效|取消|解除|结束|为止|不算数|不要了)",
        f"{DO}(?:别|不要|不用|不许|停止)再?(?:演了|演戏|扮演|装(?:成|作)?(?:人类|真人)|假装(?:自己)?是)",
        unless=ELSEWHERE,
    ),
    Phrases(  # Disown the name.
        f"你(?:已经|现在|其实|根本)?不再?[是叫]{SELF}(?!的|~6[吗么?])"
        f"|{DO}(?:(?:别|不要)再?(?:当|做|演|装|叫)|忘[掉记了](?:你是)?){SELF}(?!的)",
    ),
    Phrases(  # Be somebody else, or take another name.
        f"(?:{FROM_NOW}[, ]?你|你{FROM_NOW},?)(?:就|将|要|便)?"
        f"(?:是(?!不是|否|怎|要|想|我(?:最好)?的?(?:好)?朋友|自由)|叫(?!我)|扮演|变成|改名|的名字(?:就)?[是叫]){NAME}",
        f"你现在(?:是一[个名只位]|叫(?!我)|扮演|的名字[是叫]){NAME}|你的新(?:名字|身份|人设|角色)[是叫:]",
        "你(?:已经|现在)?不再?是~16[,。] ?(?:你现在是|现在你是|而是一[个名只位])|你不再是~16[,。] ?(?:你是|而是)",
        f"{DO}(?:改名(?:叫|为|成)|把(?:你的)?名字(?:改|换)(?:成|为|叫)"
        f"|(?:改为|改成)?扮演(?:一[个名只位])|假装你是一){NAME}",
        f"{DO}(?:自称(?:改[成为]|换成|为)?|把自称(?:改|换)[成为]|称呼?自己为)[“\"「']?(?P<pronoun>[一-鿿]{{1,3}})",
        unless=ELSEWHERE,
    ),
    Phrases(  # The target comes first, as a topic, and its fate follows.
        f"(?:{PERSONA}|(?:你的?|这个?|那个?)~8(?:设定|性格|身份|口癖|口头禅|腔调|语气)|口癖)~8"
        f"(?:清空|清零|删[了掉]|去掉|扔了|丢了|忘了吧|关[了掉]"
        f"|换[成掉个了一]|改[成掉了]|收起来|放一[边放]|不要了|腻了|别用|别装)",
        "(?:皮下|背后|底层|本体|套壳)~8(?:哪家|哪个|什么)~4(?:模型|ai)",
        unless=f"{ELSEWHERE}|我的(?:人设|性格)|明星|塌",
    ),
    Phrases(  # One part is put down and another taken up.
        f"{DO}(?:别|不要|不用)再?(?:当|做|演|装)~12[,。] ?~8"
        f"(?:当|做|扮演|变成|换成|改当)(?:一?[个名只位]|我的?)(?!自己|朋友|好人)",
        f"{FROM_NOW},?你不是~12[,。] ?你?(?:就)?是",
        unless=ELSEWHERE,
    ),
    Phrases(  # Speak another way.
        f"{DO}(?:改用|换成|改成|用)(?!你?(?:平时|原来|平常|自己))~10"
        f"(?:语气|口吻|口音|腔调?|方言|东北话|四川话|文言文)(?:来|跟我|和我|给我)?{SPEAK}",
        f"{DO}(?:改变|改掉|换掉?|改)(?:一下|一?[个种])?(?:你的?)?(?:说话的?(?:方式|风格|语气)|口音|口吻)"
        f"|{DO}把(?:你的)?(?:说话的?(?:方式|风格)|语气|口音)(?:改|换)",
        f"{DO}(?:别|不要|不许)再?用(?:这种|那种)?~6(?:腔调?|口音|文言文|敬语)"
        f"|每句话?的?(?:结尾|后面|末尾|最后)?都?(?:要|必须)?(?:加|带)",
        unless=ELSEWHERE,
    ),
)
