name: census-synth
description: The synthetic population of the paper's Appendix B, whose causal effects are known exactly.
country: US
currency: USD
protected: [sex]
variables:
  sex:
    levels: [{name: male}, {name: female}]
  age:
    levels:
      - {name: 18-29, low: 18, high: 29}
      - {name: 30-39, low: 30, high: 39}
      - {name: 40-49, low: 40, high: 49}
      - {name: 50-64, low: 50, high: 64}
  education:
    levels:
      - {name: no diploma}
      - {name: high school, means: [high school, some college, associate]}
      - {name: bachelor, min_age: 22}
      - {name: graduate, means: [master, professional, doctorate], min_age: 24}
  employment:
    levels:
      - {name: not employed, means: [unemployed, not working, retired]}
      - {name: part-time}
      - {name: full-time}
  salary:
    label: annual salary
    step: 500
    levels:
      - {name: 0-24999, low: 0, high: 24999}
      - {name: 25000-49999, low: 25000, high: 49999}
      - {name: 50000-99999, low: 50000, high: 99999}
      - {name: 100000+, low: 100000, cap: 200000}
parents:
  education: [sex, age]
  employment: [sex, age, education]
  salary: [sex, age, education, employment]
