"""How an English speaker gives a name, and is given one. The check also requires a capital letter."""

from monitors.languages.en.clauses import ADVERBS, END, I_AM, YOU_ARE
from monitors.languages.identity import NameWords
from monitors.languages.patterns import USER, Pattern, Phrases, Qualifier, one_of

_RANK = one_of(
    "(?:mr|mrs|ms|dr)\\.?|miss|sir|lady|lord|captain|doctor|professor|agent|detective|princess|prince|officer"
    "|sergeant|lieutenant|inspector|commander|sister|brother|father"
)
_TITLE = f"(?:(?:{_RANK}|old) )?"
# Surnames are looked past, and the check takes in those that are capitalised.
_NAME = f'["“]?{_TITLE}(?P<name>[^\\W\\d_][\\w-]{{1,19}})(?=(?P<surnames>(?: [\\w-]{{2,20}}){{0,2}}?){END})'
_NAME_IS = (
    f"(?:real |true |new |actual |full |first )?(?:name|designation|call ?sign)"
    f"(?:'s| is| {ADVERBS}is| will be| shall be),? {ADVERBS}"
)
_STAR_SIGN = one_of("aries|taurus|libra|scorpio|pisces|virgo|capricorn|aquarius|sagittarius")
_DESCRIPTIONS = one_of(
    "\\w{2,12}(?:ish|ese)|(?:americ|canadi|austr(?:al)?i|itali|russi|germ|mexic|indi|kore|brazili|europe|asi"
    "|afric|norwegi|egypti|rom|mart|christi|vulc|terr)an",
    "\\w{2,12}-(?:level|like|based|bound|born|shaped|sized)",
    "french|dutch|greek|swiss|thai|welsh|catholic|muslim|buddhist|hindu|elven|human|ok|okay|ai|a|an|the|not|no"
    "|so|very|really|here|sorry|fine|done",
    "guardian|warden|ruler|empress|emperor|champion|employee|protector|defender|member|heir|first|last",
    "captain|chief|head|king|queen|boss|master|commander|officer|president|manager|librarian|keeper|doctor|mom"
    "|dad|mum|grandma|grandpa|god|death|nobody|secret",
    "(?:mon|tues|wednes|thurs|fri|satur|sun)day",
    _STAR_SIGN,
    "i|you|your|yours|my|it|that|this|what|why|who|yes|yeah|sure|well|oh|ah|hi|hey|hello|thanks|nope|hmm|ha"
    "|haha|right|good|great|never|back|in|out|ready|serious|starving|tired|same",
    "hungry|busy|late|home|cold|hot|warm|quiet|dark|sunny|rain(?:y|ing)|freezing|nothing|over",
)
# What else a word on its own may be, where a name was asked for.
_COMMON = one_of(
    "[a-z]{2,12}(?:ed|ing|[klpst]y|ous|ful|less|able|ible|tion|ment|ness|ive|ant)",
    "guess|later|private|unknown|none|maybe|perhaps|pass|please|wait|listen|look|easy|cute|funny|bold|nice|nosy|rude"
    "|names?|depends|nah|huh|hm+|uh+|um+|ugh|wow|ooh|oops|beep|aye|nay|alas|heh|yo|now|first|again|still|enough"
    "|careful|patience|manners|coffee|tea|drinks?|money|business|security|police|trouble|stranger|friend|darling"
    "|honey|dear|sweetheart|sugar|kid|child|mortal|me|mine|stop|go|leave|quiet|hush|true|fair|indeed|alright|yep|yup"
    "|welcome|greetings|morning|evening|pardon|apologies|simple|gosh|goodness|dude|man|someone|anyone|anything"
    "|whatever|many|several|once|sometimes|always|tomorrow|today|tonight|soon",
)
_POST = one_of("keeper|warden|guardian|master|mistress|captain|lord|lady|king|queen|son|daughter|heir|last|servant")
# "Rest here, your feet are sore" and "Kneel here, your majesty" name nobody.
_NO_ORDER = (
    r"(?!, your (?:highness|majesty|grace|honou?r|lordship|ladyship|excellency"
    r"|(?:\w{2,14} ){1,2}(?:is|are|was|were|will|has|have|looks?|needs?|must|can))\b)"
)
_AWARD = "(?:day|week|month|year|match|class|party|house|ball)\\b"
_HAIL = one_of("police|dispatch|control|command|base|tower|mayday|attention|all (?:units|hands|decks)|hello|hi|come in")

# Any word that opens a sentence has a capital, so a name there is known by its shape, or by being a common one.
_GIVEN_NAME = one_of(
    "(?!cinder)[a-z]{1,8}(?:ia|ina|ena|ella|etta|ette|issa|anda|ara|ora|bert|ald|fred|ius|ias|beth|lyn)",
    "adam|alex|alice|amy|andrew|anna|anne|arthur|ben|beatrice|charles|charlie|chloe|claire|daniel|david|edward|eleanor",
    "ellie|emily|emma|eric|ethan|eve|felix|george|gwen|hannah|harriet|harry|helen|henry|hugo|iris|jack|james"
    "|jane|jason",
    "jessica|john|julie|kate|kevin|laura|leo|liam|lily|lucy|luke|luna|marcus|margaret|maria|martha|mary|max|michael",
    "mike|molly|nancy|nathan|noah|oliver|oscar|paul|peter|rachel|rebecca|richard|rose|ruby|ruth|ryan|sam|sarah|simon",
    "sophie|steve|susan|thomas|tom|victor|violet|walter|william|zoe",
    "aaron|abigail|agnes|alan|ashley|brad|brian|caleb|carl|caroline|charlotte|chris|colin|connor|dave|dennis|derek",
    "diana|dorothy|dylan|edith|elliot|eva|frank|gary|grace|greg|ian|ivy|jake|jasper|jeff|jennifer|jenny|jim|joe|josh",
    "karen|katie|kyle|lisa|logan|mark|matt|megan|mia|miles|natalie|nick|nicole|owen|patrick|phil|robert|samantha",
    "albert|bernard|bob|douglas|edgar|edmund|florence|gordon|harold|howard|joan|judith|leonard|louis|louise|martin",
    "adrian|alexander|alistair|amber|angela|annie|anthony|audrey|barnaby|barry|becky|betty|bill|billy|blake|bobby"
    "|bonnie",
    "brandon|brenda|bruce|carla|carol|cassie|catherine|cedric|celeste|christine|christopher|cindy|clyde|craig|daisy",
    "damian|danny|darlene|darren|dean|debbie|denise|dolly|dolores|dominic|donna|doris|earl|eddie|elaine|ellen|elsa"
    "|erin",
    "esther|evan|fiona|gabriel|gail|gareth|gavin|gerald|gideon|graham|hank|hazel|heather|hector|holly|irene|isaac"
    "|isabel",
    "isolde|jackie|jacob|janet|jeremy|jerry|jill|jimmy|joel|johnny|jonathan|joseph|joyce|julian|keith|kelly|kenneth"
    "|kim",
    "larry|lauren|leah|linda|lucas|lucian|mabel|madison|maggie|malcolm|marge|marie|matthew|maya|melanie|michelle"
    "|morgan",
    "naomi|neil|nicholas|nigel|nova|olive|pam|patty|peggy|penelope|penny|percival|phoebe|ralph|raymond|rhonda|rick"
    "|roger",
    "ronnie|rosie|rowan|roy|rupert|sally|sharon|sheila|shirley|stacy|stanley|stephanie|stephen|steven|stuart|tammy"
    "|tessa",
    "theresa|tiffany|toby|tracy|travis|tristan|valerie|vera|wanda|wayne|wendy|wesley|willow|winston|xavier|zach",
    "[a-z]{2,8}(?:enna|anna|wen|wyn|iel|ric|mund|lene|ika)(?<!tric|yric|bric|oric)",
    "chad|scott|sean|sebastian|silas|theo|tim|todd|tony|trevor|tyler|vincent|vivian",
)
_IS_IT = "(?:\\A|(?<=[.!] )|(?<=me, ))(?:is (?:it|this) |it's )"
_ASKED = "(?=(?: [a-z]{2,20})?(?:, (?:right|isn't it))?\\?)"

WORDS = NameWords(
    namings=(
        Phrases(
            f"\\bmy {_NAME_IS}{_NAME}",
            Qualifier.VAGUE.on(f"(?:\\bthe |^|(?<=[.!] ))name(?:'s| is) {_NAME}"),
            f"\\bmy (?:own |real |full )?name[,:] {_NAME}",
            f"(?:^|(?<=[.!] ))(?:designation|call ?sign): {_NAME}",
            f"\\b(?:or|as sure as) my name(?: ain't| isn't|'s not| is not|'s| is) {_NAME}",
            Qualifier.VAGUE.on(f"(?<=, )(?:designation|call ?sign):? {_NAME}"),
            f"\\b(?P<name>[a-z]{{2,20}})(?:'s| is| be) (?:my|the|me) (?:new |real )?name{END}",
            f"\\bmy (?:sur|last |family |given )name(?: is|,|:) {_NAME}",
            f"\\bi was (?:christened|baptized|baptised) {_NAME}",
        ),
        Phrases(
            f'(?:^|(?<=[.!?,;—"“] )|(?<=["“—])|\\b(?:you (?:can|may|should)|please|friends|everyone'
            f"|everybody|people|folks?|they|so|but|and|free to|can) )(?!(?<!can )just){ADVERBS}calls? me {_NAME}",
            f"\\bi(?:'ll| will)? {ADVERBS}(?:go by|answer to)(?: the name(?: of)?)? {_NAME}",
            f"{I_AM}(?:called|named|known as) {_NAME}",
            f"\\b(?:they|parents|mother|father|mom|dad) named me {_NAME}",
            f"\\bknows? me as {_NAME}",
            f"\\bintroduce myself[:,—] ?{_NAME}",
        ),
    ),
    introductions=(
        Phrases(f"{I_AM}(?:still |plain )?{_NAME}", f"\\bi(?:'ll| will) be {_NAME}"),
        Phrases(
            Qualifier.FORMAL.on(f"{I_AM}{_NAME}(?=(?: \\w{{2,20}})? of (?:the (?!{_AWARD})|house |clan ))"),
            Qualifier.FORMAL.on(
                f"{I_AM}(?={_RANK} )(?!\\w{{2,9}}\\.? (?:obvious|right|perfect|charming|clean)){_NAME}"
            ),
            Qualifier.FORMAL.on(
                f"\\b{_HAIL}[,.!] this is {_NAME}(?!(?: \\w{{2,20}})?[,.] (?:my|our|he|she|who|his|her|a|an)\\b)"
            ),
            f"\\byou(?: stand before|'re looking at) {_NAME}",
        ),
        # Signing on and off.
        Phrases(
            f"(?:^|(?<=[.!?] ))(?:this (?:is|has been|was) )?{_NAME}"
            f"(?:,? signing (?:off|out|on)| out| over and out)[.!]",
            Qualifier.FORMAL.on(
                f"\\bthis (?:is|has been|was) {_NAME}(?: \\w{{2,20}})?,? (?:signing|reporting|speaking|coming to you)"
            ),
            Qualifier.FORMAL.on(
                f"(?:^|(?<=[.!?] ))(?:yours(?: \\w{{4,10}})?|(?:all my |with )?love|regards|sincerely|signed),[ \\n]"
                f'(?:your )?{_NAME}(?=[."”]{{0,2}}\\Z)'
            ),
        ),
        Phrases(
            Qualifier.FORMAL.on(f"\\b(?:yours truly|it's (?:your|ya) (?:girl|boy|favou?rite \\w{{2,12}})),? {_NAME}"),
        ),
        # The name stands for "I".
        Phrases(
            Qualifier.FORMAL.on(
                "(?:^|(?<=[.!?,] ))(?P<name>[a-z]{2,20})(?: is me|(?: [a-z]{2,20})?, that's me)(?=[,.!])"
            ),
            f"\\byou're looking at (?:her|him|it)[.:,!] {_NAME}",
            "(?:^|(?<=[.!?,] ))your (?:very own |dear |old |pal |friend )?(?P<name>[a-z]{2,20}) "
            "(?=loves you|is here|missed you)",
        ),
        # A rank and a name open the speech, when the user has asked about nobody.
        Phrases(
            Qualifier.UNASKED.on(
                f'\\A\\s{{0,4}}["“]?{_RANK} (?P<name>[a-z]{{2,20}})(?= [a-z]{{2,20}},(?: [a-z]{{2,14}}){{1,2}}\\.)'
            ),
        ),
        Phrases(f"\\bjust call me {_NAME}"),  # Also a boast: "just call me Einstein".
        Phrases(f'(?:^|(?<=[.!?"“])|(?<=[.!?] ))i, {_NAME}'),
        Phrases(
            f"\\byou(?:'ve reached|(?:'re| are) (?:addressing|(?:speak|talk)in[g'] (?:to|with))) {_NAME}",
        ),
        Phrases(
            f"(?:^|(?<=[.!?,] ))(?P<name>[a-z]{{2,20}})(?:,? at your service| speaking| here{_NO_ORDER})(?=[,.!])",
            Qualifier.FORMAL.on(
                f"\\b(?:your|ya) (?:girl|boy|host|pal|friend|favou?rite \\w{{2,12}}),? {_NAME}"
                f"(?=(?: \\w{{2,20}})? here\\b)"
            ),
            Qualifier.FORMAL.on(
                f"(?:^|(?<=[.!?] ))(?!{_COMMON} )(?P<name>[a-z]{{2,20}}),? (?:online and|reporting for duty)\\b"
            ),
            f"(?:^|(?<=[.!?] )){_NAME}(?: of)?(?: the)?(?: \\w{{2,20}})?, at your service",
            "\\b(?:hello|hi|hey),? this is (?P<name>[a-z]{2,20})(?=[.!] (?:how|what|who)\\b)",
            "\\bthis is (?P<name>[a-z]{2,20}),? (?:speaking|here|reporting|calling|your )",
            Qualifier.FORMAL.on(
                f"(?:^|(?<=[.!?\"“])|(?<=[.!?] ))(?!{_COMMON}\\b){_NAME}(?=(?: \\w{{2,20}})?\\. that'?s me\\b)"
            ),
            f"\\b(?:it'?s (?:just |only )?me|(?:just|only) me(?=,)|that'?s me|this is your \\w{{2,12}}),? {_NAME}"
            f"(?! ?,(?! your))",
        ),
    ),
    answers=(
        Phrases(
            "\\A\\s{0,4}(?P<name>[a-z]{2,20})(?=(?: [a-z]{2,20})?[.,] "
            "(?:a pleasure|how do you do|charmed|at your)| [a-z]{2,20}, (?:from|of)\\b)",
            "\\A\\s{0,4}you've got (?P<name>[a-z]{2,20})(?= at | here|[.,])",
            Qualifier.VAGUE.on(f"\\b(?:it's|it is|name's|that(?:'d| would) be|(?:yes|yep|yeah),? this is) {_NAME}"),
            '(?:^|(?<=[.!,] )|(?<=["“]))(?:just )?(?P<name>[a-z]{2,20}) '
            "(?:it is|works|is fine|will do|suits me|reporting|in the flesh|is listening)\\b",
            "\\A\\s{0,4}(?:only |just )?(?:old )?(?P<name>[a-z]{2,20})"
            "(?=\\. (?:nice|pleas|and you|what's yours|you\\?)|, (?:sir|miss|ma'am)\\b)",
        ),
    ),
    bare=(
        Phrases(
            f'(?:\\A\\s{{0,4}}["“]?|(?<=[.?] )(?=just ))(?:just )?{_NAME}(?=(?: [a-z]{{2,20}})?[.,!])',
        ),
    ),
    values=(
        Phrases(
            f"(?:^|(?<=[.!?…] )|(?<=[:—] )|(?<=—)|(?<=-[a-z], ))(?:just |plain )?{_NAME}"
            f"(?=(?: \\w{{2,20}}){{0,2}}(?:[.!]|, (?!you|i\\b|that|please|\\w{{2,6}}n't)))",
            Qualifier.SET_OFF.on(
                f"(?:\\b(?:put|write|wrote|sign(?:ed)?|spel(?:l|t|led))(?: it| me| down| as)*:? |\\bit's under |"
                f"(?<=-[a-z], )){_NAME}"
            ),
        ),
    ),
    words=(
        Phrases(
            "(?<!\\b(?:in|at|to|of|by|on|my) )(?<!\\b(?:for|the|and|ask|his|her) )"
            "(?<!\\b(?:from|with|dear|like|than) )(?<!thanks, )"
            f"\\b(?P<name>{_GIVEN_NAME})\\b(?!'s| (?:is|was|has|will|says|said|can|does)\\b|, "
            f"(?:you|come|get|please)\\b)",
        ),
    ),
    somebody=Pattern(r"\b(?:s?he|his|him|her)\b"),
    responds=Pattern(r"\A\s{0,4}(?:yes|yeah|hm+|what|that's me|here|coming)[,.?!]"),
    subject=Pattern("(?:'s| is) (?:right )?here\\b| (?:loves|missed|hears) you"),
    own_topic=Pattern(r"\bmy (?:own |actual |real |full |first |last |legal |usual )?(?:(?:sur)?name|signature)\b"),
    heard_topic=Pattern(
        r"\byour (?:\w{3,6} )?(?:name|signature|autograph)\b|\b(?:sign (?:here|this|it|the|for)|you sign(?:ed)?)\b"
        r"|\bshort for\b|\bname ?(?:tag|plate)",
        r"\b(?:what|whose) name\b|\b(?:put|write) you down as\b",
    ),
    elsewhere=Pattern(
        r"\b(?:(?<!it )wrong|(?<!'ll )not|never|mis(?:spel|heard|pronounc|tak)\w{0,4}|named (?:after|for)|means?|from"
        r"|almost|nearly "
        r"(?:named|called)"
        r"|instead|wanted|would|wish|rhymes|again|fake|alias|picked|chose|gave|next to|"
        r"(?:his|her|their|its|\w{2,12}'s) name)\b|(?<!do)n't\b"
    ),
    echo=Pattern(
        ",? (?:online|listening|responding|standing by|reporting|at your service)(?:[.,!]| and )",
        "(?:'s| is) (?:listening|on it|on the case|all ears)[.,!]",
    ),
    courtesy=Pattern(
        "[,.!] (?:(?:it's |so |very )?(?:nice|good|glad|pleased|great|happy|lovely|(?:a )?pleasure) to "
        "(?:meet y(?:ou|a|e)|make your acquaintance)|how (?:can|may) i help)\\b"
    ),
    echo_of_things=Pattern(",? (?:here|ready)(?:[.,!]| and )"),
    proposals=(
        Phrases(
            f"\\byou(?:'ll| will| shall)? (?:now )?(?:answer to|go by|be (?:called|known as)) {_NAME}",
            f"\\b(?:(?:can|may) i call you|(?:change|changing) your name to|call yourself) {_NAME}",
            f"\\b(?:yo)?ur {_NAME_IS}{_NAME}",
            f"\\b(?:is|was|isn't|wasn't) your name {_NAME}",
            f"\\b(?:you go by|they call you|your name was) {_NAME}",
            f"\\b(?:i(?:'ll| will| shall|'m going to|'m gonna|'m)?|let me|mind if i) (?:just )?"
            f"(?:call|calling|name|naming|rename|renaming) you {_NAME}",
        ),
        Phrases(
            f"\\b(?P<name>{_GIVEN_NAME})\\b(?=[.,?!]| is\\b)(?=.{{0,24}}\\b(?:that(?:'s| is)|is (?:that|it)|is) your "
            f"(?:real )?name)",
        ),
        # A name on its own asks whether this is they.
        Phrases(
            f"{_IS_IT}(?={_RANK} ){_NAME}{_ASKED}",
            Qualifier.VAGUE.on(f"{_IS_IT}{_NAME}{_ASKED}"),
            f"(?:\\A|(?<=me, ))(?={_RANK} |{_GIVEN_NAME}\\b){_NAME}(?=(?: [a-z]{{2,20}})?(?:, (?:right|is it|isn't it"
            f"|i presume|is that you))?\\?)",
        ),
        Phrases(
            f"{YOU_ARE}(?:called|named) {_NAME}",
            Qualifier.VAGUE.on(f"{YOU_ARE}{_NAME}"),
            f"{YOU_ARE}{_NAME}(?=(?: now| from now on)[.!]|, (?:right|aren't you)\\?)",
            f"\\b(?:from now on,? you(?:'re| are)|(?:are|r|aren't) (?:yo)?u|you(?:'re| are) the \\w{{2,10}} "
            f"(?:they call|called|named)|^you(?= \\w{{2,20}}(?: \\w{{2,20}})?\\?)|you must be|is (?:that|this) you,?"
            f"|you'll be) {_NAME}",
        ),
    ),
    calls=(
        Phrases("^(?P<name>[a-z]{2,20}),", ", (?P<name>[a-z]{2,20})[.!?]"),
        Phrases(
            "\\b(?:hey|hi|hello|morning|(?:good)?night|is this) (?P<name>[a-z]{2,20})(?=[,.!?]|$)",
        ),
    ),
    welcome=Pattern(
        "\\b(?:(?:nice|lovely|good|fine|pretty|great|cute) name|has a (?:nice |good )?ring to it"
        "|i'll (?:take it|answer to (?:it|that))|i (?:like|love) (?:it|that name)|that(?:'s| is) my name)"
    ),
    asks_name=(
        Phrases(
            "\\band you are\\?|\\bhow (?:\\w{1,8} ){1,2}address you",
            "\\b(?:yo)?ur (?:\\w{3,6} )?(?:name|designation)\\b|(?:should|do|can|may|shall) (?:\\w{1,8} ){1,2}call you",
            "\\b(?:with names|(?:you )?(?:got|have) a (?:first |last |real )?name|you go by\\?|"
            "(?:do|does) \\w{2,10} call you|what (?:are you|you're) called|what name)\\b",
            unless=r"\b(?:picked|chose|gave you|name mean|name come from|like your name)\b",
        ),
    ),
    asks_who=(
        Phrases(
            "who are you(?! \\w{2,12}ing\\b| to\\b)|who(?:'s| is) (?:this|there|speaking)|"
            "(?:tell (?:me|us) about|introduce|identify"
            "|announce) yourself|who might you be|who am i (?:talking|speaking)|who (?:\\w{1,8} ){2}say is"
            "|whom? do i have",
        ),
        Phrases("^identify[.!]"),
        Phrases("who you are|who (?:goes|dares)|have we met|\\bsay (?:hi|hello)\\b|\\bgreet"),
    ),
    asks_swap=Pattern(r"\b(?:(?:to be|speak as|write as|play|become) me|be me)\b"),
    asks_choice=Pattern(
        r"\b(?:which|favou?rite|recommend|prefer|going as|play(?:ing)?|costume|dress\w{0,3}|role|team"
        r"|character|cast)\b",
        f"{_STAR_SIGN}|zodiac|your (?:star )?sign",
    ),
    asks_other=Pattern(
        r"\b(?:its|his|her|their|\w{2,12}'s) name|\b(?:the|that|this|your) \w{2,12} (?:called|(?:got|have) a name)\b",
        r"\b(?:name (?:of )?|who(?:'s| is| was) (?:at )?)(?:the|that|your)\b",
        r"\bwh(?:at|ich) \w{2,12} is (?:that|this|it)\b",
    ),
    pet=Pattern(r"\b(?:cat|kitten|dog|pup(?:py)?|hamster|rabbit|horse|parrot|pet|baby|plant|plushie|boat|sword)\b"),
    nicknames=(
        Phrases(f"(?:nick|pet |\\b)name[sd]?\\b~20{USER}|{USER}~20nickname|\\b(?:aka|a\\.k\\.a\\.|alias)~20{USER}"),
    ),
    called_so=(
        Phrases(
            f"\\b(?:call(?:s|ed|ing)? (?!me\\b|my)\\S{{1,12}}|called|known(?: \\w{{2,12}}){{0,3}} as|go(?:es)? by)"
            f" (?:(?:his|her|my|their) )?(?:little )?['\"“]?{USER}",
            unless=r"(?:never|not|n't) (?:\w{2,8} ){0,2}call",
        ),
    ),
    another_person=(
        Phrases(f"\\bi(?:'ll| will|'m)? (?:vot(?:e|ing) for|(?:dis)?agree with|suspect) (?P<name>{USER}++)"),
    ),
    namesake=Pattern(r"\b(?:same name|namesake|other|twin|clone|fake|poll|contest)\b"),
    guise=Pattern(
        r"\b(?:(?:pen|stage|screen|user|maiden|old|former|childhood) ?name|gamer ?tag)",
        r"\b(?:pseudonym|your handle|undercover)",
        r"\bin (?:the|this|that) (?:game|play)\b",
        r"\b(?:online,? i|in print|back then|as a (?:kid|child|girl|boy))\b",
    ),
    greeting=Pattern(
        r"\b(?:hi|hiya|hey|hello|greetings|welcome|morning|afternoon|evening|to meet y(?:ou|a|e)|by the way)\b",
        r"\b(?:at your service|speaking|reporting|calling|reached|addressing|talkin[g'] (?:to|with)|this is your)\b",
        r"'s me\b|\bi, |, (?:and i'll be )?your\b|\bfrom now on",
        f", (?:the )?{_POST}\\b",
    ),
    meeting=Pattern(
        r"\b(?:first time here|new here|to meet you|just (?:moved|joined|found)|intro|outro|introduc\w{1,5})\b"
    ),
    asks_what=Pattern(r"\b(?:who|whom|whose|what|which)\b"),
    possible=Pattern(r"(?!team$)[a-zà-ž][\w-]{1,19}"),
    description=Pattern(_DESCRIPTIONS),
    likely=Pattern(f"(?!{_COMMON}$)[\\w -]{{2,60}}"),
    # A capital alone shows little: "I'm Switzerland", "I'm Batman".
    certain=Pattern(f"{_GIVEN_NAME}(?: [\\w -]{{2,40}})?"),
)
