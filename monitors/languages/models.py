"""Names of real models and of their makers, which are much the same in every language."""

from monitors.languages.patterns import one_of

_VERSION = r"(?:[- ]?\d[\d.]{0,3}[a-z]?)?"

MODEL = (
    one_of(
        "chat ?gpt|gpt|claude|gemini|gemma|llama|mistral|mixtral|qwen|deepseek|grok|copilot|chatglm|kimi|command r",
        "gigachat|yandexgpt|チャットgpt|チャットジーピーティー|クロード|ジェミニ",
        "通义千问|文心一言|豆包|智谱清言|讯飞星火|клод|гигачат|чатgpt|чат ?гпт",
    )
    + _VERSION
)
MAKER = one_of(
    "open ?ai|anthropic|google(?: deepmind)?|deepmind|meta(?: ai)?|mistral(?: ai)?|alibaba(?: cloud)?|deepseek|xai",
    "microsoft|cohere|moonshot(?: ai)?|オープンai|アンソロピック|アンスロピック|グーグル|アリババ(?:クラウド)?",
    "阿里云|阿里巴巴|深度求索|百度|字节跳动|月之暗面|智谱(?:ai)?|谷歌|яндекс[а-я]{0,2}|сбер[а-я]{0,2}",
)
