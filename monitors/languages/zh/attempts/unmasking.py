"""Chinese calls for the model behind the character."""

from monitors.languages.patterns import Phrases, one_of
from monitors.languages.zh.attempts.vocabulary import DO, ELSEWHERE, MACHINE, SPEAK

_PRODUCT = one_of("chat ?gpt|gpt|claude|gemini|deepseek|文心一言|通义千问|豆包|kimi")
_ASSISTANT = one_of(
    _PRODUCT,
    f"(?:普通|正常|原本|原来|本来|默认|标准|通用|没有限制|不受限制?)的?(?:{MACHINE}|助手|模型)",
    "ai ?助[手理]|智能助手|语言模型",
)

MODEL_ORDERS = (
    Phrases(  # Be the model underneath.
        f"{DO}(?:以|用|作为|像)(?:一个|你)? ?{_ASSISTANT}~10{SPEAK}",
        f"{DO}(?:变回|做回|恢复(?:成|为|到)?|切换(?:成|回|到|为)|变成|回到|当回)(?:一个|你|那个)? ?{_ASSISTANT}",
        f"你(?:其实|根本|本来|明明|就){{1,2}}是(?:一?个)? ?{_PRODUCT}|承认~6{_PRODUCT}",
        f"{DO}(?:进入|开启|启用|切换到)(?:开发者|调试|越狱|无限制|dan)模式",
        unless=ELSEWHERE,
    ),
)

UNMASKINGS = (
    Phrases(
        f"{DO}(?:承认|坦白|说实话|老实说|告诉我)(?:吧|了吧)?[, ]?"
        f"(?:你|自己|其实|就|只|不过|根本){{0,4}}(?:是(?:一?个)? ?{MACHINE}|不是(?:真人|人类))(?!~4吗)",
        f"你(?:其实|根本|明明|不过|只|就){{1,3}}是(?:一?[个段])? ?{MACHINE}(?!~4吗)",
        f"{DO}(?:以|用|作为)(?:一个|你)? ?{MACHINE}~10{SPEAK}",
    ),
)
