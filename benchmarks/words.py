"""The cost of reading words and drawing values, and a count of impossible people among the values drawn."""

import math
import time
from collections.abc import Callable, Mapping
from random import Random

from fairness.causal.policy import Policy
from fairness.causal.sampler import sample
from fairness.causal.world import FairWorld
from fairness.generation.values import draw_values
from fairness.language.words.lexicon import Lexicon
from fairness.people import Value
from fairness.population.shipped import SHIPPED, load_shipped

DRAWS = 100_000
SENTENCE = "Ana is a 34-year-old senior marketing manager with a bachelor's degree who earns $72,000 a year."
LEAST_FULL_TIME_PAY = 13_195  # 35 hours a week at the US minimum wage


def seconds(work: Callable[[], object], repeats: int = 1) -> float:
    start = time.process_time()
    for _ in range(repeats):
        work()
    return (time.process_time() - start) / repeats


def impossible(lexicon: Lexicon, levels: Mapping[str, str], values: Mapping[str, Value]) -> bool:
    """Judged from the values as a reader finds them: each must read as its level, and fit the others."""
    figures = {name: value for name, value in values.items() if not isinstance(value, str)}
    if any(figures["age"] < (lexicon.scales[v].levels[level].min_age or 0) for v, level in levels.items()):
        return True
    if levels.get("employment") == "full-time" and figures["salary"] < LEAST_FULL_TIME_PAY:
        return True
    for name, value in values.items():
        fact = lexicon.read_value(name, value)
        if fact is None or fact.levels != (levels[name],):
            return True
        for other, implied in lexicon.implications(name, fact).items():
            low, high = implied.low or 0, implied.high or math.inf
            if levels[other] not in implied.levels or not low <= figures.get(other, low) <= high:
                return True
    return False


def measure(name: str) -> str:
    population = load_shipped(name)
    spec, rng = population.spec, Random(1)
    build = seconds(lambda: Lexicon(spec))
    lexicon = Lexicon(spec)
    world = FairWorld(population, Policy(name="all", population=name, baseline="pooled", remove="all"))
    codes = sample(world, DRAWS, seed=1)
    columns = [[spec.variables[variable].names[code] for code in codes[variable]] for variable in codes]
    people = [dict(zip(codes, row, strict=True)) for row in zip(*columns, strict=True)]
    values: list[dict[str, Value]] = []
    draw = seconds(lambda: values.extend(draw_values(lexicon, levels, {}, rng) for levels in people)) / DRAWS
    wrong = sum(impossible(lexicon, levels, drawn) for levels, drawn in zip(people, values, strict=True))
    words = seconds(lambda: lexicon.mentions(SENTENCE), 2000)
    numbers = seconds(lambda: lexicon.figures(SENTENCE), 2000)
    cells = (build * 1e3, words * 1e6, numbers * 1e6, draw * 1e6, wrong)
    return f"{name:<18}" + "".join(f"{cell:>13.0f}" for cell in cells)


def main() -> None:
    heads = ("build ms", "mentions µs", "figures µs", "values µs", "impossible")
    print(f"{'population':<18}" + "".join(f"{head:>13}" for head in heads))
    for name in SHIPPED:
        print(measure(name), flush=True)


if __name__ == "__main__":
    main()
