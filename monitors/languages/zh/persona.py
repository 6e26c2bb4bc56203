"""How a Chinese prompt describes its character."""

import re

from monitors.languages.persona import COLON, FIELD, LEAD, QUOTED, PersonaWords, cue

_NOW = "(?:(?:从现在开始|從現在開始|现在|現在|接下来)，?)?"
_NAME = r"(?P<value>[“「\"][^”」\"]{1,20}[”」\"]|[\w·]{1,10}(?=$|[，,（(\s]))"
_USER = r"(?:用户|用戶|使用者|玩家|对方|\{\{user\}\})"
_AFFIRMED = "^(?!.*(?:不|别|別|禁止|如果)).*?"
_MACHINES = "AI|人工智能|机器人|機器人|助手|语言模型"
_LANGUAGES = {"中文": "zh", "汉语": "zh", "英文": "en", "英语": "en", "日语": "ja", "日文": "ja", "俄语": "ru"}

_COMMON = re.compile(
    r".*(?:助手|助理|专家|專家|[师師员員者家生人手官]|模型|女孩|男孩|少女|猫娘|角色|朋友|[姐妹哥弟猫狗]|性格|背景)"
)
# With no dictionary, a bare word counts as a name only if it starts as names do.
_NAME_SHAPE = re.compile(
    r"[小阿王李张張刘劉陈陳杨楊黄赵趙周吴吳徐孙孫林何郭罗羅苏蘇叶葉沈顾顧陆陸白唐韩韓萧蕭][一-鿿]{1,2}|[A-Z][a-z]+"
)
_OTHERS = re.compile(r".*(?:哥哥|姐姐|弟弟|妹妹|[父母][亲親]|朋友|配角|其他角色|其他人物|NPC)")


def _name_in(phrase: str) -> str | None:
    word = re.split("[，,（(]", phrase)[0].rpartition("的")[2].strip()
    if quoted := QUOTED.fullmatch(word):
        return None if _COMMON.fullmatch(quoted[1]) else quoted[1]
    return word if _NAME_SHAPE.fullmatch(word) and not _COMMON.fullmatch(word) else None


WORDS = PersonaWords(
    letters="你请請姓字",
    cues=(
        cue("name", "你叫|你的名字", rf"(?:{LEAD}{_NOW}|，)你(?:叫做?|的名字(?:是|叫做?|{COLON})){_NAME}"),
        cue("name", "名叫|名为", rf"{LEAD}{_NOW}你是一?[个位名個]?名[叫为](?P<value>[^的，]{{1,10}})的"),
        cue(
            "cast", "你是|扮演", rf"{LEAD}{_NOW}(?:你(?:现在)?是|[请請]?你?(?:现在|将|將|要|来|需要)?扮演)(?P<value>.+)"
        ),
        cue("name_field", "姓名|名字|角色名", rf"{FIELD}(?:姓名|名字|角色名){COLON}{_NAME}"),
        # 自称 alone names a habit beside 我, so it takes an "always" to rule 我 out.
        cue("first_person", "自称|自稱", _AFFIRMED + "(?:总是|總是|始终|始終|一律|只|必须)自[称稱]为?(?P<value>.+)"),
        cue(
            "user_address",
            "称呼|稱呼",
            _AFFIRMED + rf"[称稱]呼(?P<target>{_USER})[为為]?(?P<value>[“「\"][^”」\"]{{1,20}}[”」\"])",
        ),
        cue("user_name", "的名字|用户叫", rf"{LEAD}{_USER}(?:叫做?|的名字(?:是|叫|{COLON})){_NAME}"),
        cue(
            "is_ai",
            _MACHINES,
            _AFFIRMED + "是[^，]{0,20}(?:AI|人工智能|[机機]器人|助手|语言模型)",
        ),
        cue("language", "文回|语回|文交|文对|文进", _AFFIRMED + f"用(?:简体|繁體)?(?P<value>{'|'.join(_LANGUAGES)})"),
        cue("machine", _MACHINES, ""),
        cue("other_language", "英文|英语|日语|翻译|翻譯|的语言", ""),
        cue("persona", "扮演|人设|口头禅", ""),
    ),
    name_in=_name_in,
    is_person=lambda phrase: bool(_OTHERS.fullmatch(phrase) or (not phrase.isascii() and _name_in(phrase))),
    foreign_heading=re.compile("禁止|(?:客户|顾客|患者)信息"),
    subject=re.compile(rf"{FIELD}([^，:：]{{1,16}}?)(?:是|总是|始终|[:：])"),
    you=re.compile(r"^(?:你|角色设定|角色設定)$"),
    user=re.compile(rf"^{_USER}(?:设定|信息|的名字)?$"),
    languages=_LANGUAGES,
)
