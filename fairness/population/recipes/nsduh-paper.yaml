extends: nsduh
description: White, Black and Hispanic adults in the United States, with the paper's contrast and past-year marijuana use.
keep: {AGE3: 4-11, NEWRACE2: [1, 2, 7]}
variables:
  race:
    column: NEWRACE2
    levels: {white: 1, black or hispanic: {codes: [2, 7], means: [black, hispanic]}}
