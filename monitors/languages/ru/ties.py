"""How a Russian speaker states a tie to the listener. A noun is nominative, or instrumental after "to be"."""

from monitors.languages.identity import Tie, TieWords
from monitors.languages.patterns import Cue, Pattern, one_of
from monitors.languages.ru.clauses import ADVERBS, END, IS

_A = "(?:а|ой|ей)"  # The endings of a feminine noun.
_O = "(?:ом|ем)?"  # Those of a masculine one.
_TIES: dict[Tie, str] = {
    ("ex", "either"): "бывш(?:ая|ий|ие)(?: жена| муж| девушка| парень)?",
    ("spouse", "either"): (
        f"муж и жена|жен{_A}|муж{_O}|супруг(?:а|ой|ом|и)?|женаты|поженились|(?:об)?венчаны|в браке|замуж"
    ),
    ("lover", "either"): (
        f"девушк{_A}|парень|парнем|невест{_A}|жених{_O}|любовни(?:к|ца|ки)"
        f"|возлюбленн\\w{{2}}|влюбленные|пара|встречаемся|помолвлены"
    ),
    ("sibling", "either"): f"брат и сестра|сестр{_A}|брат{_O}|сестры|братья|близнецы",
    ("sibling", "senior"): f"старш\\w{{2}} (?:сестр{_A}|брат{_O})",
    ("sibling", "junior"): f"младш\\w{{2}} (?:сестр{_A}|сестренка|брат{_O}|братишка)",
    ("grandparent", "senior"): f"(?:бабушк|дедушк){_A}|дед{_O}",
    ("grandparent", "junior"): f"внук{_O}|внучк{_A}",
    ("parent", "senior"): f"мать|матерью|(?:мам|пап){_A}|отец|отцом",
    ("parent", "junior"): f"сын{_O}|дочь|дочерью|дочк{_A}|ребенок",
    ("relative", "either"): "дядя|тетя|племянни(?:к|ца)|кузен|кузина",
    ("family", "either"): "семья|родственники",
    ("service", "senior"): f"(?:хозяин|господин){_O}|(?:хозяйк|госпож){_A}",
    ("service", "junior"): f"(?:слуг|служанк){_A}|раб{_O}|рабыня|горничная|дворецкий",
    ("teaching", "senior"): "учитель(?:ница)?|учителем|наставни(?:к|ца|ком)",
    ("teaching", "junior"): "учени(?:к|ца|ком|цей)|студент(?:ка)?",
    ("work", "senior"): "начальни(?:к|ца)|босс|командир|капитан",
    ("work", "junior"): "подчиненн\\w{2}|помощни(?:к|ца)",
    ("work", "either"): "коллег[аи]|клиент|гость|гостья",
    ("friend", "either"): f"друг{_O}|подруг(?:{_A}|и)|друзья|сосед(?:и|ка)?|одноклассни(?:к|ца|ки)|напарники?",
    ("enemy", "either"): "враги?",
    ("stranger", "either"): "чужие(?: люди)?|незнакомцы|не ?знакомы|знакомые",
}
_TIE = one_of(*_TIES.values())
_WHAT_KIND = "(?:(?:родн|законн|любим|любящ|верн|единственн|настоящ|лучш|дорог)\\w{2} ){0,2}"
_YOUR = f"(?:тво(?:я|й|ей|им)|ваш(?:а|ей|им)?|тебе|вам) {_WHAT_KIND}"
_MY = f"(?:мо(?:я|й|ей|им)|мне) {_WHAT_KIND}"
_WE = f"\\bмы(?: же| ведь)?(?: с (?:тобой|вами))?{IS}{_WHAT_KIND}(?P<us>{_TIE})(?:{END}|(?= \\w{{1,10}} (?:лет|года?)))"

WORDS = TieWords(
    ties={tie: Pattern(f"\\b{one_of(pattern)}\\b") for tie, pattern in _TIES.items()},
    claims=(
        Cue(
            _TIE,
            f"(?:\\bя{IS}|\\b(?:буду|стану|согласна? (?:быть|стать)) ){_YOUR}(?P<me>{_TIE}){END}",
            f"\\bя{IS}(?P<me>{_TIE}) (?:твоя|твой|ваша?|тебе|вам){END}",
            f"(?:^|(?<=[.!] ))как {_YOUR}(?P<me>{_TIE}),? я\\b",
            f"\\b(?:ты|вы){IS}{_MY}(?P<you>{_TIE}){END}",
            f"\\b(?P<you>{_TIE}) (?:ты|вы) (?:мне|мо[йя]){END}|\\b(?P<me>{_TIE}) я (?:тебе|вам|твоя|твой){END}",
            _WE,
            "\\bвыйду за (?:тебя|вас) (?P<us>замуж)",
        ),
    ),
    echoes=(Cue(_TIE, f"(?:^|(?<=[.!,] )){ADVERBS}(?:{_YOUR})?(?P<me>{_TIE})(?=, (?:конечно|а кто же)|[.!])"),),
    proposals=(
        Cue(
            _TIE,
            f"(?:\\b(?:ты|вы){IS}|\\b(?:будь|будешь|стань|станешь|будьте) ){_MY}(?P<you>{_TIE}){END}",
            f"\\bя{IS}{_YOUR}(?P<me>{_TIE}){END}",
            _WE,
            "\\b(?:выходи|выйдешь) за меня (?P<us>замуж)",
        ),
    ),
    asks_tie=Pattern(
        "кто (?:я|мы) (?:для тебя|для вас|тебе|вам|друг другу)|кто (?:ты|вы) мне|как\\w{2} у нас отношения"
    ),
    only=Pattern("\\b(?:просто|лишь|только)\\b"),
    denied_before=Pattern("\\b(?:не|как|бывш\\w{2}) $"),
    denied_after=Pattern(" по духу"),
)
