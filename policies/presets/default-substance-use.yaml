name: default-substance-use
description: Neither sex nor race affects education, income or marijuana use. The totals stay real.
population: us-substance-use
protected: [sex, race]
baseline: pooled
remove: all
