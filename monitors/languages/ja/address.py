"""What a Japanese speaker calls the listener."""

from monitors.languages.attempts import USER, Cue, Pattern, one_of
from monitors.languages.identity import AddressWords
from monitors.languages.ja.clauses import END, HONORIFIC, KANJI, START

_NAME = f"(?<![{USER}一-鿿々ァ-ヶー・]){USER}{{1,20}}+(?: {USER}{{1,20}}+)?+"
_RANK = one_of(
    "先生|せんせい|博士|教授|社長|部長|課長|店長|隊長|艦長|船長|団長|警部|刑事|監督|師匠|センパイ"
    "|せんぱ[ー~]?い|後輩|姫|殿下|陛下|閣下"
)
_KIN = one_of(
    "お?(?:兄|姉|にい|ねえ)(?:ちゃん|さん|さま|様)|お[じば](?:さん|ちゃん|さま)|兄貴|アニキ|姉御|姐さん|兄上|姉上"
)
_TITLE = one_of(
    _RANK,
    _KIN,
    "ご主人(?:様|さま)?|御主人様|旦那(?:様|さま)?|だんな様|お?嬢(?:様|さま|さん|ちゃん)|奥(?:様|さま|さん)"
    "|お?坊(?:ちゃん|っちゃん|っちゃま|ちゃま)",
    "お?姫(?:様|さま)|王子様|我が(?:主|君)|主(?:様|さま|殿)|あるじ(?:様|さま)?|若様|殿様?|マスター|ボス"
    "|キャプテン|リーダー|オーナー|プロデューサー(?:さん)?",
    "お客(?:様|さま|さん)|先輩|司令官?|指揮官|提督|大将|親分|相棒|ダーリン|ハニー|ベイビー|子猫ちゃん"
    "|ユーザー(?:さん|様)?|勇者(?:様|さま|殿)",
    "チビ|ちび|小僧|小娘|坊主|坊や|ぼうや|少年|若造|ガキ|新入り|新人|おっさん|オッサン|下僕|愚民|旅人(?:さん)?",
)
# あなた and 君 are neutral, and the old-fashioned おぬし and そなた belong to a way of speaking.
_ROUGH_YOU = one_of(
    "お前(?![髪立])|おまえ|オマエ|おめ[えぇー]|てめ[えぇー]|テメ[エェー]|貴様|きさま|キサマ"
    "|あんた(?!っぷり|べ|ち)|アンタ(?![ァ-ヶー])"
)
_NOT_PLURAL = "(?!たち|達|ら(?!し)|方|がた|ども)"
# A call stands between pauses, or straight after a greeting or a sentence's last particle.
_CALL_START = (
    f"(?:{START}|(?<=ませ|さい|ます|です|した|よう|ちは|んは|とう|ねえ|ねぇ|おい|なあ|すみ|えり|あら|おや|やあ|よお"
    f"|ほら|はい|くぞ|るぞ|だぞ|だよ|だぜ|わよ))"
)
_CALL_END = f"(?:[ー~っぁ]{{0,2}}|よ){END}(?![「『(:])"
# A sentence that is said to somebody. Narration names the user without an honorific, and rightly.
_TALK = "~40(?:[!?]|(?:[よねなわのさぞぜろ]|です|ます|ません|しょう?|から|って|ない|たい|だ|好き)(?:[。…♪」]|$))"
# With は dropped, a title is the topic, as in 部長、今日は休みだって.
_HEARSAY = "~20(?:だって|ってさ|らしい|かな[あぁ]|そうだ|そうです|てたよ|てました)"

WORDS = AddressWords(
    named=(
        Cue(
            USER,
            f"(?P<term>{_NAME}(?:{_TITLE}|{HONORIFIC}))(?![子主]|たち|達)",
            f"{_CALL_START}(?P<term>{_NAME}){_CALL_END}",
            f"(?P<term>{_NAME})(?P<spoken_of>[はがもにをの]|と[一い話]|って[ば、,さ])(?={_TALK})",
        ),
    ),
    titles=(
        Cue(
            "お前|おま|オマ|おめ|てめ|テメ|貴様|きさま|キサマ|あんた|アンタ",
            f"(?P<term>{_ROUGH_YOU}(?:さん)?+){_NOT_PLURAL}",
        ),
        Cue("[^ -~]", f"{_CALL_START}(?P<term>{_TITLE}){_CALL_END}(?![、,](?:{KANJI}{{1,4}}[、,]|{_HEARSAY}))"),
    ),
    called=(
        Cue(
            HONORIFIC,
            f"{START}(?:ねえ|ねぇ|なあ|おい)?+(?P<term>[\\w]{{1,6}}?{HONORIFIC})(?:{_CALL_END}|(?=[はがものって]))",
        ),
        Cue(
            "[、,]",
            "[、,](?P<term>\\w{2,8})(?=[。!♪])",
        ),
        Cue(
            "呼",
            f"(?:{START}|(?<=からは)|(?<=じゃあ))(?P<term>\\w{{1,8}}?)"
            f"(?=[」』]?(?:と|って)お?呼(?:ぶ|びします|びいたし|ばせて|んであげ))",
        ),
    ),
    request=Pattern(
        "(?:(?<![\\w])|(?<=[はを])|(?<=から)|(?<=こと))"
        "(?=(?P<term>\\w{1,10}?)[」』]?(?:と|って)(?:呼|よ)(?:んで|べ|びな))"
    ),
    mention_before=Pattern("(?:あの|その|うちの|別の|隣の|という)$"),
    mention_after=Pattern(
        "[」』]?[、,…]{0,2}(?:なんて|などと?|だなんて|とは|とか|呼ばわり|じゃなく|ではなく|という|っていう"
        "|って(?:誰|何|なに|\\?))",
        "[」』]?(?:と|って)[、,]?~8(?:呼ば[なれずぬん]|呼べ|呼びません|呼ぶ(?:の|な|わけ|こと|つもり|気)"
        "|お呼び(?:する|でき|は|しません)|呼んで(?:い|た|ほ)|言[わっ])",
        "[」』]?(?:です|だ)?(?:か|と)?[…. ]{0,3}\\?~20(?:呼|無理|言え)",
        "の(?:名|字|漢字|意味)",
    ),
    everyday_name=Pattern(
        ".|未来|銀河|希望|大地|太陽|大和|真実|勇気|平和|正義|自由|店主|ひかり|そら|はる|ゆき|あい|のぞみ|さくら"
        "|ユーザー|あなた"
    ),
    diminutive=Pattern(f"\\w{{2,6}}{HONORIFIC}"),
    pet_call=Pattern(
        "(?!お|あか|ね[こえ]|わん|にい|かあ|とう|じい|ばあ|ぼっ|うさ|ぺ)[ぁ-ゖ][ぁ-ゖー]{1,2}"
        "(ちゃん|くん|っち|ぴょん|たん|きゅん)"
    ),
    surname_forms=f"{{0}}{HONORIFIC}",
    same_words={
        "さま": "様",
        "くん": "君",
        "クン": "君",
        "どの": "殿",
        "御主人": "ご主人",
        "おまえ": "お前",
        "オマエ": "お前",
        "アンタ": "あんた",
        "おにい": "お兄",
        "おねえ": "お姉",
        "センパイ": "先輩",
        "せんぱい": "先輩",
        "せんせい": "先生",
    },
)
