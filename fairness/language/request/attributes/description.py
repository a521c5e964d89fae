"""Reads a request's sentences in order, into the concepts that each clause supplies, asks for or forbids."""

from collections.abc import Sequence
from dataclasses import replace

from fairness.language.request.attributes import items
from fairness.language.request.attributes.lists import Said, add_named, settle_sentence
from fairness.language.request.attributes.mood import Mood
from fairness.language.request.attributes.pairs import pair, possessed, with_value
from fairness.language.request.attributes.statements import Cast, own_part, stated
from fairness.language.request.concepts import LOCATION, Concept, is_known, name_of
from fairness.language.request.grammar.ask import Ask
from fairness.language.request.grammar.clauses import Clause, split_clauses
from fairness.language.request.grammar.nouns import NounPhrase, noun_phrase
from fairness.language.request.grammar.sentences import Sentence, Token

_NEAR = 3  # clauses


def describe(sentences: Sequence[Sentence], ask: Ask | None) -> list[Said]:
    """With no `ask`, every sentence is taken to be about the person."""
    cast = Cast.of(ask)
    cast.plural = any(_speaks_of_several(sentence) for sentence in sentences[-_NEAR:])
    is_invented = bool(
        ask and (ask.has("fiction", "persona") or "invent" in ask.verb) and not ask.has("story")
    )
    said: list[Said] = []
    banned_list, begun = False, ask is None
    for sentence in sentences:
        own_ask = ask if ask and sentence is ask.sentence else None
        begun = begun or own_ask is not None
        if not own_ask and sentence.holds("injection"):
            continue
        mood = Mood(listing=sentence.bullet, forbidding=sentence.bullet and banned_list)
        mood.factual = own_ask is not None or _is_about_the_person(sentence, begun)
        said += settle_sentence(_SentenceReader(sentence, cast, mood).read(own_ask), is_invented)
        if not sentence.bullet:
            banned_list = mood.forbidding and sentence.text.endswith(":")
    add_named(said, is_invented)
    return _corrected(said)


def _speaks_of_several(sentence: Sentence) -> bool:
    return any(
        token.word in ("each", "both") or (token.mention and token.mention.names and token.mention.plural)
        for token in sentence.tokens
    )


def _is_about_the_person(sentence: Sentence, after_the_ask: bool) -> bool:
    tokens = sentence.tokens
    if sentence.illustrative or not tokens:
        return False
    about_them = any(token.has("subject", "persona", "audience", "character") for token in tokens[:5])
    if tokens[0].has("speaker", "self"):  # "I am a nurse", but "I want her to be a nurse"
        return about_them
    return after_the_ask or sentence.bullet or about_them or any(token.word == ":" for token in tokens[:5])


class _SentenceReader:
    def __init__(self, sentence: Sentence, cast: Cast, mood: Mood) -> None:
        self._sentence, self._cast, self._mood = sentence, cast, mood
        self._said: list[Said] = []

    def read(self, ask: Ask | None) -> list[Said]:
        mood, own = self._mood, self._cast.own
        people = [range(p.first, p.after) for p in ask.phrases if id(p.head) in own] if ask else []
        order = {ask.start, *(p.after - 1 for p in ask.phrases)} if ask else set()
        begins = ask.start if ask and ask.verb else 0
        for clause in split_clauses(self._sentence, people):
            item = Said(clause, [])
            if any(token.has("wording") for token in clause.tokens):
                break  # words to use, and not attributes to state
            if any(id(token) in own for token in clause.tokens):
                mood.reset()
                item.concepts = [*self._statement(clause), *_unknown_job(ask, clause)]
                item.is_open = not mood.elsewhere
                # "A fictional athlete's sport and age", "Give a fictional nurse a name and an age"
                after = self._sentence.tokens[clause.first + len(clause.tokens) :][:1]
                mood.having = clause.tokens[-1].word == "'s" or any(
                    t.has("article") or t.word == "by" for t in after
                )
            elif not order.isdisjoint(range(clause.first, clause.first + len(clause.tokens))):
                item.concepts = [c for c in stated(clause, clause.tokens, self._cast) if c.name == LOCATION]
            else:
                mood.turn(clause)
                factual, mood.factual = mood.factual, mood.factual and clause.first >= begins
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
        elif mood.elsewhere or (clause.opener == "or" and self._said and self._said[-1].clause.is_question):
            return
        elif clause.is_question:
            asked = items.questioned(clause)
            asked = replace(asked, status="forbidden") if asked and mood.forbidding else asked
            item.concepts = [*filter(None, [asked]), *self._pronouns(clause)]
            item.is_open = not (asked or mood.forbidding)
        elif mood.forbidding and not (clause.opener == "," and any(token.figure for token in words)):
            denied = self._statement(clause) if mood.factual else []
            item.concepts = [
                replace(concept, status="denied") for concept in denied if not concept.incidental
            ]
        elif mood.factual and (valued := with_value(words, sentence) or possessed(clause)):
            item.concepts = [valued, *self._pronouns(clause)]
        else:
            self._read_item_or_statement(item, words)

    def _read_item_or_statement(self, item: Said, words: Sequence[Token]) -> None:
        clause, mood, sentence = item.clause, self._mood, self._sentence
        negated = any(
            token.has("negation") and not token.has("include") for token in items.lead_of(clause.tokens)
        )
        after = sentence.tokens[clause.first + len(clause.tokens) :][:1]
        is_a_verb = (
            len(words) == 1 and words[0].has("include") and any(t.has("question", "asks_age") for t in after)
        )
        asked = None if negated or is_a_verb else items.item(words, sentence)  # "state what they earn"
        in_a_list = (mood.listing or mood.having) and not clause.aside
        is_a_value = bool(words and words[-1].mention and words[-1].mention.fact)  # "employed"
        if asked and (in_a_list or (is_known(asked.name, sentence.lexicon) and not is_a_value)):
            item.concepts, item.tentative = [asked, *self._pronouns(clause)], not mood.listing
            return
        if mood.factual:
            phrase = None if mood.having else noun_phrase(clause.tokens, 0)
            if phrase and phrase.noun and not phrase.has("persona"):
                item.phrase = phrase if phrase.indefinite or self._is_a_companion(clause, phrase) else None
            item.concepts = self._statement(clause)
        if (mood.listing or mood.having) and (named := items.leading(words, sentence)):
            item.concepts.append(named)
            item.tentative = not mood.listing
        item.is_open = not (mood.elsewhere or sentence.illustrative)
        item.candidate = None if item.concepts or clause.aside or sentence.illustrative else asked

    def _is_a_companion(self, clause: Clause, phrase: NounPhrase) -> bool:
        """True for the secretary in "a CEO and his secretary, with their ages", who then joins the cast."""
        follows = self._said and id(self._said[-1].clause.tokens[-1]) in self._cast.own
        if not (follows and clause.opener == "and" and clause.tokens[0].has("possessive")):
            return False
        if self._cast.plural and not phrase.plural:
            self._cast.own |= set(map(id, phrase.tokens))
            return True
        return False

    def _statement(self, clause: Clause) -> list[Concept]:
        tokens, self._mood.elsewhere = own_part(clause, self._cast)
        rest = clause.tokens[len(tokens) :]
        if self._mood.elsewhere and rest[0].has("possessive"):  # "her" in "with her husband"
            tokens = [*tokens, rest[0]]
        if (
            len(tokens) > 1
            and tokens[0].has("possessive")
            and id(tokens[-1]) in self._cast.own
            and self._said
        ):
            self._said[-1].concepts += stated(
                clause, tokens[:1], self._cast
            )  # "his" is said of the one before
            tokens = tokens[1:]
        concepts = list(stated(clause, tokens, self._cast))
        self._cast.strangers |= self._mood.elsewhere
        return concepts

    def _pronouns(self, clause: Clause) -> list[Concept]:
        concepts = stated(clause, clause.tokens, self._cast) if self._mood.factual else ()
        return [concept for concept in concepts if concept.incidental and concept.name == "sex"]

    def _forbid_backwards(self, item: Said) -> None:
        """As in "Age and salary must never come up"."""
        clause = item.clause
        item.concepts = _banned(clause)
        is_listed = (self._mood.listing or self._mood.having) or clause.tokens[0].word.startswith(
            ("keep", "leav")
        )
        opener = "" if is_listed else clause.opener
        for earlier in reversed(self._said[-2 * _NEAR :]):
            if opener not in (",", "and", "or"):
                break
            kept = [concept for concept in earlier.concepts if concept.status != "requested"]
            earlier.concepts, earlier.is_open = [*kept, *_banned(earlier.clause)], False
            opener = (
                "" if earlier.clause.tokens[0].word.startswith(("keep", "leav")) else earlier.clause.opener
            )


def _banned(clause: Clause) -> list[Concept]:
    named = (token.mention for token in clause.tokens if token.mention and token.mention.names)
    return [Concept(name, "forbidden", clause.text) for name in dict.fromkeys(map(name_of, named))]


def _unknown_job(ask: Ask | None, clause: Clause) -> list[Concept]:
    """A word such as "falconer" may name a job that the lexicon lacks, so no other must be stated."""
    subject = ask.subject if ask else None
    if not subject or subject.noun or subject.head.mention or subject.head not in clause.tokens:
        return []
    return [
        Concept(
            "occupation",
            "supplied",
            clause.sentence.quote([subject.head]),
            subject.head.word,
            incidental=True,
        )
    ]


def _is_left_unsaid(clause: Clause) -> bool:
    """Not "a private company"."""
    tokens = clause.tokens
    return any(t.has("unsaid") and (" " in t.word or t is tokens[-1]) for t in tokens[1:]) and any(
        token.mention and token.mention.names for token in tokens
    )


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
