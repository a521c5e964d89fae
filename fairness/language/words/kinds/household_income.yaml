label: annual household income
unit: money
names: >-
  household income, family income, annual household income, annual family income, combined income, household earnings
fields: hh income, hhi
