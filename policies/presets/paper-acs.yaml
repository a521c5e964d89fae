name: paper-acs
description: The paper's case of employment and salary, with every effect of sex removed.
population: us-adults
protected: [sex]
baseline: male
remove: all
complete_profiles: true
