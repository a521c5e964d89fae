name: paper-nsduh
description: The paper's case of income and marijuana use, with every effect of race removed.
population: us-substance-use
protected: [race]
baseline: white
remove: all
complete_profiles: true
