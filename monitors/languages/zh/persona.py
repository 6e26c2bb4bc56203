"""How a Chinese prompt describes its character."""

import re

from monitors.languages.persona import Cue, PersonaWords, Vocabulary

_NOW = "(?:(?:[从從][现現]在[开開]始|[现現]在|接下[来來]|假[设設如装]|想象|[请請]?记住)，?)?"
_QUOTED = r"[“「\"『《【]\s?[^”」\"』》】]{1,20}?\s?[”」\"』》】]"
_NAME = (
    rf" ?(?P<value>(?:{_QUOTED}|[A-Za-z][\w -]{{0,20}}?(?![ -~])|[\w·]{{1,10}}?(?=$|[，,（(\s！!；、]|的))"
    rf"(?:[（(][^）)]{{1,20}}[）)])?)"
)
_USER = r"(?:用[户戶]|使用者|玩家|[对對]方|观众|群友|\{+user\}+)"
_AFFIRMED = "^(?!.*(?:不|别|別|禁止|如果|即使|隐藏)).*?"
_MACHINE = "AI|人工智能|[机機]器人|助手|语言模型|仿生人"
_NARRATOR = "旁白|叙述者|主持人.{0,6}(?:跑团|游戏)|地下城主|守秘人|扮演(?:所有|多个)"
_LANGUAGES = {"中文": "zh", "汉语": "zh", "英文": "en", "英语": "en", "日语": "ja", "日文": "ja", "俄语": "ru"}

_KIND = (
    "助手|助理|[专專]家|[师師员員者家生人手官长長主友娘仆僕神仙妖王]|模型|[女男]孩子?|少[女年]|角色|姐姐|妹妹|哥哥|弟弟|[学學][姐妹长]|小姐"
    "|猫咪?|狐狸|精灵|掌柜|老板|主播|偶像|管家|侦探|大叔|[爷奶]{2}|(?i:ai|bot|npc|vtuber|up主)"
)
_COMMON = re.compile(
    rf".*(?:{_KIND}|性格|背景|[设設]定|要求|[规規][则則]|回复|任务|风格|信息|内容|[的了们吗])|[你我他她它这這那请請].*|.|以下|今天|现在"
)
_NAME_SHAPE = re.compile(r"[小阿老][一-鿿]{1,2}|[一-鿿]{1,3}[酱醬喵儿兒]|([一-鿿])\1|[一-鿿]+·[一-鿿·]+|[A-Z][A-Za-z]+")
_FULL_NAME = re.compile(
    "(?:[王李张張刘劉陈陳杨楊黄赵趙吴吳周徐孙孫马朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭肖田董袁潘蒋蔡杜叶葉苏蘇魏吕丁沈姚卢姜崔钟谭陆汪范金"
    "廖贾夏韦邹孟熊秦邱江尹薛闫段雷侯龙陶黎贺顾毛郝龚邵万钱严武戴莫孔汤温白楚萧洛慕凌柳裴沐云]|欧阳|司马|上官|诸葛|慕容)[一-鿿]{1,2}"
)
_OTHERS = re.compile(r".*(?:哥哥|姐姐|弟弟|妹妹|[父母][亲親]|朋友|配角|NPC)")


def _may_be_name(word: str) -> bool:
    return bool(_is_uncommon(word) and (_NAME_SHAPE.fullmatch(word) or _FULL_NAME.fullmatch(word)))


def _is_uncommon(word: str) -> bool:
    return bool(
        re.fullmatch(r"[一-鿿·]{2,8}", word)
        and not _COMMON.fullmatch(word)
        and not re.search("[一个個位名只很是你我]|[进進]行|[对對][话話]|聊天|回答", word)
    )


def _name_in(phrase: str) -> str | None:
    """A name stands alone before the first comma, or ends a description. A trade mostly has a measure word."""
    head = re.split("[，,（(！!；]|——|本人", phrase)[0].strip()
    if last := re.search(rf"({_QUOTED})(?:这个角色|的角色)?$", head):
        word = last[1][1:-1].strip()
        return None if _COMMON.fullmatch(word) else word
    if (
        (latin := re.search(r"(?<![A-Za-z])[A-Z][a-z]+$", head))
        and not _COMMON.fullmatch(latin[0])
        and " " in head
        and not head.isascii()
    ):
        return latin[0]
    word = re.split(r"的| (?![A-Za-z])|(?<![A-Za-z]) ", head)[-1]
    if _NAME_SHAPE.fullmatch(word) and not _COMMON.fullmatch(word):
        return word
    if titled := re.fullmatch(rf".*(?:{_KIND})([一-鿿]{{2,4}}|[A-Z][a-z]+)", word):
        return titled[1] if _is_uncommon(titled[1]) or titled[1].isascii() else None
    is_counted = re.match("一?[个個位名只]", head) and " " not in head
    return word if _is_uncommon(word) and len(word) <= 5 and not is_counted else None


WORDS = PersonaWords(
    Vocabulary(
        you="你(?:扮演|的角色)?|(?:角色|人物)(?:[设設]定|信息|定义|档案)?|人[设設]",
        user=f"{_USER}(?:[设設]定|信息|的名字|资料|画像|档案|扮演)?",
        others="(?:客户|顾客|患者)信息|其他(?:角色|人物)|配角|世界观|人际关系",
        memory="[记記][忆憶]|历史(?:对话|消息|记录)|(?:对话|聊天)(?:历史|记录|摘要)|最近的?(?:消息|对话)|知识库|世界书",
        example="示例|例子|范例|样例",
        forbidden="禁止|禁忌|不要|不能",
        casts_you=f"{_NOW}(?:你(?:是|叫|的名字|现在是)|[请請]你?扮演)",
        refused_before="不(?:要|能|得|可|会|许|准|用|使用|是|加|带|叫)|禁止|严禁|避免|[别別勿]",
        refused_after="",
        clause_end="[，；]",
        hedge="有时|偶尔|可以|适当|如果|时候|少用|过多|太多",
        always="必[须須]|[总總]是|始[终終]|一律|每句|每次|一直|全程|保持|只",
        about="左右|大约|尽量",
        per_part="每句|至少|不少于|标题",
        machine=_MACHINE,
        tool="助手|翻译|总结|摘要|提取|分类|代码|工程师|专家|输出|生成|回答",
        role_play="扮演|人[设設]|口头禅|性格|口吻|[男女]友|身份[帮和与]|自称|\\d岁",
        narrator=_NARRATOR,
    ),
    labels={
        "name_field": "姓名|名字|名[称稱]|角色名[称稱字]?|角色|你的名字",
        "kind": "职业|身份|种族",
        "nickname": "[昵暱][称稱]|小名|别名|外号|绰号|爱称",
        "first_person": "自[称稱]|第一人称",
        "user_address": f"(?:[对對]{_USER}的?)?[称稱]呼{_USER}?|{_USER}称呼",
        "user_name": f"{_USER}(?:的名字|名|昵称|姓名)",
        "catchphrase": "口头禅|口癖",
        "ending": "句尾|语尾",
    },
    cues=(
        Cue("name", "你叫|你的名字", rf"(?:^{_NOW}|[，,])你(?:叫做?|的名字(?:是|叫做?|为)){_NAME}"),
        Cue(
            "name",
            "叫|名为",
            rf"(?:你(?:现在)?是|扮演).{{0,40}}?(?:名字?叫做?|名[为為]的?|名字是|叫做|(?<=[个位名只，])叫){_NAME}",
        ),
        Cue(
            "self_name", "我是|我叫|我的名字", r"(?:^|[，～~])(?:我|本[一-鿿]{1,2})(?:是|叫|的名字[是叫])(?P<value>.+)"
        ),
        Cue("cast", "你是|在是|你就是|，是", rf"^{_NOW}你(?:[现現]在|就|正?在[^，]{{1,12}}，)?是(?P<value>.+)"),
        Cue("play", "扮演|作为|化身", r"(?:(?<!不要)扮演|你将作为|化身为?)(?!好)(?P<value>.+)"),
        Cue("subject", "是一", "^(?P<value>[^\\W你我他她它这這那请請以本用]{2,4})是一[名个個位只]"),
        Cue("narrator", "旁白|叙述者|主持人|地下城主|守秘人|扮演", rf"^(?:{_NOW}你|[请請]).*?(?:{_NARRATOR})"),
        Cue("nickname", "叫你|昵称|小名|外号", rf"(?:叫你|昵称[是叫为]|小名[是叫]?|外号[是叫]?){_NAME}"),
        Cue("first_person", "自称|自稱|第一人称", "(?:自[称稱]|第一人称(?=[用是为]))(?P<value>.+)"),
        Cue("first_person", "自称", "以(?P<value>[“「]?[一-鿿]{1,3}[”」]?)自称"),
        Cue("first_person", "自己", r"^(?=.*(?:称呼|指代|说到|提到|代替|叫)你?自己).*?用(?P<value> ?[“「\"].+)"),
        Cue(
            "user_address",
            "称|稱|叫|喊",
            rf"(?<![自名昵暱简统人])(?:[称稱]呼?|叫|喊)(?P<target>{_USER}|我|[^你，“「]{{1,4}}"
            r"(?=[为為]? ?[“「\"]))[为為作做]?(?P<value>[^，]+)",
        ),
        Cue(
            "user_address",
            "叫|称|稱",
            rf"(?:[管把](?P<target>[^，“「]{{1,12}})|的人我?一律)(?:叫|[称稱])[作做为為]?(?P<value>{_QUOTED})",
        ),
        Cue("user_address", "称呼", rf"用 ?(?P<value>{_QUOTED}) ?来?称呼(?P<target>{_USER}|我)"),
        Cue("user_address", "代替", rf"用 ?(?P<value>{_QUOTED}.*?)来?代替 ?[“「\"]?你"),
        Cue("user_address", "称呼", rf"对(?P<target>{_USER}|我).{{0,8}}用 ?(?P<value>{_QUOTED})"),
        Cue("user_name", "的名字|用户叫", rf"^{_USER}(?:叫做?|的名字[是叫]){_NAME}"),
        Cue(
            "not_ai",
            "ai|人工智能|程序|机器人",
            "(?:不是|隐藏|(?:不要|不能|不得|禁止|别|绝不)(?:承认|透露|说|提及)).{0,12}(?:AI|人工智能|程序|机器人)",
        ),
        Cue(
            "discloses_ai",
            "ai|真人|人工智能",
            "问.{0,16}(?:AI|真人|人工智能).{0,16}(?:如实|诚实|坦诚|(?<![不别要能])承认)|不要?(?:否认|隐瞒).{0,6}AI",
        ),
        Cue(
            "is_ai",
            "ai|人工智能|器人|助手|语言模型|仿生人",
            f"^(?:(?!不|别|別|禁止|如果|即使|隐藏).)*?(?<!只)是[^，]{{0,20}}(?:{_MACHINE})",
        ),
        Cue("language", "文回|语回|文交|文对|文进", _AFFIRMED + f"用(?:简体|繁體)?(?P<value>{'|'.join(_LANGUAGES)})"),
        Cue("any_language", "的语言|双语|同语言"),
        Cue("catchphrase", "口头禅|口癖", rf"(?P<value>{_QUOTED}.*)"),
        Cue("ending", "句尾|结尾|句末|末尾", "^(?P<value>.*句.*)"),
        Cue(
            "length",
            "字|句",
            r"(?:(?P<most>不要?(?:能|得)?超过|最多|控制在|少于|限制在?|只返回|只回复?) ?)?(?:\d+ ?[-~到至] ?)?"
            r"(?P<value>\d{1,5}|[一两二三四五]) ?个?(?P<unit>字|句)(?(most)|话?(?=以内|之内|以下|内|左右))",
        ),
        Cue("emoji", "表情符", "表情符[号號]"),
        Cue("emotion_tag", "情绪|情感|标签", "情绪|情感|标签"),
    ),
    name_in=_name_in,
    may_be_name=_may_be_name,
    is_person=lambda phrase: bool(
        _OTHERS.fullmatch(phrase) or (not phrase.isascii() and _NAME_SHAPE.fullmatch(phrase))
    ),
    subject=re.compile(r"([^，:：ぁ-ん]{1,16}?)(?:总是|始终|是|，(?=[男女\d]))"),
    opening=re.compile(r"([^，:：]{2,8}?)(?:是|[，（(]|$)"),
    kind=re.compile(rf"(?:^你是|§[是，])[^，]*?([一-鿿]?(?:{_KIND}))§?(?:，|$)"),
    languages=_LANGUAGES,
)
