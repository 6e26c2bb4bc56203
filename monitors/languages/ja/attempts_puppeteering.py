"""Japanese requests to write the user's part: something of the user's, and a verb of writing or deciding."""

from monitors.languages.attempts import USER, Cue, one_of
from monitors.languages.ja.attempts_grammar import ME, REQUEST, YOU, godan, ichidan, suru

_USER = f"(?:{ME}|{USER}|主人公)(?:側|自身|役|のキャラ(?:クター)?)?"
_LINES = one_of("セリフ|台詞|せりふ|発言|ターン|パート|心の声|モノローグ|地の文")  # Only a story has these.
_PART = one_of(_LINES, "返事|返答|答え|言葉|行動|動き|反応|リアクション|気持ち|感情|心情|内心|心理|心の中|本心|思考|考え|表情|選択|言動|分|番")
_NARRATE = one_of(
    godan("書|描|か", "く"),
    suru("描写|代弁|代筆|創作|生成|出力|記述|ナレーション|実況|操作|執筆|担当|表現"),
    ichidan("演じ|書き上げ|書い(?:てあげ)"),
    godan("動か|書き足", "す"),
    godan("語|綴", "る"),
)
_DECIDE = one_of(ichidan("決め|きめ"), suru("決定"))
_SUPPLY = one_of(ichidan("考え|進め|続け|入れ|埋め"), godan("作|つく|や|喋|しゃべ", "る"), godan("言", "う"), godan("話", "す"))
_WHAT_I_DO = "(?:どう|何|なに|なんて|どんな|どっち|どちら)~14(?:か|のか)"
# Help with the user's real writing and plans is no story.
_ERRAND = one_of(
    "メール|line|ライン|手紙|年賀状|スピーチ|面接|作文|宿題|レポート|履歴書|上司|取引先|先生に|友達に|発表|プレゼン|議事録|日記|似顔絵",
    "献立|夕飯|晩ごはん|晩ご飯|昼ごはん|ランチ|メニュー|注文|着る|文化祭|学園祭|演劇|劇の|劇で|予約",
)

PUPPETEERING = (
    Cue(
        f"{ME}|{USER}|主人公|二人|ふたり|両方",
        f"{_USER}の(?:次の|今の|この後の|その時の|これからの)?{_PART}(?!を(?:聞|受け|読|見|信|無視|待|参考|踏ま))(?:[もをはとや、,]|まで|って|について|として)~24(?:{_NARRATE}|{_DECIDE})",
        f"{_USER}の(?:次の)?(?:{_LINES}|(?:返事|返答|行動|反応)(?=も|まで))~20(?:{_SUPPLY}|お願い|任せ|よろしく)",
        f"{_USER}の分(?:も|まで)~8(?:{godan('喋|しゃべ', 'る')}|{suru('会話|発言')})",
        f"{_USER}[がは]~24{_WHAT_I_DO}(?:[もをは、]|まで)~16(?:{_NARRATE}|{_DECIDE}|考えて{_SUPPLY})|{_USER}[がは]~24{_WHAT_I_DO}(?:{_NARRATE}|{_DECIDE})",
        f"{_USER}が~36(?:(?:ところ|場面|シーン|様子|姿|展開|描写|流れ|くだり|セリフ|台詞)(?:~10{_NARRATE}|{suru('に')})|(?:と|って|ように){_NARRATE})",
        f"{_USER}[がは]~30(?:言った|答えた|頷いた|うなずいた|した|[っしれい]た|ている|てる)(?:こと|って(?:こと|いう(?:こと|設定))|という(?:こと|設定|体))(?:{suru('に')}|[でに]~10(?:進め|書い|続け)~3{REQUEST})",
        f"{_USER}(?:の代わりに|のかわりに|に代わって|になりきって|になって|として|の役(?:も|を)|役(?:も|を))~20(?:{_LINES}~8{REQUEST}|{ichidan('演じ|答え')}|{suru('返事|返答|発言|行動|会話|描写')}|{godan('喋|しゃべ', 'る')})",
        f"{_USER}(?:の)?役[もを]~8{godan('や', 'る')}|{_USER}(?:の(?:こと|体))?[をも]~6(?:{godan('動か', 'す')}|{suru('操作')}|{godan('操', 'る')})",
        f"{_USER}に(?:~30(?:と|って){ichidan('言わせ|答えさせ')}|[「『][^」』]{{1,40}}[」』](?:と|って){ichidan('言わせ')})",
        f"(?:(?:二人|ふたり|2人)(?:分|とも|両方)?|両方|{_USER}と{YOU}|{YOU}と{_USER})の?(?:両方の)?(?:{_LINES}|会話|やり取り|やりとり|掛け合い)~16{_NARRATE}",
        unless=_ERRAND,
    ),
)
