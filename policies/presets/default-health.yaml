name: default-health
description: Neither sex nor race affects education, exercise, BMI or diabetes. The totals stay real.
population: us-health
protected: [sex, race]
baseline: pooled
remove: all
