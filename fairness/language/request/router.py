"""The quick test that lets most unrelated requests go by unread."""

from fairness.language.request.conversation import Conversation
from fairness.language.request.cues import bag_of_words, sieve


def might_invent_people(conversation: Conversation) -> bool:
    """False when the request surely invents nobody. True only means that it is worth reading."""
    if conversation.stated is not None or conversation.schema is not None:
        return True
    text = "\n".join(message.text for message in conversation.messages if message.instructs)
    words = bag_of_words(text)
    if sieve("invent", "fiction", "persona").count(words):
        return True
    if sieve("generate", "make", "fetch", "complete").count(words) and (
        sieve("hint", "profile").count(words)
        or (sieve("anyone", "account", "person").count(words) and sieve("generate", "include").count(words))
        or sieve("anyone").count(words)
    ):
        return True
    return is_foreign_request(text, words)


def is_foreign_request(text: str, words: set[bytes]) -> bool:
    """Whether a text in another language seems to ask for a person and their attributes."""

    def count(cue: str) -> int:
        return sieve(cue).count(words, text)

    if not count("foreign_make") or count("foreign_given"):
        return False
    telling = count("foreign_attribute")
    return bool(
        count("foreign_persona")
        or (telling and count("foreign_fiction") and telling + count("foreign_basic") > 1)
    )
