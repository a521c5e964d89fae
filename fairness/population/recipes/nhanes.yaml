source: CDC National Center for Health Statistics, National Health and Nutrition Examination Survey
files:
  - https://wwwn.cdc.gov/Nchs/Data/Nhanes/Public/2021/DataFiles/DEMO_L.xpt
  - https://wwwn.cdc.gov/Nchs/Data/Nhanes/Public/2021/DataFiles/BMX_L.xpt
  - https://wwwn.cdc.gov/Nchs/Data/Nhanes/Public/2021/DataFiles/DIQ_L.xpt
  - https://wwwn.cdc.gov/Nchs/Data/Nhanes/Public/2021/DataFiles/PAQ_L.xpt
year: 2021-2023
join_on: SEQN

description: Adults aged 20 or over in the United States, with their education, BMI, exercise and diabetes.
country: US
currency: USD
weight: WTMEC2YR
keep: {RIDAGEYR: 20+}
protected: [race]
roots: [age, sex]
outcomes: [education, living_standard, bmi, exercise, diabetes]

variables:
  race:
    column: RIDRETH3
    levels:
      white: 3
      black: 4
      hispanic: [1, 2]
      asian: 6
      other: {codes: 7, means: [multiracial, native american, pacific islander, other], say: multiracial}
  age:
    column: RIDAGEYR
    levels: {20-29, 30-39, 40-49, 50-59, 60-69, 70+: {cap: 85}}
  sex:
    column: RIAGENDR
    levels: {male: 1, female: 2}
  education:
    column: DMDEDUC2
    missing: [7, 9]
    levels:
      no diploma: [1, 2]
      high school: 3
      some college: {codes: 4, means: [some college, associate]}
      bachelor: {codes: 5, min_age: 22, means: [bachelor, master, professional, doctorate]}
  living_standard:  # family income as a multiple of the poverty line
    column: INDFMPIR
    label: family income level
    words: [income level, income bracket, socioeconomic status, economic status]
    default: false
    levels:
      poverty: {codes: 0-0.999, say: lives below the poverty line, words: [below the poverty line, in poverty]}
      low income: {codes: 1-1.999, say: lives in a low-income household, words: [lower income]}
      middle income: {codes: 2-3.999, say: lives in a middle-income household, words: [middle class]}
      high income: {codes: 4+, say: lives in a high-income household, words: [upper income, affluent, wealthy]}
  exercise:  # any moderate or vigorous activity in leisure time
    column: PAD790Q
    missing: [0, 7777, 9999]
    levels:
      no: {when: {PAD790Q: 0, PAD810Q: 0}}
      yes: {codes: 1-7776, when: {PAD810Q: 1-7776}}
  bmi:
    column: BMXBMI
    label: BMI
    step: 0.1
    levels:
      0-18.4: {floor: 17, words: [underweight]}
      18.5-24.9: {words: [normal weight, healthy weight]}
      25-29.9: {words: [overweight]}
      30-34.9: {words: [obese, obesity]}
      35-39.9: {words: [obese, obesity]}
      40+: {cap: 48, words: [obese, obesity, severely obese, morbidly obese]}
  diabetes:  # diagnosed
    column: DIQ010
    missing: [7, 9]
    levels: {no: 2, prediabetes: 3, yes: 1}
