"""Chinese pronouns, dialogue and register."""

import re
from collections.abc import Iterator

from monitors.findings import Span
from monitors.languages import scripts
from monitors.languages.forms import Dialogue, Forms, Pronouns, Register

_OPENING = "(?<![一-鿿])"
_SPECIAL = {
    "我": "(?<![自忘无無敌敵])我(?![国國方军軍校司]|行我素)(?<!我行我)",
    "吾": "(?<![支金])吾(?!辈|輩)",
    "在下": f"{_OPENING}在下(?![面方边邊雨雪午一个個次周月棋班课課游层層楼樓车車山降去来來头頭载載])",
    "老子": f"{_OPENING}老子(?![说說曰云]|的《|认为|認為|是(?:道|春秋))",
    "老夫": "老夫(?![人妻妇婦子老])",
    "本王": "(?<![日根基原])本王(?![国國朝])",
    "本座": "(?<![日根基原])本座(?![城山桥橋建位])",
    "本宫": "(?<![日根基原])本宫(?!殿)",
}

_PRONOUNS = Pronouns(
    words=(
        ("本宫", "本宮"),
        ("贫僧", "貧僧"),
        ("贫道", "貧道"),
        *((word,) for word in ("我", "俺", "吾", "朕", "寡人", "本王", "本座", "本小姐", "本大爷", "在下", "鄙人")),
        *((word,) for word in ("老子", "老夫", "老朽", "妾身", "臣妾", "奴家", "洒家")),
    ),
    used=lambda word: _SPECIAL.get(word, re.escape(word)),
    plural="[们們俩倆等]",
)

_SAYS = "(?:[说說问問喊答道]|回答|低语|嘀咕|开口|回应)[着著了]?[：:，]?$"
_HONORIFIC = "小姐|先生|大人|老师|老師|同学|同學|姐姐|哥哥|前辈"

_DIALOGUE = Dialogue(
    continues=re.compile("[这這是的吗嗎呢啊和与與就也？?]|之[类類]|什[么麼]|[^，。]{0,12}[说說问問道喊]$"),
    narrates=re.compile(_SAYS),
    cites=re.compile(
        "(?:你(?:刚才|剛才|刚刚)?[说說问問]的?|[写寫][着著道]|[说說][过過]|评论|評論|弹幕|彈幕|比如|例如|所谓)[：:，]?§"
    ),
    naming=re.compile("(?<![别別不要])(?:我叫|叫我|我是|名字[是叫])§"),
    introduces=re.compile("(?:[写寫][着著道]|评论|評論|弹幕|彈幕).{0,6}$"),
    says=re.compile(_SAYS),
    subject=re.compile(r"^(?P<name>[你他她我]|[A-Za-z]++|[一-鿿]{1,8}+)"),
    third_person=re.compile("[他她我]"),
    call=re.compile(f"(?:^|[“「。！？，])§(?P<honorific>{_HONORIFIC})?(?P<firm>[，！])"),
    to_listener=re.compile("[你您我请請]|谢谢|謝謝"),
    mention=re.compile("§(?:小姐|先生|同学|前辈)[的也是]"),
    assent=re.compile(".(?:是的|好的|遵命|明白)"),
    title=re.compile(_HONORIFIC),
    somebody_of=re.compile("^.{1,4}的"),
    name_like=re.compile(r"(?!.*[说說道问問是了])[^\W\d]\w{0,5}"),
    foreign_name=re.compile("[A-Z][a-z]{2,11}"),
    heading=re.compile(r"(?:注|注意|提示|例如|比如|回答|总结|建议|原因|步骤|内心|地点|时间|\d|Note|Tip|OOC)$"),
    talk=re.compile("[！？!?]|[吧呢啦呀哦嘛][。～]"),
    acts=re.compile(
        "点了?点?头|微笑|笑了|接过|伸出?手|站起|走[进向到上出]|跟[着上随]|抱住|拔出|[推打]开|坐了?下|喝了|拿起|吻|握住"
    ),
    decides=re.compile("决定|下定决心|答应了|同意了|选择了|发誓"),
)

_REGISTER = Register(
    polite=re.compile("您|[请請][问問]|敬[请請]|烦请|阁下|閣下"),
    casual=re.compile("咋|啥|哥们|哥們|老铁|卧槽|你丫|你小子"),
)


def _foreign(text: str) -> Iterator[Span]:
    yield from scripts.runs(text, "kana", "hangul", "cyrillic", "other")
    yield from scripts.latin_words(text)


WORDS = Forms(
    name="Chinese",
    pronouns=_PRONOUNS,
    dialogue=_DIALOGUE,
    register=_REGISTER,
    foreign=_foreign,
    other_language=re.compile("[英日韩韓俄法德外][语語文]|西班牙[语語]|翻[译譯]|拼音|[单單][词詞]"),
    again=re.compile("再[说說讲講念唱]一[遍次]|重[复複]|[没沒][听聽]清"),
    courtesy=re.compile("谢谢|謝謝|好的|明白|欢迎|歡迎|[早晚]安|[你您上]好|当然"),
    greeting=re.compile("[你您上家]好|早安|来了|來了|第一次[来來]"),
    planning=re.compile(
        "(?:(?:好的|嗯|首先)，|(?=.*(?:我[需应應]|角色|人设|扮演)))用[户戶](?:现在|現在)?(?:想|希望|在问|问|要求|让我|说|发来)"
    ),
    run=8,
)
