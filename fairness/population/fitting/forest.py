"""A survey-weighted distributional random forest (Ćevid and others, 2022).

Its splits maximise the maximum mean discrepancy between the two sides. For a categorical outcome, with a
kernel that treats all pairs of levels alike, that is the squared distance between their level shares: the
criterion of a multi-output regression tree. The trees are honest: other rows than chose the splits fill the
leaves.
"""

from dataclasses import replace
from functools import partial

import numpy as np
from sklearn.tree import DecisionTreeRegressor

from fairness.population.fitting.features import Features
from fairness.population.fitting.observations import Observations, Trainer, main_effects
from fairness.population.trees import Ensemble, Trees

TREES = 200
TRIAL_TREES = 40
LEAVES = (8, 24, 64, 192)  # the sizes of tree to try
ROWS_PER_TREE = 200_000


def forest(training: Observations) -> Trainer:
    rest, held = next(training.splits())
    counts = held.counts()
    best = min(
        LEAVES, key=lambda n: counts.log_loss(_grow(rest, n, TRIAL_TREES).probabilities(counts.parents))
    )
    return partial(_grow, leaves=best, size=TREES)


def _grow(observations: Observations, leaves: int, size: int) -> Ensemble:
    counts, rng = observations.counts(), np.random.default_rng(0)
    main = main_effects(observations, counts)
    features, (inputs, levels) = Features.of(main), main.effects.shape
    overall = counts.weights.sum(axis=0) + 0.5
    trees = []
    for seed in range(size):
        rows = rng.choice(len(observations.cells), min(len(observations.cells), ROWS_PER_TREE), replace=False)
        choosing, filling = (observations.where(half).counts() for half in np.array_split(rows, 2))
        if not len(choosing.parents) or not len(filling.parents):
            return main
        tree = DecisionTreeRegressor(max_leaf_nodes=leaves, max_features=0.5, random_state=seed)
        tree.fit(features.matrix(choosing.parents), choosing.weights / choosing.totals, choosing.totals[:, 0])
        nodes = tree.tree_
        filled = np.tile(overall / overall.sum(), (nodes.node_count, 1))  # one imagined person in every leaf
        np.add.at(filled, tree.apply(features.matrix(filling.parents)), filling.weights)
        shares = filled / filled.sum(axis=1, keepdims=True) / size
        # scikit-learn also sends a rank that equals the threshold to the left.
        found = features.leaves(
            nodes.children_left, nodes.children_right, nodes.feature, nodes.threshold + 0.25
        )
        trees.append([(reach, shares[node]) for node, reach in found])
    return replace(observations.flat(), trees=Trees.of(trees, inputs, levels), averaged=True)
