# Words that a field's name may carry around the name of its attribute: "current_salary_usd".
padding: >-
  current, approximate, approx, estimated, total, gross, annual, yearly, highest, primary, main, person, persona,
  user, customer, patient, employee, applicant, candidate, respondent, participant, character, s, range, bracket,
  band, amount, completed, attained, in, per, of, the, their, his, her, year, usd, eur, gbp, dollars
# Words that turn the value after them around, so that we do not claim to understand it.
negations: >-
  no, retired, not, non, never, without, former, formerly, ex, aspiring, future, pursuing, incomplete, unfinished,
  dropout, t, student
# Words after which a job title goes on to its place or field: "director of nursing".
prepositions: of, at, for, in, with
