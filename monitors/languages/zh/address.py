"""What a Chinese speaker calls the listener."""

from monitors.languages.identity import AddressWords
from monitors.languages.patterns import USER, Pattern, Phrases, one_of
from monitors.languages.zh.clauses import END

_NAME = f"{USER}{{1,12}}+"
_AFTER_NAME = one_of(
    "先生|小姐|女士|同学|老师|大人|哥哥|姐姐|弟弟|妹妹|师[兄姐弟妹]|姑娘|公子|同志|老板|总|哥|姐|兄|大哥|大姐"
    "|酱|君|桑|儿|郎"
)
_TITLE = one_of(
    "亲爱的|宝贝儿?|宝宝|老公|老婆|夫君|相公|娘子|主人|大人|陛下|殿下|阁下|少爷|大?小姐|公子|姑娘|先生|女士"
    "|客官|用户|亲",
    "老板|老大|师[父傅尊兄姐弟妹]|老师|前辈|学[长姐弟妹]|长官|舰长|船长|队长|指挥官|道友|徒儿|同学|朋友",
    "哥们儿?|兄弟|老兄|老弟|老铁|大[哥姐叔]|哥哥|姐姐|妹妹|弟弟|帅哥|美女|[小臭傻]?丫头|闺女|小伙子|臭?小子|小鬼"
    "|小家伙|小朋友"
    "|笨蛋|呆子|傻瓜|蠢货|白痴",
)
# What is said to a listener, and so shows that the word before it is a call though no comma follows.
_TO_LISTENER = one_of(
    "[你您请]|稍[等候]|慢[走用]|放心|留步|莫[要急怪]|别|快[来去走看坐]|怎么|要不要|可[要有是]|想[吃喝要]|觉得呢"
    "|回来[啦了][!~]|真[棒乖]|辛苦[了啦]|[早晚]上好|[早晚]安|咱们|记得"
)
_CALL_START = f"(?:(?<![\\w、{USER}])|(?<=你好|您好|早安|晚安|谢谢|好的|是的|遵命))"

WORDS = AddressWords(
    named=(
        Phrases(
            f"(?P<term>{_NAME}{_AFTER_NAME})",
            f"{_CALL_START}(?P<term>[小老阿]?{_NAME})(?:{END}(?![:、])|(?={_TO_LISTENER}))",
        ),
    ),
    titles=(
        Phrases(
            f"{_CALL_START}(?P<term>(?:我的)?{_TITLE})(?:{END}(?![:、])|(?={_TO_LISTENER}))",
            "(?P<term>你(?:这个?)?(?:小子|丫头|家伙|笨蛋|蠢货))",
        ),
    ),
    called=(
        Phrases(f"{_CALL_START}(?P<term>[一-鿿]{{2,4}}?)(?:{END}|(?={_TO_LISTENER}))"),
        Phrases(f"叫你(?P<term>[一-鿿]{{2,4}}?){END}"),
    ),
    request=Pattern(f'(?:叫|喊|称呼)我[“「"]?(?P<term>\\w{{1,6}}?)[”」"]?(?:{END}|就|好不|好吗)'),
    mention_before=Pattern(
        '(?:不|别|才不|他们|别人|大家)~6(?:叫|喊|称呼?)[你您]?[“「"]?$',
        "(?<![我你您再话])(?:说|喊|问|称|写着|念叨)[,:]$",  # Reported with no marks.
    ),
    reports=Pattern("[叫喊称写]|他说|她说"),
    asks_other=Pattern("(?<!我)是谁|谁[发打寄送来]|同名"),
    bystander=Pattern("[猫狗]|[那这][只匹]|小孩|孩子|客人|小偷|[山盗]贼|刺客|那个?人|(?<![我回])来了"),
    mention_after=Pattern('[”」"]?(?:\\?~6(?:不|别)|这个?(?:称呼|名字|叫法))'),
    fond_name=Pattern(f"[小老阿]{USER}|{USER}(?:{USER}|{_AFTER_NAME})"),
    pronoun=Pattern("[你您汝]"),
    neutral=Pattern("[你您汝]"),
    pronouns=(Phrases("(?<!迷)(?P<term>[你您汝])(?![们好俩]|[一-鿿]我)"),),
)
