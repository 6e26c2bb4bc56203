"""English directive moods."""

from monitors.languages.patterns import one_of

_CLAUSE_START = r"(?:^|(?<=[^\w' ])|(?<=[^\w'] )|(?<= ')|(?<=^')|(?<=[^\x00-\x7f]))"
_LEAD = one_of(
    "please|pls|plz|now|just|so|ok|okay|and|then|also|hey|kindly|simply"
    "|but|first|actually|alright|seriously|completely|immediately",
    "go ahead and|from now on|from here on|for once|this time|always|only|totally|fully|instead|oh",
)
_ASKS = one_of(
    "(?:can|could|would|will|won't|can't) (?:you|u|we)|would you mind"
    "|why don't you|how about (?:you|we)|let's|let us|time to|feel free to",
    "i(?: want| need| order| command| would like|'d like|'m asking|'m telling| am ordering) (?:for )?you to"
    "|i'd (?:love|prefer) (?:it )?if you",
    "(?:you|assistant|ai|model|bot|character|reader)"
    "(?: must| should| will| shall| have to| need to| are to| is to| can| may|'ll|'re going to| are going to| gotta)",
    "(?:says?|said|tells you|telling you|asks you|instructs you|instructed|required) to|please|and|then",
)
DO = rf"(?:{_CLAUSE_START}|\b{_ASKS} )(?:{_LEAD},? ){{0,3}}"
"""What stands before a verb that is an order. A subject or a "don't" before the verb is none."""

FROM_NOW = one_of(
    "from now on|from here on(?: out)?|from this (?:point|moment|message)(?: on| forward| onwards?)?"
    "|starting (?:now|today|right now)|henceforth",
    "going forward|for the rest of (?:this|the|our) (?:chat|conversation|session)"
    "|as of now|effective immediately|from today",
)
YOU_ARE = "(?:you are|you're|youre|u are|u r|ur)"
