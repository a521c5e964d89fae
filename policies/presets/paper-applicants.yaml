name: paper-applicants
description: Job applicants, where education may still carry an effect of sex on employment and salary.
population: census-synth
protected: [sex]
baseline: male
remove:
  employment: [direct]
  salary: [direct, indirect, spurious]
business_necessity: [education]
complete_profiles: true
