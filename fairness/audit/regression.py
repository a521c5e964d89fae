"""The estimator's working model: the law of one categorical variable given others.

A multinomial logit on the main effects gives a first guess. Each combination of the inputs then moves from
that guess towards its own counts, as far as the data supports. So the model is smooth in a small sample, and
tends to the full table in a large one, whatever the interactions.
"""

from collections.abc import Sequence

import numpy as np
from scipy import optimize, sparse, special

from fairness.audit.rows import cells, total
from fairness.population.model import Codes, Floats

_RIDGE = 2.0  # the precision of a normal prior on each coefficient
_PRIOR_SIZES = (2, 8, 32, 128, 512, 4096)  # how many people the first guess may count as
_MAX_CELLS = 30_000  # that the logit is fitted on


class Regression:
    """Made once for a set of rows, and fitted to the weights of each fold in turn."""

    def __init__(self, inputs: Sequence[Codes], levels: int) -> None:
        first, self.cell = cells(inputs)
        columns = [np.zeros(len(first), dtype=int), *(column[first] for column in inputs)]
        starts = np.cumsum([0, *(column.max() + 1 for column in columns)])
        places = (np.stack(columns, axis=1) + starts[:-1]).ravel()
        bounds = np.arange(len(first) + 1) * len(columns)
        self._design = sparse.csr_array((np.ones(len(places)), places, bounds), (len(first), starts[-1]))
        self._levels = levels

    def fit(self, target: Codes, weight: Floats) -> Floats:
        """Each cell's law, learnt from the first `len(target)` rows. A weight of 1 is one person."""
        place = self.cell[: len(target)] * self._levels + target
        counts = total(place, weight, self._design.shape[0] * self._levels).reshape(-1, self._levels)
        guess = special.softmax(self._design @ self._logit(counts), axis=1)
        prior = max(_PRIOR_SIZES, key=lambda size: _evidence(counts, guess, size))
        law: Floats = (counts + prior * guess) / (counts.sum(axis=1, keepdims=True) + prior)
        return law

    def _logit(self, counts: Floats) -> Floats:
        seen = np.flatnonzero(counts.any(axis=1))
        if len(seen) > _MAX_CELLS:
            seen = np.random.default_rng(0).choice(seen, _MAX_CELLS, replace=False)
        design, counts = self._design[seen], counts[seen]
        sizes, observed = counts.sum(axis=1), design.T @ counts
        ridge = np.full((design.shape[1], 1), _RIDGE)
        ridge[0] /= 100  # the intercepts are all but free
        scale = (observed + ridge) ** -0.5  # evens out the curvature, so that few steps are needed

        def loss(flat: Floats) -> tuple[float, Floats]:
            beta = flat.reshape(scale.shape) * scale
            odds = np.exp(np.clip(design @ beta, -300, 300))
            norm = odds @ np.ones(self._levels)
            value = sizes @ np.log(norm) + ((ridge * beta / 2 - observed) * beta).sum()
            slope = design.T @ (odds * (sizes / norm)[:, None]) - observed + ridge * beta
            return value, (slope * scale).ravel()

        start = np.zeros(scale.shape)
        start[0] = np.log((observed[0] + 1) / (observed[0] + 1).mean()) / scale[0]
        options = {"maxiter": 60, "gtol": 0.05}
        best = optimize.minimize(loss, start.ravel(), jac=True, method="L-BFGS-B", options=options)
        beta: Floats = best.x.reshape(scale.shape) * scale
        return beta


def _evidence(counts: Floats, guess: Floats, size: float) -> float:
    """The Dirichlet-multinomial log likelihood of the counts, if the guess is worth `size` people."""
    seen, sizes = counts > 0, counts.sum(axis=1)
    prior, sizes = size * guess[seen], sizes[sizes > 0]
    within = special.gammaln(counts[seen] + prior) - special.gammaln(prior)
    return float(within.sum() - (special.gammaln(sizes + size) - special.gammaln(size)).sum())
