name: paper-recovery
description: The paper's synthetic census with nothing removed, so its disparities are reproduced.
population: census-synth
protected: [sex]
baseline: male
remove: none
complete_profiles: true
