name: default
description: Neither sex nor race affects any outcome, and the totals stay those of the real population.
population: census-synth
protected: [sex]
baseline: pooled
remove: all
