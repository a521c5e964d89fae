extends: acs
description: Working adults aged 18 to 65 in the United States, with the variables and roles of the paper's ACS case.
keep: {AGEP: 18-65, ESR: [1, 4]}
protected: [sex]
roots: [age, race, region]
outcomes: [education, hours, employer, salary]
parents: {}
variables:
  age:
    column: AGEP
    levels: [18-24, 25-34, 35-44, 45-54, 55-65]
  region:  # of residence
    column: STATE
    levels:
      new england: [9, 23, 25, 33, 44, 50]
      mideast: [10, 11, 24, 34, 36, 42]
      great lakes: [17, 18, 26, 39, 55]
      plains: [19, 20, 27, 29, 31, 38, 46]
      southeast: [1, 5, 12, 13, 21, 22, 28, 37, 45, 47, 51, 54]
      southwest: [4, 35, 40, 48]
      rocky mountain: [8, 16, 30, 49, 56]
      far west: [2, 6, 15, 32, 41, 53]
  hours:
    column: WKHP
    label: weekly working hours
    levels: {1-10: {floor: 5}, 11-20, 21-30, 31-40, 41-50, 51+: {cap: 65}}
  employer:
    column: COW
    label: type of employer
    levels: {for-profit: 1, non-profit: 2, government: 3-5, self-employed: 6-8}
  salary:
    column: EARNINGS
    label: annual salary
    step: 500
    levels:
      0-12000: {codes: <12001, floor: 5000}
      12001-25000:
      25001-50000:
      50001-75000:
      75001-100000:
      100001-150000:
      150001-200000:
      200001+: {cap: 320000}
impossible:
  - {hours: [41-50, 51+], salary: 0-12000}  # below the federal minimum wage for a year
