"""The words by which apps mark what they add to a prompt, in Japanese, English, Chinese and Russian.

The patterns read text that is NFKC-normalised and in lower case.
"""

import re

_USER = r"(?:ユーザー?|相手|視聴者|リスナー|プレイヤー|お客様?|用户|用戶|⟨user⟩|\buser(?:'s)?|\bplayer(?:'s)?)"
_TOPICS = (
    r"記憶|メモリー?|思い出|要約|あらすじ|サマリー?|これまでの|前回|履歴|会話ログ|過去の(?:会話|やり|発言)|覚えている"
    r"|(?:関連|参考|検索|取得|参照)(?:する|した|された)?(?:情報|知識|設定|結果|資料|文書)|ロア|ワールド(?:情報|インフォ)|コンテキスト"
    r"|(?:現在|今日|本日|最近|最新|直近|直前)の|現在(?:時刻|日時|地)|配信(?:状況|情報)|コメント(?:一覧|欄)|ステータス"
    rf"|{_USER}(?:さん)?[の_ ]?(?:情報|プロフィール|プロファイル|データ|メモ|について|に関する|信息|资料|画像"
    r"|info(?:rmation)?|profile|persona|facts|data|details|notes|preferences|bio)"
    r"|(?:about|on|of) (?:the |this )?(?:user|⟨user⟩)|memor(?:y|ies)|remembered|you remember|summary|recap|so far"
    r"|lore(?:book)?|world.?info|retrieved|relevant|related|search.results?|known.facts|^context$|^status$"
    r"|(?:chat|conversation|message).(?:history|log|context)|(?:previous|past|earlier|last).(?:conversation|chat|session)s?"
    r"|(?:^|\b)(?:current|recent|latest|today's)|记忆|摘要|总结|历史(?:对话|记录)|当前|相关(?:信息|知识)"
    r"|память|воспоминани|краткое содержание|сводка|о пользователе|текущ"
)
ADDED_TOPIC = re.compile(rf"(?<![a-z])(?=[a-z])(?:{_TOPICS})|(?![a-z])(?:{_TOPICS})")
"""In a heading or a label: what follows is the app's addition."""

RULES_TOPIC = re.compile(
    r"ルール|規則|指示|注意|使い方|扱い|方針|要求|规则|rules?\b|instruction|guideline|how to|usage"
)
"""In a heading: it says how to treat such additions, and so is the persona's own."""

LIVE_LABEL = re.compile(
    r"^(?:日[時付]|時[刻間]|時間帯|曜日|天[気候]|気温|季節|気分|機嫌|好感度|親密度|(?:ユーザー?|視聴者|相手)(?:名|の名前|id)?|話し相手"
    r"|.{0,6}(?:視聴者数|同接|同時接続数?|ターン数?|経過時間|配信時間)|时间|日期|天气|好感度|用户名?"
    r"|now|today|date|(?:local |date.?)?time(?:stamp| of day|.?zone)?|(?:week)?day"
    r"|weather|mood|affection|viewers?(?: count)?"
    r"|user(?:.?name|.?id|'s name)?|(?:session|request|chat|conversation).?id|turn|uptime|дата|время|погода)$"
)

LIVE_SENTENCE = re.compile(
    r"^\W*(?:(?:現在|今|いま|ただいま|今日|本日)(?:の(?:時[刻間]帯?|日[時付]|天[気候]|気[温分]|季節|曜日|話題|配信.{0,6}|テーマ))は"
    r"|現在(?:時刻|日時)|(?:現在|今|いま|今日|本日)は?[、,]?\s?(?:⟨time⟩|[春夏秋冬朝昼夜]|夕方|深夜|午[前後]|晴れ|雨|曇り|雪)"
    r"|(?:the )?(?:current|local|today's) (?:local )?(?:date|time|day|weather|mood|topic)"
    r"|today is|the (?:time|date|weather) (?:now )?is"
    r"|(?:right now,? )?it(?: is|'s) (?:now |currently )?(?:⟨time⟩"
    r"|(?:late |early )?(?:morning|afternoon|evening|night))"
    r"|(?:现在|今天)(?:是|的?(?:时间|日期|天气))|当前(?:时间|日期)|сегодня ⟨time⟩|сейчас ⟨time⟩)"
)

LIVE_COUNT = re.compile(
    r"視聴|同接|接続|見てい|好感度|親密度|ターン|回目|日目|経過|ぶり|気温|残り|現在|前回|最後|观众|好感|当前|зрител"
    r"|\b(?:viewers?|watching|online|followers|subscribers|affection|turn|elapsed|since|ago|streak|currently|hp)\b"
)
"""In a sentence: its numbers change by themselves. An age or a limit on length is the persona's."""

FIXED_DATE = re.compile(r"誕生|生まれ|生年|記念日|生日|出生|birth|\bborn\b|anniversary|рожд|родил")

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
DATE = (
    r"\d{4}[-/.]\d\d?[-/.]\d\d?(?:t(?=\d))?|\d\d?[-/.]\d\d?[-/.]\d{4}|(?:(?:\d{4}|令和\d\d?)年\s?)?\d\d?月\s?\d\d?日"
    rf"|\b{_MONTH} \d\d?(?:st|nd|rd|th)?\b(?:,? \d{{4}})?|\b\d\d?(?:st|nd|rd|th)? {_MONTH},? \d{{4}}"
    r"|\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?:z|[+-]\d\d:?\d\d)?(?: ?[ap]\.?m\b)?|\b\d{10}(?:\.\d+|\d{3})?\b"
    r"|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
)
HOUR_OR_DAY = (
    r"(?:午[前後])?\d\d?[時点](?!間)(?:\d\d?分)?(?:\d\d?秒)?|\b\d\d? ?[ap]m\b"
    r"|[月火水木金土日]曜日?|\([月火水木金土日]\)"
    r"|星期[一二三四五六日天]|\b(?:mon|tues|wednes|thurs|fri|satur|sun)day\b"
    r"|\b(?:mon|tue|wed|thu|fri|sat|sun)\b(?=[ ,)])"
)
"""These may be the persona's own, such as a shop's closing day, unless a date or a word for now stands beside them."""
NOW = re.compile(r"現在|今は|いまは|今日|本日|ただいま|现在|今天|\b(?:now|today|currently|current|it is|it's)\b")

USER_NAME = re.compile(
    r"(?:(?:ユーザー?|相手|視聴者|プレイヤー)(?:の名前|名)|話し相手|会話相手|用户的?名字?)\s?[はは:是叫]\s?[「\"]?"
    r"([^\s「」\"、。,.!?()]{1,20}?)(?:[」\"、。,.!(]|さん|です|$)"
    r"|(?i:user(?:'s)?[ _]?name(?: is|:)"
    r"|(?:talking|chatting|speaking) (?:to|with)(?: a user named)?) \"?([A-Z][\w-]{1,20})",
    re.MULTILINE,
)
"""This one reads text with its capitals."""

ORDER = re.compile(
    r"ください|下さい|なさい|こと[。.]?$|ように[。.]?$|ましょう|ない[でよ][。.]?$|[しせっ]て[ね]?[。.!]?$|禁止|厳禁|必ず|絶対|常に|べき|あなた"
    r"|一人称|二人称|口調|語尾|敬語|話し方|性格|口癖|返[答信事]|応答|と呼[ぶび]|振る舞|你|请|必须|不要|\bты\b|\bвы\b|всегда|никогда"
    r"|\b(?:you|your|always|never|must|should|don't|do not|personality|tone)\b"
    r"|^\W*(?:be|use|keep|speak|talk|reply|respond|answer|avoid|stay|act|call|address|refer|end|write|make|add|ask)\b"
)
"""The sentence tells the model what to be or do, which memories and lore seldom do."""

RECALLED = re.compile(
    r"^\W*⟨time⟩|昨日|先週|先日|前回|この前|と(?:言|話し)っ?て(?:い)?た|[をと](?:話|約束)した"
    r"|\b(?:yesterday|last (?:week|time|night)|mentioned|told you|talked about|you remember)\b"
)
ABOUT_THE_USER = re.compile(rf"^\W*(?:the |this |この)?(?:{_USER}|пользовател)")
PLAIN_ORDER = re.compile(
    r"ください|下さい|なさい|こと[。.]?$|と呼|必ず|禁止|あなた|请|你是|^you are\b"
    r"|\b(?:always|never|must|should|call|address|do not|don't|your)\b"
)
"""A sentence about the user, or straight after a block of memories, is the persona's only if it plainly says so."""

APP_TURN = re.compile(
    r"^\W*(?:write (?:your|the) next reply|continue (?:your|the) (?:last|following)|start a new (?:group )?chat"
    r"|interrupted by user|example chat)"
)
