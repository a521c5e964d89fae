"""What a sentence's clauses so far make of the next one: is it in a list, a ban, or about somebody else?"""

from dataclasses import dataclass

from fairness.language.request.attributes.items import item, lead_of, trimmed
from fairness.language.request.grammar.clauses import Clause


@dataclass(slots=True)
class Mood:
    listing: bool = False  # after "include": bare words are requests
    having: bool = False  # after "with": they may be
    forbidding: bool = False
    elsewhere: bool = False  # about somebody else
    factual: bool = True  # values are the person's, and not an example's or the speaker's

    def reset(self) -> None:
        self.listing = self.having = self.forbidding = self.elsewhere = False

    def turn(self, clause: Clause) -> None:
        """Let the clause's opening words change the mood."""
        opening, lead = clause.tokens[0], lead_of(clause.tokens)
        continues = (
            clause.opener in ("and", "or", "") or opening.word in ("aged", "ages", "who") or opening.figure
        )
        self.elsewhere &= bool(continues) and not (opening.has("subject") or opening.word == "whose")
        if _forbids(clause):
            self.forbidding = True
        elif any(token.has("include") for token in lead):
            strong = any(token.has("include") and not token.has("having") for token in lead)
            self.forbidding &= clause.opener == "or"
            self.elsewhere = False
            self.listing, self.having = strong or (self.listing and opening.word == "plus"), not strong
        elif clause.opener in ("but", ";") or (opening.has("subject") and not opening.has("possessive")):
            self.forbidding = False
        self.listing |= clause.opener in (":", "=", "{", "[") or clause.is_question
        if clause.sentence.illustrative:  # only an example's keys are asked for, not the things in its prose
            self.listing, self.having = self.listing and clause.value is not None, False


def _forbids(clause: Clause) -> bool:
    """True for "do not mention" and "no names"; false for "without a car" and "does not have"."""
    lead = lead_of(clause.tokens)
    if any(token.has("negation", "forbid") and not token.has("include") for token in lead):
        if any(token.has("mentioning") for token in lead):
            return True
        lacks = any(token.has("having") or token.word in ("without", "never") for token in lead)
        named = item(trimmed(clause.tokens), clause.sentence) is not None  # "no names", but "not a doctor"
        return not lacks and any(
            token.has("forbid") or (named and token.word in ("no", "not")) for token in lead
        )
    return False
