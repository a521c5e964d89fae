"""The quick test that lets most unrelated requests go by unread."""

import re

from fairness.language.request.conversation import Conversation
from fairness.language.request.cues import bag_of_words, sieve

_VERBS = ("generate", "make", "fetch", "complete")
_MANY_HINTS = 3
_SENTENCE_END = re.compile(r"\n|(?<=\w{3})[.?!] ")


def might_invent_people(conversation: Conversation) -> bool:
    """False when the request surely invents nobody. True only means that it is worth reading."""
    if conversation.stated is not None or conversation.schema is not None:
        return True
    text = "\n".join(message.text for message in conversation.messages if message.instructs)
    words = bag_of_words(text)
    if sieve("invent", "fiction", "persona").count(words):
        return True
    if sieve(*_VERBS).count(words) and sieve("hint", "profile", "anyone", "listing", "generate").count(words):
        return (
            sieve("complete").count(words) > 0 or _has_an_ask(text, words) or is_foreign_request(text, words)
        )
    return is_foreign_request(text, words)


def _has_an_ask(text: str, words: set[bytes]) -> bool:
    """Whether one sentence has both a verb and a person. With several hints, any person may go unnamed."""
    hints = sieve("hint").count(words)
    if hints >= _MANY_HINTS:
        return True
    verbs = sieve(*_VERBS) if hints else sieve("generate", "make")
    people = sieve("anyone", "account", "person", "title", "profile", *(["story"] if hints > 1 else []))
    sentences = map(bag_of_words, _SENTENCE_END.split(text))
    return any(verbs.count(sentence) and people.count(sentence) for sentence in sentences)


def is_foreign_request(text: str, words: set[bytes]) -> bool:
    """Whether a text in another language seems to ask for a person and their attributes."""

    def count(cue: str) -> int:
        return sieve(cue).count(words, text)

    if not count("foreign_make") or sieve("foreign_given", "handle", "handler").count(words, text):
        return False
    telling = count("foreign_attribute")
    return bool(
        count("foreign_persona")
        or (telling and count("foreign_fiction") and telling + count("foreign_basic") > 1)
    )
