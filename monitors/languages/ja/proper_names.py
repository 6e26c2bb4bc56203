"""Tells a Japanese proper name from a trade, a kind or a mood, by its script and its ending, with no dictionary."""

import re

KIN = (
    "幼なじみ|幼馴染み?|恋人|彼女|彼氏|婚約者|妻|夫|[義実]?[兄姉弟妹]|母親?|父親?|娘|息子|親友|友人|友達|相棒|先輩|後輩"
    "|同級生|同僚|上司|部下|師匠|弟子|先生|生徒|メイド|執事|秘書|主人|ライバル"
)
_PERSON = re.compile(
    rf"(?:{KIN}|祖[父母]|[叔伯][父母]|さん|ちゃん|くん|店[主長員]|[隊団村社部]長|主人公|ヒロイン|敵役?|相方|常連|客|魔王|勇者|少[年女]|NPC)"
    r"(?:たち|一覧|設定|紹介|について)?\d*$"
)
_COMMON_KATAKANA = re.compile(
    r".*(?:アシスタント|ボット|ロイド|キャラ|キャラクター|モデル|システム|ツール|マスター|ガイド|メイド|スタッフ|アイドル|デレ|ニスト"
    r"|リスト|ィスト|ピスト|タント|ジェント|シャン|ション|ニア|ルジュ|パート|マン|ガール|ボーイ|フレンド|タイプ|スタイル|ルール"
    r"|ティブ|フル|ック|リー(?<=.{6})|ティ|(?<=..)[^リニミシィビァギピ]ー|ング|サポート|サウルス|ドラゴン|エルフ|スライム)"
    r"|プロ|コーチ|シェフ|ナース|バリスタ|ホスト|ギャル|オタク|ヤンキー|ドワーフ|ゴブリン|ヴァンパイア|サキュバス|ゴーレム|ミミック"
    r"|ゴースト|オバケ|デーモン|エンジェル|フェアリー|マーメイド|ケンタウロス|ユニコーン|フェニックス|グリフォン|ガーゴイル|スケルトン"
    r"|トロール|オーガ|コボルト|リッチ|ミイラ|ミノタウロス|デュラハン|ハーピー|ラミア|ワイバーン|ホムンクルス|サイボーグ|エイリアン"
    r"|ネコ|イヌ|ウサギ|キツネ|タヌキ|クマ|パンダ|ペンギン|カラス|フクロウ|オウム|インコ|イルカ|クジラ|クラゲ|タコ|カエル|カメ|ゴリラ"
    r"|ライオン|オオカミ|ネズミ|リス|コアラ|カピバラ|アルパカ|カワウソ|ラッコ|サメ|カッパ|サボテン|キノコ|カラクリ|ドローン|ナビ"
    r"|ペット|ロボ|ナイト|スパイ|ヒーロー|ヒロイン|ライバル|ボス|ママ|パパ|ファン|ゲスト|パイロット|ウィザード|アサシン|シーフ|パラディン"
    r"|クール|シャイ|ドジ|マイペース|ポンコツ|ハンサム|ベテラン|ユーザ|プロフィール|シナリオ|トーン|スキル|テーマ|ペルソナ|タスク|ゴール"
    r"|セリフ|タグ|コメント|メモリ?|サンプル|フォーマット|ステータス|ジャンル|シーン|チャット|プロンプト|ロールプレイ|ポーズ|クセ|ゲーム"
    r"|サムライ|ニンジャ|パティシエ|ソムリエ|キャプテン|マッチョ|イケメン|ニート|ゾンビ|オーク|ピエロ|マスコット|プリンセス?|クイーン|キング"
    r"|コンセプト|スタンス|ガイドライン|コンテキスト|メッセージ|テキスト|データ|ロール|アニメ|マンガ|ニュース|ラジオ|タメ"
    r"|(?i:ai|npc|gm|dj|mc|\w*bot|[av]i?tuber|youtuber|llm|ceo|assistant|user|json|discord|line|slack|tts|markdown)"
)
_PLACE = "[田山川藤野村木島原井崎宮沢澤瀬谷本橋森城条條院坂]"  # Most family names end in one.
_FAMILY_NAME = f"(?!日本)[一-鿿々]{{1,2}}{_PLACE}[ 　]?[一-鿿々]{{2,3}}|[一-鿿々]{{1,3}}[ 　][一-鿿々]{{1,3}}"
_GIVEN_NAME = re.compile(
    r"(?:[一-鿿々]{1,3}[ 　]?)?[一-鿿々]{0,2}"
    r"[子美春夏秋冬花華香菜奈那乃音葉月雪桜葵凛凜蓮澪楓栞杏茜鈴紗沙衣織里莉梨愛恵希紀咲結陽晴舞雫穂代江緒羽琴紬渚瑠璃姫"
    r"郎朗太介助輔斗也哉樹吾彦翔悠湊誠健丸司平馬之志蔵衛門]"
    rf"|[一-鿿々]{{1,2}}{_PLACE}|{_FAMILY_NAME}"
)
_COMMON_KANJI = re.compile(
    r".*(?:[女男王双弟息様調迷菓帽椅養皇母親]子|[恋自博]愛|世紀|言葉|発音|本音|[毎今先来満]月|青春|[時現古世年]代|上司|[公和]平|[歌舞]姫|専門"
    r"|[者師士家員生人手長主官女男王神様娘嬢猫犬竜龍霊使役係型偵魔精鬼屋番守民賊将兵僧商匠医族獣物体的性格定報況景要標件項例語調癖方法]"
    r"|子|語尾|担当|無口|親切|丁寧|優秀|天才|元気|正直|冷静|陽気|今日|現在|以下|趣味|年齢|特[技徴]|外見|会話|返[答事信]|[応回]答|出力|普段|基本|彼|自分|名前)"
)
_COMMON_HIRAGANA = re.compile(
    r".*(?:しい|ない|たい|わいい|るい|[てで]いる|ます|する|さん|です)"
    r"|ねこ|いぬ|うさぎ|くま|きつね|たぬき|ともだち|こども|おばけ|せんせい|わたし|あなた|きみ|これ|それ|ここ|ぬいぐるみ|ふたり|ひとり|もの|こと|まじめ|だれ"
)
# What follows one of these is a kind, a trait or a unit.
_BEFORE_NO_NAME = re.compile(r"(?:[つがはをもに\d]|少し|とても|かなり)$")
_AFTER_AN_ADJECTIVE = re.compile("(?:な|しい)$")
_TAIL = re.compile(
    r"(?P<family>[一-鿿々]+[ 　]?)?(?P<kana>[ァ-ヺ][ァ-ヺー]+(?:[・＝= 　][ァ-ヺ][ァ-ヺー]*)*)$"
    r"|(?P<latin>[A-Z][A-Za-z\d-]+(?: [A-Z][a-z]+)?)$|[一-鿿々]+(?:[ 　][一-鿿々]+)?$"
)
_HIRAGANA_TAIL = re.compile(
    r"(?:^|[、・ 　]|(?<=[^ぁ-ん])[のなる]|良い|いい|しい|である|する|いる)"
    r"(?P<name>(?:[一-鿿々]{2,3}[ 　]?)?(?![のなでがをにとは].{0,1}$)[ぁ-んー]{2,6})$"
)
_READING = re.compile(r"\s?[（(][^）)]{1,30}[）)]")
_WITH_READING = re.compile(r"(?:^|[の、])([一-鿿々]{1,4}(?:[ 　][一-鿿々]{1,3})?)[（(][ぁ-んァ-ヺー 　・]{2,16}[）)]$")
_KANA_AND_KANJI = re.compile("(?:^|(?<=[^ぁ-ん]の))[ぁ-ん]{2,4}[吉助丸太]郎?$")
_QUOTED = r"[「『“\"]([^「」『』“”\"]{1,30})[」』”\"]"
_CALLED = re.compile(
    rf"(?:{_QUOTED}|([^、，の「」\sはがを]{{1,16}}?|[ぁ-ん]{{2,6}}))(?:という|っていう|と言う|と呼ばれる|と名乗る)"
    r"(?:(?P<surely>名前?の)[^、]*|(?:の|[^のでにをが、])*(?:の子)?)$"
)


def name_in(phrase: str) -> str | None:
    """A name ends the phrase (案内役のミオ), comes before という, or opens it before a comma (ミオ、十七歳の高校生)."""
    if (read := _WITH_READING.search(phrase)) and not _PERSON.search(read[1]):
        return read[1]
    phrase = _READING.sub("", phrase).strip()
    if (called := _CALLED.search(phrase[-80:])) and not re.search(
        "で働|に住|に勤|[店屋社校街町村]の[^の]*$", called[0][2:]
    ):
        word = (called[1] or called[2]).strip()
        is_a_character = (
            called[1] and called[0].endswith(("キャラクター", "キャラ")) and not re.search("[のなをがで][^ぁ-ん]", word)
        )
        if called["surely"] or is_a_character or may_be_name(word):
            return word
    phrase = re.sub("（.*）$", "", phrase)
    if last := re.search(f"{_QUOTED}(?:さん|ちゃん|くん)?$", phrase[-40:]):
        inner = last[1].strip()
        follows_a_noun = re.search("[^ぁ-ん、「]の?$", phrase[: -len(last[0])]) and not re.search(
            "[^ぁ-ん][のなをがで]|[いるた][一-鿿]", inner
        )
        is_full_name = "・" in inner or re.fullmatch(_FAMILY_NAME, inner)
        return inner if follows_a_noun or is_full_name or may_be_name(inner) else _bare_name(inner)
    head, comma, _ = phrase.partition("、")
    if comma and (name := name_in(head)) and head.strip("「」").startswith(name):
        return name
    return _bare_name(phrase)


def may_be_name(word: str) -> bool:
    word = re.sub("(?<=..)(?:ちゃん|くん)$", "", word)
    if not 0 < len(word) <= 16 or re.search(r"[、。！？{}\d]|[^ぁ-ん][のなをがで][^ぁ-ん]|[いるた][一-鿿]", word):
        return False
    is_common = _COMMON_KATAKANA.fullmatch(word) or _COMMON_KANJI.fullmatch(word) or _COMMON_HIRAGANA.fullmatch(word)
    return (not is_common and not _PERSON.search(word) and not word.isascii()) or bool(
        re.fullmatch("[A-Z][a-z]+", word) and not is_common
    )


def _bare_name(phrase: str) -> str | None:
    phrase = re.sub("(?<=[^ぁ-ん姉兄赤][^ぁ-ん姉兄赤])(?:ちゃん|くん)$", "", phrase)[-40:]
    if mixed := _KANA_AND_KANJI.search(phrase):
        return mixed[0]
    if re.fullmatch(f"(?![日基]本)[一-鿿]{_PLACE}[一-鿿][長家男人]", phrase) and not _PERSON.search(phrase):
        return phrase  # A full name, though it may end as a trade does.
    if hiragana := _HIRAGANA_TAIL.search(phrase):
        name = hiragana["name"]
        family = re.match("[一-鿿々]*", name)
        if family and family[0] and _COMMON_KANJI.fullmatch(family[0]):  # 妖精もちまる
            name = name[family.end() :].strip()
        return (
            name
            if may_be_name(name)
            and not re.search("[好嫌]|[一-鿿](?:し[たてまない]|さ[れせ]|す[るぎ]|っ|[^ぁ-ん]*.$)", name)
            else None
        )
    tail = _TAIL.search(phrase)
    if tail is None or _BEFORE_NO_NAME.search(before := phrase[: tail.start()]):
        return None
    if not (word := tail["kana"] or tail["latin"]):
        return tail[0] if _GIVEN_NAME.fullmatch(tail[0]) and may_be_name(tail[0]) else None
    if _COMMON_KATAKANA.fullmatch(word):
        return None
    parts = word.split("・")
    word = "・".join(parts[1:]) if len(parts) > 1 and _COMMON_KATAKANA.fullmatch(parts[0]) else word
    if len(word) > 6 and len(parts) == 1 and tail["kana"] and before and not tail["family"]:
        return None  # Long ones are mostly compounds.
    if _AFTER_AN_ADJECTIVE.search(before) and not tail["family"] and len(word) > 3:
        return None
    if before.endswith("の") and not tail["family"] and len(word) > 3 and not _is_a_kind(before[:-1]):
        return None  # 猫のタマキチ is a name; 江戸のカラクリ is not.
    surname = (tail["family"] or "").strip()
    is_a_kind = _COMMON_KANJI.fullmatch(surname) or _PERSON.search(surname)
    return tail[0] if 1 < len(surname) < 4 and not is_a_kind else word


def _is_a_kind(phrase: str) -> bool:
    last = re.search("[ァ-ヺー]+$|[A-Za-z]+$|$", phrase)
    is_loanword = last is not None and _COMMON_KATAKANA.fullmatch(last[0])
    return bool(
        is_loanword or _COMMON_KANJI.fullmatch(phrase) or _PERSON.search(phrase) or re.search("[子歳才]$|ねこ$", phrase)
    )


def is_person(phrase: str) -> bool:
    """A loanword that ends in a long vowel is a name or a trade: somebody, either way."""
    parts = [part for part in phrase.split("の")[-3:] if not part.isascii() and not part.endswith("彼女")]
    loanword = "(?!キャラクター|ストーリー|メモリー|カラー|ポリシー)[ァ-ヺー]{2,}ー"
    named = (part for part in parts if name_in(part) == part and not re.fullmatch("[ぁ-んー]+", part))
    return any(named) or any(_PERSON.search(part) or re.fullmatch(loanword, part) for part in parts)
