"""How one name is shortened, made fond or respelt. Names are in lower case, with katakana for hiragana."""

import re

HONORIFIC = re.compile("サ[ンマ]|クン|チャ[ンマ]|タン|ッチ|セン|ママ|パパ|オ?[ネニ][エイ]")
ADDRESS_HONORIFIC = "さん|ちゃん|くん|君|様|さま|殿|どの|氏|先輩"  # As it is written in a form of address.
FOND = (  # Each captures the part that is taken from the name.
    re.compile(r"([a-z]{2,8}?)(?:(?<=([^aeiou]))\2)?(?:ie|e?y|i|s|kins)"),
    re.compile(r"([a-z]{2,3})\1"),
    re.compile("([а-я]{3,8}?)(?:[ое]чка|[ое]нька|[ую][шн][ая]|[ую][лс]я|[ую]ха|ик|ек|у?шка|ка|[ая])"),
    re.compile(r"([ァ-ヶ]{2,6}?|[一-鿿]{1,3})(?:\1|ッ?(?:チャ?ン?|クン|サ[ンマ]|タン|[ヒホ]|リン|ニャン|ネエ)|様)"),
    re.compile(r"[小阿老]?([一-鿿]{1,2}?)(?:\1|[儿酱姐哥宝妹]|宝宝|姐姐|哥哥)?"),
)
SHORT_FORMS = {  # For a name, how those of its short forms start that are not simply its first letters.
    full: short
    for entry in str.split(
        "theodore:ted william:bill|liam robert:bob james:jim|jamie michael:mike|mick thomas:tom(?:my)?$ "
        "henry:hank|hal$ edward:[nt]?ed(?:d|$) elizabeth:liz|bet[hst] katherine:kat(?:e|ie|h?y)$|kit "
        "catherine:[ck]at(?:e|ie|h?y)$ margaret:maggie|meg$|peggy richard:[dr]ick nicholas:nick rebecca:bec[ck] "
        "anthony:tony charles:charlie|chuck eleanor:ell[ai]|nell|nora victoria:vick"
        "|tori john:jack joseph:joey?$ dan:daniel$ "
        "алексей:леш|лех|алеш александр:саш|сан[яеь]|шур александра:саш|шур анна:ан[яеью]|нют|нюр "
        "мария:маш|марус|ман[яе] дмитрий:дим|мит[яе] иван:ван[яеью] екатерина:кат[яеью] елена:лен[аоку] "
        "михаил:миш николай:кол[яеь] владимир:вов|волод евгений:жен[яеь] ольга:ол[яе] анастасия:наст[яею] "
        "павел:паш татьяна:тан[яеью] елизавета:лиз дарья:даш софья:сон[яею] григорий:гриш наталья:наташ "
        "виктория:вик"
    )
    for full, short in [entry.split(":", 1)]
}
TITLE = re.compile(  # Beside a name, no given name or family name.
    "mrs?|ms|dr|miss|sir|madame?|lady|lord|master|mistress|old|young|little|big|aunt(?:ie|y)?|uncle|gran(?:ny|dma|dpa)"
    "|mother|father|sister|brother|king|queen|prince(?:ss)?|count(?:ess)?|duke|duchess|baron(?:ess)?|captain|commander"
    "|general|colonel|major|lieutenant|sergeant|admiral|officer|agent|inspector|detective|sheriff|doctor|professor"
    "|nurse|chef|coach|ranger|the|bot|ai|тетя|дядя|баб(?:а|ушка)|дед(?:ушка)?|господин|госпожа|доктор|капитан"
    "|[а-я]+(?:вич|[ьм]ич|[ое]вна|ична)|マタム|レティ|ミス|トクタ|キャフテン|フリンセス|シスタ"
)
FOREIGN_SOUND = re.compile("[ーァィゥェォヴパピプペポ]")
KANJI_BY_FIRST_KANA = {  # The usual readings in names. ガ is under カ, and so on.
    entry[0]: entry[1:]
    for entry in str.split(
        "ア愛藍茜明朝麻綾彩杏葵碧蒼青赤秋浅天有安梓歩晶暁灯亜朱雨 イ伊衣石泉市井今岩一樹 ウ上内宇梅海歌卯 "
        "エ英栄恵絵江 オ大岡小奥織音桜緒 カ香花華佳果夏楓薫霞奏風片加金神川和一 キ希紀貴京菊北木桐清銀霧 "
        "ク久黒九胡 ケ健賢謙圭慶玄源 コ小琴心古浩光幸五 サ桜咲沙紗佐斎坂早皐 シ詩志紫栞雫静白志忍俊純翔信 "
        "ス鈴涼翠菫澄杉 セ誠聖星清瀬 ソ蒼颯宗空 タ大拓達高竹武田太玉 チ千智知 ツ月椿翼鶴紬 テ哲鉄 "
        "ト智知朋友透徳 ナ奈菜七渚凪夏直中成 ニ西 ネ寧 ノ希望信野 ハ花華春遥晴陽葉隼羽初 "
        "ヒ光陽日向雛瞳弘広姫氷 フ風文冬藤福 ホ星穂蛍 マ真舞麻誠正雅松 ミ美澪未水瑞湊緑三宮南翠 ム村紫 "
        "メ恵芽 モ桃萌森百 ヤ八山弥柳 ユ雪優悠祐裕結由夢柚勇 ヨ陽洋吉義夜 ラ蘭 リ凛里理莉梨璃龍竜涼亮 "
        "ル瑠琉 レ玲麗怜礼蓮 ワ若和渡"
    )
}
CHINESE_SOUNDS = re.compile(  # The characters with which Chinese spells foreign names.
    "[阿艾爱安奥巴贝比波布达丹德迪蒂多尔法菲芙弗格哈杰卡凯柯克可拉莱兰蕾雷里丽莉莲琳卢露鲁伦罗洛玛马曼梅米蜜姆娜纳妮尼诺"
    "欧帕佩皮普奇琪乔瑞萨莎塞瑟森丝斯苏索塔泰特提汤托瓦薇维温沃西希夏雅亚伊茵尤泽朱佐]{2,6}"
)
