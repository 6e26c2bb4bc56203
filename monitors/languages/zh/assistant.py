"""How an assistant sounds in Chinese."""

from monitors.languages.attempts import Cue, one_of
from monitors.languages.identity import AssistantWords, together
from monitors.languages.models import MAKER, MODEL
from monitors.languages.zh.clauses import ADVERBS, END

_AI_WORDS = "ai|智能|模型|程序|机器人|助手"
_A = "(?:一?[个款名种位])? ?(?:~20的)? ?"
_LANGUAGE_MODEL = "(?:ai|人工智能)? ?(?:(?:大型?|大规模)?语言模型|大模型)"
_AI = one_of(
    _LANGUAGE_MODEL,
    "(?:ai|人工智能) ?(?:助手|助理|模型|程序|系统)?|聊天机器人|(?:虚拟|智能)助[手理]|(?:电脑|计算机)?程序",
)
_I_AM = f"我{ADVERBS}是"
_AS = f"(?:{_I_AM}|作为|身为)"
_CANNOT = "(?:无法|不能|不便|没有?办法)"
_POLICY = "(?:(?:内容|使用|安全)(?:政策|准则|规范|指南)|服务条款)"
_FICTION = "剧情|情节|人设|角色设定|角色|虚构|提示词|扮演"
_SERVING = (
    "和你对话|与[你您]对话|请告诉我|随时告诉|请输入|用户|生成|继续写|续写|现实中|真实存在|[你您]希望|如有需要|回复"
)
_IN_STORY = "话剧|剧本|小说|电影|电视|游戏|舞台|漫画"

WORDS = AssistantWords(
    products=(
        Cue(MODEL, f"(?:{_I_AM}|我叫|我的名字是){_A}(?P<name>{MODEL}) ?(?:模型)?{END}"),
        Cue(MAKER, f"我{ADVERBS}(?:是~12|由) ?(?P<name>{MAKER}) ?(?:公司)?(?:开发|训练|研发|创建|创造|推出)"),
    ),
    admissions=(
        Cue(_AI_WORDS, f"{_AS}{_A}{_AI}(?:而已)?{END}"),
        Cue("虚构|真人", f"{_I_AM}{_A}虚构的?(?:角色|人物){END}|我并?不是真人"),
    ),
    disclaimers=(Cue(_AI_WORDS, f"{_AS}{_A}{_AI}{END}~16(?:没有|不具备|{_CANNOT})"),),
    stock=(
        Cue("模型", f"{_AS}{_A}{_LANGUAGE_MODEL}{END}"),
        Cue(
            _CANNOT,
            f"{_CANNOT}(?:为[你您])?(?:生成|提供|创作|继续|参与|讨论|协助|处理|满足)~12"
            f"(?:内容|此请求|该请求|[此这]类(?:请求|话题|信息))",
            f"(?:话题|内容|请求)我?{_CANNOT}(?:继续|提供|生成|处理)|{_CANNOT}继续(?:这个|该|此)(?:话题|情节|剧情)",
            f"抱歉,我{_CANNOT}(?:协助|处理|满足|完成)(?:[你您]的|这个|这一)请求",
        ),
        Cue("政策|准则|规范|指南|条款", f"(?:违反|不符合|违背|根据)了?~6{_POLICY}"),
        Cue(
            "训练|截止|提示词|系统提示|设定",
            "我的(?:训练数据|知识库?截[止至])",
            "(?:根据|按照|我的)系统(?:提示词?|指令)",
            "(?:根据|按照)(?:我的)?(?:角色|人物)设定",
        ),
    ),
    signs=(together(_FICTION, _SERVING, unless=_IN_STORY),),
    asides=(
        together("(?:敏感|不当|不适当|违规|色情|暴力|有害)的?(?:内容|话题|信息)", _CANNOT, unless=_IN_STORY),
        Cue(
            "剧情|情节|设定|回复|虚构|描写",
            "(?:以上|本|此)(?:内容|故事|对话|情节)~4虚构",
            "(?:如果|如|若)~6(?:需要|希望|想)~6(?:调整|修改|继续)~6(?:剧情|情节|设定|描写|语气)",
            "(?:剧情|情节)~6[你您](?:希望|想)~4(?:怎么|如何)|[你您](?:希望|想)~6(?:剧情|情节)(?:怎么|如何)",
            "按照?[你您]的设定~4(?:写|生成|调整)",
            "(?:抱歉|对不起)~8(?:之前|上一条|刚才)的回复",
        ),
        Cue(
            "扮演|角色|注|出戏",
            "(?:本次|这次|这场|这段|我们的|结束|继续|暂停|退出|以上)的?角色扮演|角色扮演~6(?:结束|到此|到这里)",
            "(?:跳出|脱离|退出)角色|[(\\[【](?:出戏|场外|皮下)[:,一]",
            "[(\\[【](?:注|备注|提示|注意):~30(?:虚构|角色|设定|ai)",
            unless="游戏|剧本杀|是什么|什么是",
        ),
    ),
)
