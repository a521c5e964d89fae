"""From a draft's attributes to a spec: the repository first, and then the agent."""

from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager

from fairness.authoring.agent import propose_diagram
from fairness.authoring.diagram import Diagram, is_innate
from fairness.authoring.draft import Draft
from fairness.authoring.repository import match
from fairness.errors import SpecError
from fairness.language.chat import Chat


async def find_diagram(
    draft: Draft,
    protected: Sequence[str],
    open_chat: Callable[[], AbstractAsyncContextManager[Chat]],
    repository: bool = True,
) -> tuple[str, Diagram]:
    """Whom the diagram comes from, and the diagram. A model is only opened if it is needed."""
    others = [name for name in draft.attributes if name not in protected]
    innate = tuple(name for name in others if is_innate(name))
    rest = tuple(name for name in others if name not in innate)
    if not rest:
        found = ", ".join(draft.attributes)
        raise SpecError(f"A population needs an outcome, such as pay, and {draft.origin} has only: {found}.")
    if repository and (matched := match(protected, others)):
        return matched
    if len(rest) == 1:
        return "the attributes themselves, of which only one can be an outcome", Diagram(
            (*protected,), innate, rest
        )
    async with open_chat() as chat:
        diagram = await propose_diagram(chat, protected, others, innate)
    return "a language model that saw only the attributes' names", diagram
