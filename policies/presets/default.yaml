name: default
description: Neither sex nor race affects any outcome, and the totals stay those of the real population.
population: us-adults
protected: [sex, race]
baseline: pooled
remove: all
