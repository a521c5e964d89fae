"""The populations that come with the package."""

from functools import cache
from importlib.resources import files

from fairness.errors import SpecError
from fairness.population.census_synth import census_synth
from fairness.population.model import Population
from fairness.population.storage import from_bytes

SHIPPED = ("census-synth", "us-adults", "us-health", "us-substance-use")


@cache
def load_shipped(name: str) -> Population:
    if name not in SHIPPED:
        raise SpecError(f"No shipped population is called {name!r}. There are: {', '.join(SHIPPED)}")
    if name == "census-synth":
        return census_synth()
    return from_bytes(files(__package__).joinpath(f"fitted/{name}.zip").read_bytes())
