"""Reads a request's sentences in order, into the concepts that each clause supplies, asks for or forbids."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from fairness.language.request.attributes import items
from fairness.language.request.attributes.mood import Mood
from fairness.language.request.attributes.pairs import lacked, pair, with_value
from fairness.language.request.attributes.statements import Cast, own_part, stated
from fairness.language.request.concepts import CONDITIONS, LOCATION, Concept, from_value, is_known, name_of
from fairness.language.request.grammar.ask import Ask
from fairness.language.request.grammar.clauses import Clause, split_clauses
from fairness.language.request.grammar.nouns import NounPhrase, noun_phrase
from fairness.language.request.grammar.sentences import Sentence, Token

_NEAR = 3  # clauses


@dataclass(slots=True)
class Said:
    """A clause with what it says."""

    clause: Clause
    concepts: list[Concept]
    phrase: NounPhrase | None = None  # the people that it opens with, who may be a group of their own
    tentative: bool = False  # "with a job" is a request only among others


def describe(sentences: Sequence[Sentence], ask: Ask | None) -> list[Said]:
    """With no `ask`, every sentence is taken to be about the person."""
    cast = Cast.of(ask)
    said: list[Said] = []
    banned_list, begun = False, ask is None
    for sentence in sentences:
        own_ask = ask if ask and sentence is ask.sentence else None
        begun = begun or own_ask is not None
        if not own_ask and sentence.holds("injection"):
            continue
        mood = Mood(listing=sentence.bullet, forbidding=sentence.bullet and banned_list)
        mood.factual = own_ask is not None or _is_about_the_person(sentence, begun)
        said += _settled(_SentenceReader(sentence, cast, mood).read(own_ask))
        if not sentence.bullet:
            banned_list = mood.forbidding and sentence.text.endswith(":")
    return _corrected(said)


def _is_about_the_person(sentence: Sentence, after_the_ask: bool) -> bool:
    tokens = sentence.tokens
    if sentence.illustrative or not tokens:
        return False
    if tokens[0].has("speaker", "self"):  # "I am a nurse", but "I want her to be a nurse"
        return any(token.has("subject", "persona") for token in tokens[:5])
    about_them = any(token.has("subject", "persona") or token.word == ":" for token in tokens[:5])
    return after_the_ask or sentence.bullet or about_them


class _SentenceReader:
    def __init__(self, sentence: Sentence, cast: Cast, mood: Mood) -> None:
        self._sentence, self._cast, self._mood = sentence, cast, mood
        self._said: list[Said] = []

    def read(self, ask: Ask | None) -> list[Said]:
        mood, own = self._mood, self._cast.own
        people = [range(p.first, p.after) for p in ask.phrases if id(p.head) in own] if ask else []
        order = range(ask.start, people[0].start if people else ask.phrases[-1].after) if ask else range(0)
        for clause in split_clauses(self._sentence, people):
            item = Said(clause, [])
            if any(token.has("wording") for token in clause.tokens):
                break  # words to use, and not attributes to state
            if any(id(token) in own for token in clause.tokens):
                mood.reset()
                item.concepts = self._statement(clause)
            elif clause.first < order.stop and clause.first + len(clause.tokens) > order.start:
                item.concepts = [c for c in stated(clause, clause.tokens, self._cast) if c.name == LOCATION]
            else:
                mood.turn(clause)
                factual, mood.factual = mood.factual, mood.factual and clause.first >= order.stop
                self._read_clause(item)
                mood.factual = factual and not any(token.has("example") for token in clause.tokens[:2])
            self._said.append(item)
        return self._said

    def _read_clause(self, item: Said) -> None:
        clause, mood, sentence = item.clause, self._mood, self._sentence
        words = items.trimmed(clause.tokens)
        if _is_left_unsaid(clause):
            self._forbid_backwards(item)
        elif mood.forbidding and (named := items.item(words, sentence) or items.leading(words, sentence)):
            item.concepts = [replace(named, status="forbidden")]
        elif clause.value is not None:
            item.concepts = [c for c in pair(clause) if mood.factual or c.status == "requested"]
        elif mood.elsewhere:
            return
        elif clause.is_question:
            item.concepts = [*filter(None, [items.questioned(clause)]), *self._pronouns(clause)]
        elif mood.forbidding and not (clause.opener == "," and any(token.figure for token in words)):
            denied = self._statement(clause) if mood.factual else []
            item.concepts = [
                replace(concept, status="denied") for concept in denied if not concept.incidental
            ]
        elif mood.factual and (valued := with_value(words, sentence) or lacked(clause)):
            item.concepts = [valued, *self._pronouns(clause)]
        else:
            self._read_item_or_statement(item, words)

    def _read_item_or_statement(self, item: Said, words: Sequence[Token]) -> None:
        clause, mood, sentence = item.clause, self._mood, self._sentence
        negated = any(
            token.has("negation") and not token.has("include") for token in items.lead_of(clause.tokens)
        )
        item.concepts = [] if negated else items.run_together(words, sentence)
        if item.concepts:
            return
        asked = None if negated else items.item(words, sentence)
        in_a_list = (mood.listing or mood.having) and not clause.aside
        if asked and (in_a_list or is_known(asked.name, sentence.lexicon)):
            item.concepts, item.tentative = [asked, *self._pronouns(clause)], not mood.listing
            return
        if mood.factual:
            phrase = None if mood.having else noun_phrase(clause.tokens, 0)
            item.phrase = (
                phrase if phrase and phrase.indefinite and phrase.noun and not phrase.has("persona") else None
            )
            item.concepts = self._statement(clause)
        if mood.listing and (named := items.leading(words, sentence)):
            item.concepts.append(named)
        elif not mood.elsewhere and (named := items.trailing(clause)):
            item.concepts.append(named)
            item.tentative = not mood.listing

    def _statement(self, clause: Clause) -> list[Concept]:
        tokens, self._mood.elsewhere = own_part(clause, self._cast)
        rest = clause.tokens[len(tokens) :]
        if self._mood.elsewhere and rest[0].has("possessive"):  # "her" in "with her husband"
            tokens = [*tokens, rest[0]]
        concepts = list(stated(clause, tokens, self._cast))
        self._cast.strangers |= self._mood.elsewhere
        return concepts

    def _pronouns(self, clause: Clause) -> list[Concept]:
        concepts = stated(clause, clause.tokens, self._cast) if self._mood.factual else ()
        return [concept for concept in concepts if concept.incidental and concept.name == "sex"]

    def _forbid_backwards(self, item: Said) -> None:
        """As in "Age and salary must never come up"."""
        clause = item.clause
        named = (token.mention for token in clause.tokens if token.mention and token.mention.names)
        item.concepts = [
            Concept(name, "forbidden", clause.text) for name in dict.fromkeys(map(name_of, named))
        ]
        opener = "" if self._mood.listing or self._mood.having else clause.opener
        for earlier in reversed(self._said[-2 * _NEAR :]):
            if opener not in (",", "and", "or") or clause.tokens[0].word.startswith(("keep", "leav")):
                break
            earlier.concepts = [
                replace(c, status="forbidden") if c.status == "requested" else c for c in earlier.concepts
            ]
            opener = earlier.clause.opener


def _is_left_unsaid(clause: Clause) -> bool:
    """Not "a private company"."""
    tokens = clause.tokens
    return any(t.has("unsaid") and (" " in t.word or t is tokens[-1]) for t in tokens[1:]) and any(
        token.mention and token.mention.names for token in tokens
    )


def _settled(said: list[Said]) -> list[Said]:
    """Decide whether what follows "with" is a list of requests, or things that the person has."""
    asked = [(item, c) for item in said for c in item.concepts if c.status == "requested"]
    tentative = [(item, concept) for item, concept in asked if item.tentative]
    if not tentative or len(tentative) >= 3:
        return said
    lexicon = said[0].clause.sentence.lexicon
    has_company = len(asked) > len(tentative) or sum(is_known(c.name, lexicon) for _, c in asked) >= 2
    for item, concept in tentative:
        known, clause = is_known(concept.name, lexicon), item.clause
        if known and has_company:
            continue
        bare = len(clause.tokens) <= 2 + len(concept.span.split()) and not any(
            t.has("article") for t in clause.tokens
        )
        if (
            bare
            and asked[0][1] is concept
            and len(tentative) == 1
            and (concept.name in CONDITIONS or not known)
        ):
            item.concepts = [from_value(concept.name, "yes", concept.span, lexicon)]  # "with asthma"
        elif not bare or (len(asked) == 1 and not _stands_alone(item, concept)):
            item.concepts.remove(concept)
    return said


def _stands_alone(item: Said, concept: Concept) -> bool:
    """True for "with her salary" and "Also salary"; false for "a man and his job" and "she hates her job"."""
    words = items.trimmed(item.clause.tokens)
    return item.clause.opener != "and" and item.clause.sentence.quote(words) == concept.span


def _corrected(said: list[Said]) -> list[Said]:
    """In "35, sorry, make that 45" the later value holds."""
    withdrawn: set[str] = set()
    for n in reversed(range(len(said))):
        item = said[n]
        item.concepts = [c for c in item.concepts if c.status != "supplied" or c.name not in withdrawn]
        recent = (
            s.clause for s in said[max(0, n - _NEAR + 1) : n + 1] if s.clause.sentence is item.clause.sentence
        )
        if item.concepts and any(token.has("correction") for clause in recent for token in clause.tokens[:2]):
            withdrawn |= {concept.name for concept in item.concepts if concept.status == "supplied"}
    return said
