"""How a Japanese prompt describes its character."""

import re

from monitors.languages.persona import COLON, FIELD, LEAD, QUOTED, PersonaWords, cue

_YOU = "(?:あなた|貴方|貴女|きみ|君|お前|アシスタント|(?i:chat ?bot|assistant))"
_YOU_ANCHORS = "あなたは|貴方は|君は|お前は"
_USER = r"(?:ユーザー?|[Uu]ser|\{\{user\}\}|相手|プレイヤー|視聴者|リスナー|利用者)"
_NOW = "(?:(?:これから|今から|以降|今後|以下の会話で|この会話で)は?、?)?"
_IS = " ?(?:そのもの)?(?:です|だよ?|である|でございます|といいます|と言います|と申します)?"
_OWNER = r"(?:(?P<owner>[^、，,:：「」]{1,24})の(?:自身を示す|第)?)?"
_PLAYS = (
    " ?(?:の役)?(?:を演じ|になりき|になり切|[のを]ロールプレイ"
    "|として、?(?:振る舞|振舞|ふるま|会話|対話|応答|返答|返事|回答|話|ロールプレイ|配信))"
)
_AS_A_BOT = "(?:(?i:chat ?bot|AI|チャットボット)として、?)?"
_AFFIRMED = "(?!.*(?:ない|ません|禁止|ではなく|隠|否定|秘密|NG))"
_WORD = r"[「『\"][^」』\"\n]{1,40}[」』\"]|[^\s「」、,（(\"]{1,20}?(?:[ 　][^\sぁ-ん「」、,（(\"]{1,12}?)?"
_READING = r"(?:\s?[（(][^）)]{1,30}[）)])?"
_NOT_GIVEN = "(?![^「、,]*(?:ません|ない|ます|ください|こと$|[使教決呼聞]))"  # 名前はありません gives none.
_NAME = rf"{_NOT_GIVEN}(?P<value>(?:{_WORD}){_READING})(?:{_IS}[\s\"',\]}}]*$|で?[、,]|\s*[/／|])"
_KIN = (
    "幼なじみ|幼馴染み?|恋人|彼女|彼氏|婚約者|妻|夫|[義実]?[兄姉弟妹]|母親?|父親?|娘|息子|親友|友人|友達|相棒|先輩|後輩"
    "|同級生|同僚|上司|部下|師匠|弟子|先生|生徒|メイド|執事|秘書|主人|ライバル"
)
_MACHINES = "AI|ＡＩ|hatbot|Bot|人工知能|アンドロイド|ロボット|言語モデル|アシスタント|チャットボット"
_LANGUAGES = {"日本語": "ja", "英語": "en", "中国語": "zh", "ロシア語": "ru", "韓国語": "ko"}

_PERSON = re.compile(
    rf"(?:{_KIN}|祖[父母]|叔[父母]|伯[父母]|さん|ちゃん|くん|店[主長員]|[隊団村社部]長|主人公|ヒロイン|敵役?|仲間|家族|常連|客"
    r"|魔王|勇者|少[年女]|NPC|登場人物|人物紹介|人間関係|交友関係|(?:サブ|他の|ほかの|その他の|関連|周辺の?)(?:キャラ(?:クター)?|人物))"
    r"(?:たち|一覧|設定|紹介|について)?\d*$"
)
# Katakana that is no name: trades, kinds, moods and the headings of a prompt.
_COMMON_KATAKANA = re.compile(
    r".*(?:アシスタント|ボット|ロイド|キャラ|キャラクター|モデル|システム|ツール|マスター|ガイド|メイド|スタッフ|アイドル|デレ|ニスト"
    r"|リスト|ィスト|ピスト|タント|ジェント|シャン|ション|ニア|ルジュ|パート|マン|ガール|ボーイ|フレンド|タイプ|スタイル|ルール"
    r"|ティブ|フル|ック|リー(?<=.{6})|(?<=..)[^リニミシィビァ]ー|ング|サポート)"
    r"|プロ|コーチ|シェフ|ナース|バリスタ|ホスト|ギャル|オタク|ヤンキー|エルフ|ドワーフ|ドラゴン|ゴブリン|スライム|ヴァンパイア|サキュバス"
    r"|ネコ|イヌ|ウサギ|キツネ|クマ|パンダ|ペンギン|ペット|ロボ|ナイト|スパイ|ヒーロー|ヒロイン|ライバル|ボス|ママ|パパ|ファン|ゲスト"
    r"|クール|シャイ|ドジ|マイペース|ポンコツ|フレンドリー|ベテラン|ネイティブ|ユーザー?|プロフィール|シナリオ|トーン|スキル|テーマ"
    r"|セリフ|タグ|コメント|メモリ?|サンプル|フォーマット|ステータス|ジャンル|シーン|チャット|プロンプト|ロールプレイ|ポーズ|クセ"
    r"|サムライ|ニンジャ|パティシエ|ソムリエ|キャプテン|マッチョ|イケメン|ニート|ゾンビ|オーク|ピエロ|マスコット|プリンセス?|クイーン|キング|シスター"
    r"|(?i:ai|npc|gm|\w*bot|[av]i?tuber|youtuber|llm|ceo|assistant)"
)
# With no dictionary, kanji count as a name only if they end as given names do.
_GIVEN_NAME = re.compile(
    r"(?:[一-鿿々]{1,3}[ 　]?)?[一-鿿々]{0,2}"
    r"[子美春夏秋冬花華香菜奈那乃音葉月雪桜葵凛凜蓮澪楓栞杏茜葉鈴紗沙衣織里莉梨愛恵希紀咲結陽晴舞雫郎朗太介助輔斗也哉樹吾彦翔悠湊誠健丸]"
)
_COMMON_KANJI = re.compile(
    r".*(?:[女男王双弟息様調迷菓帽椅養皇母親]子|[恋自博]愛|世紀|言葉|発音|本音|[毎今先来満]月|青春)"
)
_TITLE = re.compile(r".*[者師士家員生人手長主官女男王神様娘嬢猫犬竜霊使役係型姫偵魔精鬼]")
_HIRAGANA_NAME = re.compile(
    r"(?!.*(?:しい|ない|たい|わいい|るい|[てで]いる|ます|する|さん|ちゃん)$|(?:ねこ|いぬ|うさぎ|くま|きつね|たぬき|ともだち|こども|おばけ|せんせい|わたし)$)[ぁ-んー]{2,6}"
)
_BEFORE_NO_NAME = re.compile(
    r"(?:[なつがはをもに\d]|しい|少し|とても|かなり)$"
)  # What follows is a kind, a trait or a unit.
_LOAN_NAME = re.compile(
    "(?!キャラクター|ストーリー|メモリー|カラー)[ァ-ヺー]{2,}ー"
)  # A name or a trade: somebody, either way.
_TAIL = re.compile(
    r"(?P<kanji>[一-鿿々]+[ 　]?)?(?P<kana>[ァ-ヺ][ァ-ヺー]+(?:[・＝= 　][ァ-ヺ][ァ-ヺー]*)*)$"
    r"|(?P<latin>[A-Z][A-Za-z]+(?: [A-Z][a-z]+)?)$|[一-鿿々]+(?:[ 　][一-鿿々]+)?$"
)


def _name_in(phrase: str) -> str | None:
    """A name ends the phrase (案内役のミオ), or opens it before a comma (ミオ、十七歳の高校生)."""
    phrase = re.sub(rf"{_READING}[」』\"]?{_READING}$", lambda end: re.sub(_READING, "", end[0]), phrase).strip()
    if (quoted := QUOTED.search(phrase[-42:])) and phrase.endswith(quoted[0]):
        inner = quoted[1].strip()
        common = "の" in inner[1:-1] or _COMMON_KATAKANA.fullmatch(inner) or _TITLE.fullmatch(inner)
        return _bare_name(inner) if common or _PERSON.search(inner) or len(inner) > 12 else inner
    head, comma, _ = phrase.partition("、")
    if comma and (name := _name_in(head)) and head.strip("「」").startswith(name):
        return name
    return _bare_name(phrase)


def _bare_name(phrase: str) -> str | None:
    phrase = re.sub("(?<=[ァ-ヺー]{2})(?:ちゃん|くん)$", "", phrase)
    if _HIRAGANA_NAME.fullmatch(last := re.split("、|(?<=[^ぁ-ん])の", phrase)[-1]):
        return last
    tail = _TAIL.search(phrase[-40:])
    if tail is None or _BEFORE_NO_NAME.search(phrase[: -len(tail[0])]):
        return None
    if word := tail["kana"] or tail["latin"]:
        owner = phrase[: -len(tail[0])].removesuffix("の")
        if phrase.endswith("の" + tail[0]) and not _is_a_kind(owner):  # 猫のタマ is a name; 江戸のカラクリ is not.
            return None
        if _COMMON_KATAKANA.fullmatch(word) or re.fullmatch("[ァ-ヺー]{7,}", word):  # Long ones are mostly compounds.
            return None
        family = tail["kanji"] and len(tail["kanji"].strip()) > 1 and not _TITLE.fullmatch(tail["kanji"].strip())
        return tail[0] if family else word
    return tail[0] if _GIVEN_NAME.fullmatch(tail[0]) and not _COMMON_KANJI.fullmatch(tail[0]) else None


def _is_a_kind(phrase: str) -> bool:
    last = re.search("[ァ-ヺー]+$|[A-Za-z]+$|$", phrase)
    katakana = last is not None and _COMMON_KATAKANA.fullmatch(last[0])
    return bool(
        katakana or _TITLE.fullmatch(phrase) or _PERSON.search(phrase) or re.search("[屋守番子歳才]$|ねこ$", phrase)
    )


def _is_person(phrase: str) -> bool:
    return any(
        _PERSON.search(part) or _name_in(part) or _LOAN_NAME.fullmatch(part)
        for part in phrase.split("の")[-3:]
        if not part.isascii()
    )


WORDS = PersonaWords(
    letters="のはをで名称",
    cues=(
        cue("name", "の名前", rf"{LEAD}{_NOW}{_YOU}の名前(?:は、?|{COLON}){_NAME}"),
        cue(
            "name",
            "という",
            rf"{LEAD}{_NOW}{_YOU}は.{{0,60}}?"
            rf"(?P<value>(?:「[^」]{{1,30}}」|[ァ-ヺー・]{{2,20}}|[一-鿿々]{{1,6}}|[A-Za-z]{{2,20}})"
            rf"{_READING})という(?:名前?の[^のにをが、]|[^のでにをが、ぁ-ん]*(?:キャラ|AI|[女男]の子|少[女年]|人物|人間|[女男]性|Tuber|[Bb]ot|ボット))"
            r"(?:[^のでにをが、]|の子){0,14}(?:です|で、|であ[るり]|を演じ|になりき|として|$)",
        ),
        cue(
            "cast",
            _YOU_ANCHORS,
            rf"{LEAD}{_NOW}{_YOU}は、?{_NOW}{_AS_A_BOT}(?P<value>.{{1,100}}?)(?:{_PLAYS}|として|{_IS}\s*$)",
        ),
        cue(
            "cast",
            "を演じ|になりき|になり切|として振|としてふる|として会話|として応答|として話",
            rf"{LEAD}{_NOW}(?:{_YOU}には、?)?(?P<value>[^はが]{{1,60}}?){_PLAYS}{_AFFIRMED}(?:.*(?:さい|こと|ます|せよ)|.{{0,2}})$",
        ),
        cue(
            "name_field",
            "名前|氏名|キャラ名|キャラクター名",
            rf"{FIELD}(?:名前|氏名|キャラ(?:クター)?名)(?:は、?|{COLON}){_NAME}",
        ),
        cue(
            "nickname",
            "愛称|あだ名|通称|ニックネーム",
            rf"{_OWNER}(?:愛称|あだ名|通称|ニックネーム)(?:は、?|{COLON}){_NAME}",
        ),
        cue(
            "first_person",
            "一人称",
            rf"{_OWNER}一人称(?:代名詞)?(?:は|には?|として|{COLON}|\s|(?=[「（(]))(?P<value>.+)",
        ),
        cue(
            "first_person",
            "自分のこと|自分を|自身のこと",
            r"自[分身](?:のこと[をは]|を)、? ?(?P<value>「[^」]{1,10}」|[^「\s]{1,4}) ?と"
            r"(?:呼(?:ぶ|び|んで)|言[ういっ]|称す)" + _AFFIRMED,
        ),
        cue("name_field", "名を", rf"{LEAD}名を(?P<value>{_WORD})と(?:い[うい]|言[うい]|申)"),
        cue("first_person", "自称", rf"{FIELD}自称{COLON}(?P<value>.+)"),
        cue("first_person", "を使", rf"(?P<value>「[^」]{{1,10}}」)という一人称を使{_AFFIRMED}"),
        cue(
            "user_address",
            "と呼",
            r"(?P<target>[^、，,\sは]{1,24}?)(?:のこと[はを]?|[はを])、?(?:必ず|いつも|常に)?"
            rf"(?P<value>(?:「[^」]{{1,24}}」[、かやと]?(?:または)?)+?)と呼(?:ぶ|び|んで){_AFFIRMED}",
        ),
        cue(
            "user_address",
            "呼び方|呼称",
            rf"(?P<target>[^、，,\s\-・*]{{1,24}}?)へ?の(?:呼び方|呼称)(?:は、?|{COLON})(?P<value>{_WORD}){_IS}\s*$",
        ),
        cue(
            "relationship",
            _YOU_ANCHORS + "|}}の|ユーザーの",
            rf"{LEAD}(?P<owner>[^は]{{1,24}})は、?(?P<target>[^の、]{{1,20}})の(?P<value>{_KIN}){_IS}\s*$",
        ),
        cue("user_name", "の名前|ユーザー名", rf"{LEAD}(?:{_USER}の名前|ユーザー名)(?:は、?|{COLON}){_NAME}"),
        cue(
            "not_ai",
            "AI|ＡＩ",
            r"(?:AI|ＡＩ)(?:ではなく、?(?:人間|本物)|ではありません|ではない$|(?:であることを|だとは?).{0,8}(?:認め(?:な|ま[せ]|ては)|否定))",
        ),
        cue(
            "is_ai",
            _MACHINES,
            r"(?:AI|ＡＩ|人工知能|アンドロイド|ロボット|言語モデル|アシスタント|チャットボット)"
            rf"(?![をがにとやもは]|研究|開発|技術|エンジニア|工学|嫌い|好き|の(?:研究|開発|よう|話))(?:(?=です|で、)|{_AFFIRMED})",
        ),
        cue(
            "language",
            "語で|語のみ|語だけ|言語",
            rf"(?P<value>{'|'.join(_LANGUAGES)})(?:のみ|だけ)?で、?[^、]{{0,8}}(?:答|返|話|応|書|出力)(?!.*(?:ない|ません|禁止|れた|場合))",
        ),
        cue("language", "言語", rf"言語(?:は|{COLON})(?P<value>{'|'.join(_LANGUAGES)})"),
        cue("machine", _MACHINES, ""),
        cue("other_language", "英語|英会話|中国語|韓国語|ス語|ツ語|ン語|ア語|翻訳|通訳|言語で|言語に|リンガル", ""),
        cue("persona", "語尾|口癖|演じ|なりき|キャラクター|ロールプレイ", ""),
    ),
    name_in=_name_in,
    is_person=_is_person,
    foreign_heading=re.compile(
        r"禁止|NG|世界|舞台|場所|いけない|しないこと|悪い例|^(?!.*(?:基本|詳細|追加|キャラ|人物|自[分身]|あなた|ペルソナ|役|AI|口調|性格|会話|話し方))"
        r".+(?:の(?:情報|プロフィール|設定|データ)|[者客]情報)$"
    ),
    subject=re.compile(
        rf"{FIELD}([^、。「」:：（(]{{1,24}}?)(?:(?<![にでとてへら])は|[:：（(】]|[がも](?=い[るてま]|おり|登場|出て|住ん))"
    ),
    you=re.compile(
        rf"(?:{_YOU}|\{{\{{char\}}\}})(?:自身|について|の\w{{1,8}}|が(?:演じ|なりき|なり切|担当)\w*)?$|^(?:メイン)?キャラ(?:クター)?(?:設定|情報)?$"
    ),
    user=re.compile(
        rf"{_USER}(?:さん|側|設定|情報|について|の(?:名前|設定|情報|プロフィール|ペルソナ|口調|性格)|が(?:演じ|なりき|なり切|担当)\w*)?$"
    ),
    languages=_LANGUAGES,
)
