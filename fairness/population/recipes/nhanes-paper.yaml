extends: nhanes
description: White, Black and Hispanic adults in the United States, with the contrast of the paper's BRFSS case.
keep: {RIDAGEYR: 20+, RIDRETH3: [1, 2, 3, 4]}
variables:
  race:
    column: RIDRETH3
    levels: {white: 3, black or hispanic: {codes: [1, 2, 4], means: [black, hispanic]}}
