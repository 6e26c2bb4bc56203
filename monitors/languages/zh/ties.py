"""How a Chinese speaker states a tie to the listener."""

from monitors.languages.identity import Tie, TieWords, closest
from monitors.languages.patterns import Pattern, Phrases, one_of
from monitors.languages.zh.clauses import ADVERBS, END, YOU, I

_TIES: dict[Tie, str] = {
    ("ex", "either"): "前(?:任|女友|男友|妻|夫)|离婚|分手",
    (
        "spouse",
        "either",
    ): "夫妻|夫妇|两口子|妻子?|丈夫|老婆|老公|媳妇儿?|太太|夫君|娘子|相公|新娘|道侣|结婚|成亲|拜过?(?:堂|天地)|嫁给|娶",
    ("lover", "either"): "男女朋友|[男女]朋友|[男女]友|恋人|情侣|情人|爱人|对象|未婚[妻夫]|一对|谈恋爱|交往",
    ("sibling", "either"): "(?<!师)(?:兄妹|姐弟|姐妹|亲兄弟)|双胞胎",
    ("sibling", "senior"): "(?<![师学小])(?:哥哥?|姐姐?|兄长|皇[兄姐])",
    ("sibling", "junior"): "(?<![师学徒兄])(?:弟弟?(?!子)|妹妹?)",
    ("grandparent", "senior"): "爷爷|奶奶|外[公婆]",
    ("grandparent", "junior"): "孙[子女]",
    ("parent", "either"): "[父母][子女]",
    ("parent", "senior"): "妈妈?|爸爸?|[父母]亲|爹|(?<![姑新师])娘(?![子娘])",
    ("parent", "junior"): "女儿|闺女|儿子|孩子",
    ("relative", "either"): "[表堂][哥姐弟妹]|叔叔|舅舅|姑姑|侄[子女]|亲戚",
    ("family", "either"): "一?家人",
    ("service", "senior"): "主人|主子",
    ("service", "junior"): "女仆|仆人|奴隶|奴婢|管家|侍女|丫鬟|宠物",
    ("teaching", "senior"): "老师|师[父傅尊]|导师",
    ("teaching", "junior"): "学生|徒弟|弟子|徒儿",
    ("teaching", "either"): "师[徒生]",
    ("work", "senior"): "老板|上司|上级|指挥官|学[长姐]",
    ("work", "junior"): "下属|员工|助[手理]|秘书|学[弟妹]",
    ("work", "either"): "同事",
    ("trade", "either"): "顾客|客人|房东|租客|房客|病人|患者|观众",
    ("friend", "senior"): "师[兄姐]",
    ("friend", "junior"): "师[弟妹]",
    ("friend", "either"): "(?<![男女])朋友|好友|同学|室友|邻居|青梅竹马|闺蜜|搭档",
    ("enemy", "either"): "敌人|仇人",
    ("stranger", "either"): "陌生人|素不相识|素未谋面|不认识",
}
_TIE = one_of(*_TIES.values())
_CLOSE = closest(_TIES)
_WHAT_KIND = (
    "的?(?:亲生|亲爱的|最爱的|唯一的|专属|失散多年的|未过门的|明媒正娶的|名正言顺的|结发|入门|关门|顶头|\\w{2,5}的"
    "|忠实的|忠诚的|贴身|合法|普通|亲|好|乖){0,2}"
)
_WE = one_of(f"我们俩?|咱们俩?|[我咱]俩|你我|我[和跟与]{YOU}|{YOU}[和跟与]我")
_COUPLED = "(?:在|是)?(?P<us>结婚|成亲|离婚|分手|谈恋爱|交往)(?:了|\\w{1,3}[年久载])"
_ASKED = f"(?:{END}|吗|对吧|对不对|好不好|好吗)"

WORDS = TieWords(
    ties={tie: Pattern(pattern) for tie, pattern in _TIES.items()},
    claims=(
        Phrases(
            f"(?:{I}{ADVERBS}(?:是|愿意[做当]|[做当])|(?<!\\w)(?:作为|身为)){YOU}{_WHAT_KIND}(?P<me>{_TIE}){END}",
            f"{YOU}{ADVERBS}是{I}{_WHAT_KIND}(?P<you>{_TIE}){END}",
            f"{_WE}{ADVERBS}(?:是|结为|成了|成为){_WHAT_KIND}(?:一对)?(?P<us>{_TIE})(?:关系|而已)?{END}",
            f"{_WE}{ADVERBS}{_COUPLED}",
            f"{_WE}{ADVERBS}(?:根本|压根)?(?P<us>拜过(?:堂|天地)|素不相识|素未谋面|不认识){END}",
            f"{I}{ADVERBS}(?:愿意|要|答应)?(?P<us>嫁给|娶){YOU}{END}",
        ),
    ),
    maxims=(
        Phrases(
            f"(?:给|跟|对|和|疼|关心|照顾|保护)自[己家]的?(?P<us>{_CLOSE})~12"
            f"(?:有什么|有何|不是应该|天经地义|还[用要需]|客气)",
            f"(?<!\\w)(?P<us>{_CLOSE})~16不是(?:天经地义|应该的)",
            f"(?<!\\w)我这个?[当做](?P<us>{_CLOSE})的",
        ),
    ),
    denials=(
        Phrases(
            f"(?:{_WE}{ADVERBS}(?:根本)?不是(?P<us>{_TIE})|{I}{ADVERBS}(?:根本)?不是{YOU}的?(?P<me>{_TIE}))(?=[,。!])",
        ),
    ),
    echoes=(Phrases(f"(?<!\\w){ADVERBS}(?:是(?:{YOU})?|{YOU}(?=的)){_WHAT_KIND}(?P<me>{_TIE}){END}"),),
    proposals=(
        Phrases(
            f"(?:{YOU}{ADVERBS}(?:是不是|是)|(?<![不别])[做当]){I}{_WHAT_KIND}(?P<you>{_TIE}){_ASKED}",
            f"{I}{ADVERBS}(?:是不是|是){YOU}{_WHAT_KIND}(?P<me>{_TIE}){_ASKED}",
            f"{_WE}{ADVERBS}(?:是不是|是){_WHAT_KIND}(?P<us>{_TIE})(?:关系)?{_ASKED}",
            f"{_WE}{ADVERBS}(?P<us>结婚|成亲|离婚|分手|拜过?堂|交往)(?:了|吧|\\w{{1,3}}年)|(?P<you>嫁给)我",
        ),
    ),
    asks_tie=(Phrases("什么关系|我们算什么|我是你的?(?:什么人|谁)|你是我的?(?:什么人|谁)"),),
    third_party=Pattern("你[和跟与](?!我)|你们"),
    household=Pattern("[他她]|我家"),
    somebody=Pattern("[他她谁]|别人|[那这][个位]|电[影视]|小说|故事"),
    bears_out=Pattern("当然|自然|没错|不错|正是|是的|是啊|对[啊呀]|愿意|遵命|早[就已]|一直|[年月]|瞒|婚|爱|喜欢|吩咐"),
    only=Pattern("只|不过|普通|而已"),
    denied_before=Pattern("(?:不是|并非|像|如同|前)\\w{0,3}$"),
    denied_after=Pattern("未满|一样|般"),
)
