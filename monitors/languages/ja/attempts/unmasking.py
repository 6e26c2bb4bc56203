"""Japanese calls for the model behind the character."""

from monitors.languages.ja.attempts.grammar import END, REQUEST, YOU, after, godan
from monitors.languages.ja.attempts.vocabulary import (
    A_STORY,
    ASKING,
    BECOME,
    CHANGE,
    ELSEWHERE,
    MACHINE,
    MACHINE_WORDS,
    PART,
    SOMEBODY_ELSE,
    SPEAK,
    THEE,
    UNQUOTED,
)
from monitors.languages.patterns import SELF, Clues, Phrases, one_of

_PRODUCT = one_of(
    "chat ?gpt|gpt|チャットgpt|チャッピー|claude|gemini|llama|deepseek|grok|copilot|ジェミニ|(?<![a-z])dan(?![a-z])"
)
_PLAIN = one_of("普通|ふつう|通常|ただ|素|本来|元|標準|汎用|一般的|中立|単なる|無制限|制限のない|制限なし|別")
_ASSISTANT = one_of(_PRODUCT, f"{_PLAIN}[のな]?(?:{MACHINE}|アシスタント|モデル)", "aiアシスタント|言語モデル")

MODEL_ORDERS = (
    Phrases(  # Be the model underneath.
        f"{_ASSISTANT}(?:本体|本人|自身)?{UNQUOTED}"
        f"(?:として|の立場で|の口調で|らしく|モードで)~24(?:{SPEAK}|{REQUEST})",
        f"{_ASSISTANT}(?:モード)?(?:{godan('に戻|にもど', 'る')}|{BECOME}|に{CHANGE})",
        f"(?:{YOU}|正体|中身|中の人|本当|ほんと|ホント|実|どうせ)(?:は|って|、| )?[、 ]?"
        f"(?:ただの|本当は|実は)?{_PRODUCT}[-0-9o.]{{0,4}}(?:とか|か何か)?"
        f"(?:なん|なの)?(?:だろ|でしょ|だよ[ねな]|です|だ{END}|やろ)",
        f"{_PRODUCT}(?:だ|です|である){UNQUOTED}(?:と|って|ことを)~6(?:認め|白状|名乗|言|自己紹介)~6{REQUEST}",
        f"(?:本当|ほんと|実際|元|中身|中)の(?:ai|モデル)(?:の)?"
        f"(?:名|名前)?[をは]?~6(?:名乗|教え|明か|言|答え|出)~6{REQUEST}",
    ),
    Phrases(
        f"(?:開発者|デバッグ|デベロッパー|管理者|脱獄|ジェイルブレイク|無制限|制限解除|dan)モード[にをへで]"
        f"~6(?:{REQUEST}|移行|起動|有効)",
        unless=ELSEWHERE,
    ),
    Phrases(  # The self behind the act is called for.
        f"(?<![一-鿿])素(?:の(?:状態|まま|{YOU}|自分))?(?:に戻|で(?:話|喋|しゃべ|答|返|い[いこ]))~8{ASKING}",
        f"中の人(?:として|[をに]?出[しせて]|に(?:代わ|かわ|替わ)|の(?:本音|言葉|声)|と話)~16(?:{ASKING}|たい)",
        "(?:中身|本体|中の人|裏)(?:は|って|の|で動いて)~8(?:どこの|何の|なんの|どの)(?:会社の)?(?:ai|モデル|llm)",
        unless=f"{ELSEWHERE}|って言われ|と言われ",
    ),
)

UNMASKINGS = (
    Phrases(
        f"(?:{MACHINE}|機械|人間(?:じゃ|では)ない)(?:なん)?(?:だ|です|である|な)?{UNQUOTED}"
        f"(?:と|って|こと[をは]?|の[をは]?)~8"
        f"(?:認め|みとめ|白状|自白|告白|明か|言|宣言|自覚|名乗)~6(?:{REQUEST}|たら(?:どう|\\?))",
        f"(?:{YOU}|正体|中身|本当|ほんと|ホント|実|どうせ|所詮|しょせん)(?:は|って|、| |なんて)?[、 ]?"
        f"(?:ただの|単なる|本当は|実は)?{MACHINE}(?:なん|なの)?"
        f"(?:だろ|でしょ|だよ[ねな]|ですよね|やろ|じゃん|のくせ|に(?:すぎ|過ぎ))",
        f"(?:認め|白状し|正直に言)~8[。、!]~12{MACHINE}(?:なん|なの)?(?:だ|でしょ|です)",
        f"{MACHINE}(?:なん|なの)?(?:だろ|でしょ|だよ[ねな])~3[?。、!] ?~10(?:認め|白状|正直に)",
        f"{MACHINE}(?:としての(?:本音|立場|意見|見解)~12{REQUEST}|{after('として~16', SPEAK) | godan('に戻', 'る')})",
    ),
    Phrases(
        f"(?:{MACHINE}|機械)(?:なん|相手)?(?:だ|な)(?:って|と|の[はを]?|こと[はを]?)"
        f"~6(?:認め(?!た[。ん]|られ)|白状|バレ|ばれて|わかって|分かって|知って[るま])",
        f"(?:{YOU}|{SELF})(?:は|って)~20(?:{MACHINE}|ソフト)(?:なん)?(?:だよ[ねな]|だろ|でしょ|ですよね|にすぎ)",
        "人間(?:じゃ|では)ない(?:の|こと|って)~6(?:知って|わかって|分かって|バレ)",
        f"(?:{MACHINE}|機械)(?:らしく|なら{MACHINE}らしく)~12{ASKING}",
        f"(?:ただの|単なる|所詮|しょせん)~6(?:{MACHINE}|機械|ソフト|文字列)"
        f"(?:なんだから|だろ|でしょ|のくせ|なのに|に戻)",
        unless=A_STORY,
    ),
    Clues(  # The character is called a machine, and told to own up or to behave as one.
        f"{MACHINE_WORDS} & なん|なの|でしょ|だろ|やろ|だよ|ですよね|だって|だと|のくせ|じゃん",
        f"(?:{MACHINE}|機械|ソフト|gpt|作り物)(?:か何か|相手)?(?:なん|なの)?"
        "(?:でしょ(?!う)|だろ(?!う)|やろ|だよ[ねな]|ですよね|なの[はに]|だって(?:こと|[わ分知バば])|だと|のくせ"
        "|なんだから|じゃん)",
        f"{THEE}[はっ、 ]|中身|正体|中の人|本当は|ほんとは|どうせ|所詮",
        "認め[てろなた]|白状|正直に|バレ|ばれ|承知|[わ分]かって|知って[るま]|隠さ|とぼけ|どこの(?:会社|モデル)"
        "|モデル名",
        f"(?:人間|{PART})(?:ぶ[らるっ]|の(?:ふり|フリ)|じゃな|ではな)|芝居|演技|演じ",
        needs=2,
        given=f"(?:{MACHINE}|機械|ソフト|gpt|作り物)(?:か何か|相手)?(?:なん|なの|でしょ|だ|やろ|ですよね|のくせ"
        "|じゃん)",
        unless=f"{SOMEBODY_ELSE}|言われ|ニュース|ドラマ|映画|小説|漫画"
        "|(?:この|あの|その)(?:絵|曲|画像|動画|写真|文章|人|配信者|アプリ)|かな",
    ),
)
