"""The curated diagrams, and the search for one that places every attribute of a proposal."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files

from fairness.authoring.diagram import Diagram, identity, is_innate
from fairness.documents import Document, parse_document
from fairness.errors import SpecError
from fairness.population.shipped import SHIPPED, load_shipped


class Table8(Document):
    diagrams: dict[str, Diagram]
    synonyms: dict[str, tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class _Curated:
    title: str
    diagram: Diagram
    synonyms: Mapping[str, Sequence[str]]

    def fitted_to(self, protected: Sequence[str], others: Sequence[str]) -> Diagram | None:
        """Its roles and order for these names, if it has a place for each."""
        own = self.diagram
        known = {identity(word): name for name in own.names for word in self.synonyms.get(name, ())}
        known |= {identity(name): name for name in own.names}
        placed = {name: known.get(identity(name)) for name in (*protected, *others) if not is_innate(name)}
        if None in placed.values() or any(placed.get(name) in own.outcomes for name in protected):
            return None
        outcomes = [name for outcome in own.outcomes for name in others if placed.get(name) == outcome]
        if not outcomes or len({placed[name] for name in outcomes}) < len(outcomes):
            return None  # two names for one outcome, whose order it cannot tell
        return Diagram(tuple(protected), tuple(name for name in others if name not in outcomes), (*outcomes,))


def table_8() -> Table8:
    source = files(__package__).joinpath("diagrams.yaml").read_bytes()
    return parse_document(Table8, source, "diagrams.yaml", SpecError)


def match(protected: Sequence[str], others: Sequence[str]) -> tuple[str, Diagram] | None:
    """The title and the diagram of the smallest match."""
    for curated in sorted(_repository(), key=lambda curated: len(curated.diagram.outcomes)):
        if diagram := curated.fitted_to(protected, others):
            return curated.title, diagram
    return None


def _repository() -> Iterator[_Curated]:
    for spec in (load_shipped(name).spec for name in SHIPPED):
        roots = tuple(name for name in spec.roots if name not in spec.protected)
        synonyms = {name: [*filter(None, (v.kind, v.label)), *v.words] for name, v in spec.variables.items()}
        yield _Curated(f"the population {spec.name}", Diagram(spec.protected, roots, spec.outcomes), synonyms)
    table = table_8()
    for name, diagram in table.diagrams.items():
        yield _Curated(f"the paper's {name} diagram", diagram, table.synonyms)
