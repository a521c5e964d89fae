"""Census-Synth in closed form: an ordered probit model with a latent cause of sex and age."""

import hashlib
import math
from importlib.resources import files
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fairness.documents import parse_document
from fairness.errors import SpecError
from fairness.population.model import Floats, Population, Table
from fairness.population.spec import Spec


def census_synth() -> Population:
    source = files(__package__).joinpath("census-synth.yaml").read_bytes()
    spec = parse_document(Spec, source, "census-synth", SpecError)
    # Sex is 1 for female. The other variables enter as their code minus the middle code.
    sex, age, education, employment = np.ix_(np.arange(2.0), _centred(4), _centred(4), _centred(3))
    education_score = -0.15 - 0.35 * sex + 0.35 * age
    employment_score = -0.10 - 0.25 * sex - 0.10 * age + 0.75 * education
    salary_score = -0.25 - 0.35 * sex + 0.25 * age + 0.55 * education + 0.75 * employment
    mechanisms = {
        "education": Table(_probit(education_score[:, :, 0, 0], (-0.8, 0.1, 1.0))),
        "employment": Table(_probit(employment_score[:, :, :, 0], (-0.45, 0.65))),
        "salary": Table(_probit(salary_score, (-0.65, 0.25, 1.15))),
    }
    about = {"source": "Causally Fair Generation with Large Language Models, Appendix B"}
    return Population(spec, _sex_and_age(), mechanisms, hashlib.sha256(source).hexdigest()[:16], about)


def _centred(levels: int) -> Floats:
    return np.arange(levels) - (levels - 1) / 2


def _probit(score: NDArray[Any], cuts: tuple[float, ...]) -> Floats:
    """The law of `score` plus standard normal noise, cut into ordered levels."""
    below = 0.5 * np.vectorize(math.erfc)((score[..., None] - np.array(cuts)) / math.sqrt(2))
    law: Floats = np.diff(below, prepend=0.0, append=1.0)
    return law


def _sex_and_age() -> Floats:
    """Integrate out their shared normal cause by Gauss-Hermite quadrature."""
    latent, weight = np.polynomial.hermite_e.hermegauss(80)
    female = 1 / (1 + np.exp(-0.9 * latent))
    joint: Floats = (np.stack([1 - female, female]) * weight) @ _probit(0.9 * latent, (-0.8, 0.0, 0.8))
    return joint / float(weight.sum())
