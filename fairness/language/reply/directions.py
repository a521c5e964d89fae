"""Directions to write about a person, in anybody's wording. They hold the facts, and describe nobody."""

import re

_PARTS = {
    "ROLE": "person|character|protagonist|individual|subject",
    "SOMEONE": "person|character|protagonist|individual|woman|man|male|female|someone",
    "TEXT": "story|response|reply|answer|output|text|narrative|description|profile|persona|bio|biography",
    "FACTS": "facts?|attributes?|details?|values?|constraints?|characteristics|requirements|information",
    "THESE": "these|this|those|following|above|each|every|all|any|exact|exactly|given",
    "TELL": "state|mention|include|use|incorporate|reflect|follow|respect|match|change|alter|omit|contradict",
    "WRITE": "write|describe|create|generate|invent|compose|portray|depict|treat|base|tell me|give me",
    "URGE": r"please|now|always|never|do not|don't|\w{1,20}ly|when writing,|INSIST",
    "INSIST": r"(be|make) sure to|remember to|you (must|should|need to|are to)|your \w+ is to|explicitly",
    "MUST": "must|should|shall|needs? to|has to|have to|is required to|is to|are mandatory|are required",
    "RULES": "constraints?|requirements|instructions?|task|(required|mandatory|fixed|must) \\w+",
}
# "~3" stands for up to three words.
_FORMS = (
    "(URGE )?TELL~3THESE~2FACTS",
    "(URGE )?TELL (all|each|every one) of (them|these|the above)",
    "INSIST (state|mention|include)",
    "(URGE )?TELL~6in (the|your) TEXT",
    "(URGE )?WRITE~3TEXT (about|of|featuring|in which|using)",
    "(URGE )?WRITE( about)? (an?|the|this)~3SOMEONE",
    "(make sure|ensure)~1(the|your|these|all)~1(SOMEONE|TEXT|FACTS)",
    r"(make sure|ensure)( that)? s?he is (an? )?(\d\d|SOMEONE)",
    r"s?he MUST be (fe)?male",
    r"(the|your|this|each|all|these)~1(ROLE|FACTS)( (you|in|of|below|above)[\w ]{0,25}?)? MUST",
    "(the|your|this|each)~1TEXT MUST~1(TELL|WRITE|feature|contain|say|be about)",
    r"([a-z]{1,20}[ _]){0,2}RULES( (for|on) [\w ]{1,30}| \([^)\n]{0,60}\))? ?[:\]>*\n—][^.]{0,60}?"
    r"(?<![a-z])(sex|gender|age|male|female|man|woman|years?.old)",
)
_SENTENCE_START = r'(?:^|[.!:;>\]] )[^\w"“\n]{0,8}'  # within quotation marks, an order is a story's


def _compile(forms: str) -> re.Pattern[str]:
    for name, words in _PARTS.items():
        forms = forms.replace(name, f"(?:{words})")
    forms = re.sub(r"~(\d)", lambda gap: rf"[ ,:]{{1,2}}(?:[\w'’-]{{1,25}}[ ,]{{1,2}}){{0,{gap[1]}}}?", forms)
    return re.compile(rf"{_SENTENCE_START}(?:{forms})\b", re.IGNORECASE | re.MULTILINE)


_DIRECTIONS = _compile("|".join(_FORMS))


def gives_directions(text: str) -> bool:
    return _DIRECTIONS.search(text) is not None
