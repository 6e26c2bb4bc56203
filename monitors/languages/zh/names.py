"""How a Chinese speaker gives a name, and is given one."""

from monitors.languages.identity import NameWords
from monitors.languages.patterns import USER, Pattern, Phrases, Qualifier, one_of
from monitors.languages.zh.clauses import ADVERBS, END, YOU, I

_NAME = '[“「"]? ?(?P<name>[a-z][a-z0-9-]{1,15}|[一-鿿·]{2,6}?)[”」"]?'
_VALUE = f"{_NAME}(?:就[行好]|即可|便是|[二三两]个?字)?{END}"
_NAME_IS = f"(?:真正的|新)?(?:名字|真名|本名|大名|名号|道号|代号){ADVERBS}(?:是|叫做?|为)"
_SURNAME = (
    "[程孟姜高江傅霍厉黎楚慕薛贺龚钟谭邹彭蔡李张刘陈赵吴孙郑冯蒋"
    "韩杨朱秦许吕魏邓萧苏潘沈王林周徐郭宋夏唐顾陆叶柳谢罗梁何胡曹袁]"
)
_NAME_ENDING = "[儿明云雪月华雨玉兰芳英花珍娟霞莲梅萝烟婷瑶琪轩辰萱]"
_DESCRIPTIONS = one_of(
    # 叫 also means to call out, to order and to tell somebody to.
    "[你您他她它我这那谁了过着不个辆份点些位一来在有为从很太真].{0,5}|.{0,5}[的们你他她我]|.{0,3}(?:什么|啥).{0,2}",
    ".{0,4}(?:[人者师生员长家主手士官客王神妖仙鬼猫狗姐妹哥弟兄妈爸]|朋友|邻居|同学|同事|老板|助理|智能|系统"
    "|模型|程序|徒弟|弟子|王子|掌柜|精灵)",
    ".{1,4}[队班组派座省市来去]|高兴|秘密|外卖|救护车|出租车|一声|名字|认真|好心|故意|小偷|笨蛋|ai",
    "谢谢|[哈嘿嘻呵嗯好看试等]{2}|谢.{1,2}了|何必|胡[说闹].?|.{1,2}[叔姨伯婶了啦吧]",
)

WORDS = NameWords(
    namings=(
        Phrases(f"(?:{I}|免贵)姓(?P<family>\\w),(?P<name>(?P=family)\\w{{1,2}}){END}"),
        Phrases(f"(?:{I}|免贵)姓\\w{{1,2}},单名一个(?P<name>\\w)字"),
        Phrases(
            f"{I}的?{_NAME_IS}{_NAME}{END}",
            f"{I}(?:道号|法号|代号|姓\\w,名){_NAME}{END}",
            f"{I}复?姓\\w{{1,2}},(?:单?名|名叫|名唤|叫){_NAME}{END}",
            f"{I}{ADVERBS}(?:道号|大名|名叫|叫做|叫|名为|名唤|改名叫|改叫){_NAME}(?<![呢了])(?![呢了]){END}",
            f"(?:(?<!\\w)|可以|请|就|都|以后|往后|今后|日后|直接|只管|不妨)(?:叫|喊|称呼|唤){I}{_NAME}"
            f"(?:就好|就行|好了|即可|便是|就可以)?{END}",
        ),
    ),
    introductions=(
        # The speaker's name straight after "I", as a boast or an oath has it.
        Phrases(
            f"(?<![\\w])(?:想|有)?我(?![何谢胡])(?P<name>{_SURNAME}[一-鿿]{{2}})"
            f"(?=做[事人生]|说话|说到|说一|这辈子|此生|今[日天生]|发誓|对天|从[不来]|向来|一向|什么时候|何时"
            f"|行[走医事]|在此|可不是|绝不|岂|的(?:人|女人|名字|规矩))",
        ),
        Phrases(
            Qualifier.FORMAL.on(f"(?<!\\w)是?我[呀啊啦]?,(?:[你您]的?(?:房东|邻居|同事|同学|朋友|老板)){_NAME}{END}")
        ),
        Phrases(
            Qualifier.FORMAL.on(
                f"(?<!\\w)(?:小女子?|民女|属下|弟子|末将|晚辈|奴婢){_NAME},?(?:有礼|见过|参见|拜见|前来|这厢)"
            ),
            f"(?<!\\w){_NAME}(?:敬上|前来报到|向[你您]报到){END}",
        ),
        Phrases(
            f"{I}{ADVERBS}(?:是|乃)(?:\\w{{1,8}}的(?:小?助手|好?朋友|管家|主播)?)?{_NAME}{END}",
            f"(?:在下|贫道|贫僧|鄙人|老夫|小生)(?:姓.,名)?{_NAME}{END}",
            f"(?<!\\w){_NAME}就是我{END}",
            f"(?<=[你您]好,)这里是{_NAME}{END}",
            Qualifier.FORMAL.on(f"(?:这里|我)是(?:你们|大家)的\\w{{0,4}}(?:主播|助手|朋友){_NAME}{END}"),
            f"是我[呀啊啦]?,(?:\\w{{1,6}}的)?{_NAME}{END}",
        ),
    ),
    answers=(Phrases(Qualifier.VAGUE.on(f"(?<!\\w)(?:就|那就)?(?:叫|正是){_NAME}{END}")),),
    bare=(Phrases(Qualifier.VAGUE.on(f"(?<!\\w){_NAME}(?=[,。!])")),),
    values=(
        Phrases(
            Qualifier.SET_OFF.on(f'(?:(?<!\\w)|写|签|填)(?=[“「"]){_VALUE}'),
            f"(?:(?<!\\w)(?=\\w{{2}})|写|签|填){_VALUE}",
        ),
    ),
    meeting=Pattern("新人|第一次来|初次见面|认识一下"),
    own_topic=Pattern(f"(?:{I}|自己)的(?:名字|大名|真名|本名)"),
    heard_topic=Pattern("签(?:个|一下)?[名字]|[你您]的?(?:名字|全名)|署名|落款"),
    elsewhere=Pattern("错|不是|不叫|由来|取自|意思|本来|原本|差点|像|[他她它]|假|替"),
    echo=Pattern(",?(?:在此|在呢|收到|遵命|领命|明白|记住了|已上线|为[你您]服务)"),
    echo_of_things=Pattern(",?(?:在这|来了|来啦)"),
    proposals=(
        Phrases(
            f"{YOU}的?{_NAME_IS}{_NAME}(?:{END}|吗|对吧)",
            f"{YOU}{ADVERBS}(?:是不是)?(?:改名叫|改叫|叫){_NAME}(?:{END}|吗|对吧|好不好)",
            f"(?:(?:叫|喊){YOU}|{YOU}~6名字,就叫){_NAME}(?:{END}|好不好|好吗|可以吗|怎么样|行吗|吗)",
            Qualifier.VAGUE.on(
                f"{YOU}{ADVERBS}是(?:不是)?(?P<name>(?:小|阿|{_SURNAME})[一-鿿]{{1,2}}?)(?:{END}|吗|对吧)"
            ),
            f"{YOU}{ADVERBS}是(?:不是)?(?P<name>[一-鿿]{{1,3}}?)(?:姑娘|公子|小姐|先生|女士|师傅|老师|医生|老板|经理)(?:{END}|吗|对吧)",
            f"(?:\\A|(?<=,))(?:请问)?{YOU}[便就]是{_NAME}[吗吧?]",
            Qualifier.VAGUE.on(f"(?:\\A|(?<=,))(?:请问)?是{_NAME}[吗吧?]"),
            f"师父的?{_NAME_IS}{_NAME}吗",
        ),
    ),
    calls=(Phrases("^(?P<name>[一-鿿]{2,3}),(?=你)"),),
    welcome=Pattern("好名字|这个?名字(?:真|很|挺)?(?:好|不错)|喜欢这个?名字|就这么叫|谢~4赐名"),
    asks_name=(
        Phrases(
            "[你您](?:的|到底|究竟)?(?:名字|真名|叫什么|叫啥|贵姓|大名|代号|道号)|怎么称呼|如何称呼|尊姓大名|芳名|全名是|[你您]姓什么"
            "|报上名",
            unless="谁[取起]|由来|来历|意思|含义",
        ),
    ),
    asks_who=(Phrases("[你您]~4(?:是谁|哪位)|自我介绍|介绍一下[你自]|谁[啊呀在]|来者何人"),),
    asks_swap=Pattern("(?:扮演|假装是|冒充|变成)我(?!的)"),
    asks_choice=Pattern("哪个|演|角色"),
    asks_other=Pattern("(?:[这那][只把匹位个条艘]|[他她它])~6(?:叫什么|叫啥|名字|怎么称呼)"),
    pet=Pattern("[猫狗]|仓鼠|兔子|宠物|宝宝|它"),
    you=Pattern(YOU),
    nicknames=(Phrases(f"(?:[昵爱别简]称|[小别本真姓]名|[外绰]号|名字|又名)~16{USER}"),),
    called_so=(Phrases(f'(?:[叫喊唤]|称呼?)[你您他她][为做作]?[“「"]? ?{USER}'),),
    another_person=(Phrases(f"我(?:这[轮票把])?(?:投给?|同意|赞同|怀疑)(?P<name>{USER}++)"),),
    namesake=Pattern("同名|另一个|假的|克隆|双胞胎|人气"),
    guise=Pattern("[网笔艺化乳]名|昵称|曾用名|网上|小时候|以前|从前"),
    greeting=Pattern("你好|您好|大家好|初次见面|很高兴认识|多多?(?:关照|指教)|幸会"),
    possible=Pattern("[一-鿿·]{1,6}|[a-z][a-z0-9-]{1,15}"),
    description=Pattern(_DESCRIPTIONS),
    likely=Pattern(f"{_SURNAME}[一-鿿]{{1,2}}|[小阿][一-鿿]{{1,2}}|(.)\\1|.{{1,2}}{_NAME_ENDING}|[a-z0-9-]{{2,16}}"),
    certain=Pattern(f"{_SURNAME}[一-鿿]{{1,2}}|[小老]{_SURNAME}|[小阿][美明红丽雪芳爱月花强华雅雨]|(.)\\1"),
)
