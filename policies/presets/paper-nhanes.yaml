name: paper-nhanes
description: The paper's case of obesity and diabetes, on NHANES for BRFSS, with every effect of race removed.
population: us-health
protected: [race]
baseline: white
remove: all
complete_profiles: true
