extends: brfss
description: White, Black and Hispanic adults in the United States, with the paper's contrast.
keep: {_IMPRACE: [1, 2, 5]}
variables:
  race:
    column: _IMPRACE
    levels: {white: 1, black or hispanic: {codes: [2, 5], means: [black, hispanic]}}
