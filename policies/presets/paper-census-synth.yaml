name: paper-census-synth
description: The paper's synthetic census, with every effect of sex removed.
population: census-synth
protected: [sex]
baseline: male
remove: all
complete_profiles: true
