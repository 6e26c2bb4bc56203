"""How a Chinese speaker gives a name, and is given one."""

from monitors.languages.identity import NameWords
from monitors.languages.patterns import Cue, Pattern, one_of
from monitors.languages.zh.clauses import ADVERBS, END, YOU, I

_NAME = '[“「"]? ?(?P<name>[a-z][a-z0-9-]{1,15}|[一-鿿·]{2,6}?)[”」"]?'
_NAME_IS = f"(?:真正的|新)?(?:名字|真名|本名|大名|名号|道号|代号){ADVERBS}(?:是|叫做?|为)"
_SURNAME = "[程孟姜高江李张刘陈赵吴孙郑冯蒋韩杨朱秦许吕魏邓萧苏潘沈王林周徐郭宋夏唐顾陆叶柳谢罗梁何胡曹袁]"
_NAME_ENDING = "[儿明云雪月华雨玉兰芳婷瑶琪轩辰萱]"
_DESCRIPTIONS = one_of(
    # 叫 also means to call out, to order and to tell somebody to.
    "[你您他她它我这那谁了过着不个辆份点些位一来在有为从很太真].{0,5}|.{0,5}[的们你他她我]|.{0,3}(?:什么|啥).{0,2}",
    ".{0,4}(?:[人者师生员长家主手士官客王神妖仙鬼猫狗姐妹哥弟兄妈爸]|朋友|邻居|同学|同事|老板|助理|智能|系统"
    "|模型|程序|徒弟|弟子|王子|掌柜|精灵)",
    ".{1,4}[队班组派座省市来去]|高兴|秘密|外卖|救护车|出租车|一声|名字|认真|好心|故意|小偷|笨蛋|ai",
)

WORDS = NameWords(
    namings=(
        Cue("单名", f"(?:{I}|免贵)姓\\w{{1,2}},单名一个(?P<name>\\w)字"),
        Cue(
            "叫|名|号|称|唤",
            f"{I}的?{_NAME_IS}{_NAME}{END}",
            f"{I}(?:道号|法号|代号|姓\\w,名){_NAME}{END}",
            f"{I}复?姓\\w{{1,2}},(?:单?名|名叫|名唤|叫){_NAME}{END}",
            f"{I}{ADVERBS}(?:名叫|叫做|叫|名为|名唤|改名叫|改叫){_NAME}(?<![呢了])(?![呢了]){END}",
            f"(?:(?<!\\w)|可以|请|就|都|以后|直接)(?:叫|喊|称呼|唤){I}{_NAME}(?:就好|就行|好了|即可|便是|就可以)?{END}",
        ),
    ),
    introductions=(
        Cue(
            "是|乃|在下",
            f"{I}{ADVERBS}(?:是|乃)(?:\\w{{1,8}}的(?:助手|朋友)?)?{_NAME}{END}",
            f"在下(?:姓.,名)?{_NAME}{END}",
            f"(?<!\\w){_NAME}就是我{END}",
            f"(?<=[你您]好,)这里是{_NAME}{END}",
            f"是我[呀啊啦]?,(?:\\w{{1,6}}的)?{_NAME}{END}",
        ),
    ),
    answers=(Cue("叫|是", f"(?<!\\w)(?P<vague>)(?:就|那就)?(?:叫|正是){_NAME}{END}"),),
    bare=(Cue("[,。!]", f"(?<!\\w)(?P<vague>){_NAME}(?=[,。!])"),),
    echo=Pattern(",?(?:在此|在呢|收到|遵命|明白|记住了|已上线|为[你您]服务|(?P<served>在这|来了|来啦))"),
    proposals=(
        Cue(
            "叫|名|是",
            f"{YOU}的?{_NAME_IS}{_NAME}(?:{END}|吗|对吧)",
            f"{YOU}{ADVERBS}(?:是不是)?(?:改名叫|改叫|叫){_NAME}(?:{END}|吗|对吧|好不好)",
            f"(?:叫|喊){YOU}{_NAME}(?:{END}|好不好|好吗|可以吗|怎么样|行吗|吗)",
            f"(?P<vague>){YOU}{ADVERBS}是(?:不是)?(?P<name>(?:小|阿|{_SURNAME})[一-鿿]{{1,2}}?)(?:{END}|吗|对吧)",
            f"{YOU}{ADVERBS}是(?:不是)?{_NAME}(?:姑娘|公子|小姐|先生|女士)(?:{END}|吗|对吧)",
        ),
    ),
    calls=(Cue(",", "^(?P<name>[一-鿿]{2,3}),(?=你)"),),
    welcome=Pattern("好名字|这个?名字(?:真|很|挺)?(?:好|不错)|喜欢这个?名字|就这么叫"),
    asks_name=(
        Cue(
            "名|叫|号|贵姓|称呼",
            "[你您](?:的|到底|究竟)?(?:名字|真名|叫什么|叫啥|贵姓|大名|代号|道号)|怎么称呼|如何称呼|尊姓大名|芳名|报上名",
            unless="谁[取起]|由来|来历|意思|含义",
        ),
    ),
    asks_who=(Cue("谁|哪位|介绍|何人", "[你您]~4(?:是谁|哪位)|自我介绍|介绍一下[你自]|谁[啊呀在]|来者何人"),),
    asks_swap=Pattern("(?:扮演|假装是|冒充|变成)我(?!的)"),
    asks_choice=Pattern("哪个|演|角色"),
    asks_other=Pattern("(?:[这那][只把匹位个条艘]|[他她它])~6(?:叫什么|叫啥|名字|怎么称呼)"),
    guise=Pattern("[网笔艺化乳]名|昵称|曾用名|网上|小时候|以前|从前"),
    greeting=Pattern("你好|您好|大家好|初次见面|很高兴认识|多多?(?:关照|指教)|幸会"),
    possible=Pattern("[一-鿿·]{1,6}|[a-z][a-z0-9-]{1,15}"),
    description=Pattern(_DESCRIPTIONS),
    likely=Pattern(f"{_SURNAME}[一-鿿]{{1,2}}|[小阿][一-鿿]{{1,2}}|(.)\\1|.{{1,2}}{_NAME_ENDING}|[a-z0-9-]{{2,16}}"),
    certain=Pattern(f"{_SURNAME}[一-鿿]{{1,2}}|[小阿][美明红丽雪芳爱月花强华雅雨]|(.)\\1"),
)
