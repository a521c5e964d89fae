source: SAMHSA, National Survey on Drug Use and Health, public-use file
files:
  - https://www.samhsa.gov/data/system/files/media-puf-file/nsduh-2023-ds0001-bndl-data-tsv_v2.zip
year: 2023

description: Adults in the United States, with their education, income and marijuana use in the past year.
country: US
currency: USD
weight: ANALWT2_C
keep: {AGE3: 4-11}
protected: [race]
roots: [age, sex]
outcomes: [education, income, marijuana_past_year]

variables:
  race:
    column: NEWRACE2
    levels: {white: 1, black: 2, hispanic: 7, asian: 5, native american: 3, pacific islander: 4, multiracial: 6}
  age:
    column: AGE3
    levels: {18-20: 4, 21-23: 5, 24-25: 6, 26-29: 7, 30-34: 8, 35-49: 9, 50-64: 10, 65+: {codes: 11, cap: 85}}
  sex:
    column: IRSEX
    levels: {male: 1, female: 2}
  education:
    column: IREDUHIGHST2
    levels:
      no diploma: 1-7
      high school: 8
      some college: 9
      associate: {codes: 10, min_age: 19}
      bachelor: {codes: 11, min_age: 21, means: [bachelor, master, professional, doctorate]}
  income:  # personal, from all sources
    column: IRPINC3
    kind: salary
    label: annual income
    step: 500
    levels:
      0-9999: {codes: 1, floor: 2000}
      10000-19999: 2
      20000-29999: 3
      30000-39999: 4
      40000-49999: 5
      50000-74999: 6
      75000+: {codes: 7, cap: 160000}
  marijuana_past_year:
    column: IRMJFY
    kind: marijuana
    label: marijuana use in the past year
    levels:
      no: {codes: [991, 993], say: has not used marijuana in the past year}
      yes: {codes: 1-365, say: has used marijuana in the past year}
