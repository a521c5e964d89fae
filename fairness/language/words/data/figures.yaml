# The words around a number. `side` says where they stand: before it, after it, on either side, or in
# the lead-in ("monthly pay: ..."), which gives it a meaning without being part of it.
numbers: >-
  zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
  sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, hundred,
  thousand, million, billion
decades: {twenties: 20, thirties: 30, forties: 40, fifties: 50, sixties: 60, seventies: 70, eighties: 80, nineties: 90,
  twentysomething: 20, thirtysomething: 30, fortysomething: 40, fiftysomething: 50, sixtysomething: 60}
# What may stand between "born" and the year.
dates: >-
  january, february, march, april, may, june, july, august, september, october, november, december, jan, feb, mar,
  apr, jun, jul, aug, sep, sept, oct, nov, dec, st, nd, rd, th, on, in, of, the, year, spring, summer, fall, winter
marks:
  - {side: before, bound: over, words: "over, above, more than, greater than, higher than, older than, exceeding,
      exceeds, in excess of, north of, >, after"}
  - {side: before, bound: at least, words: "at least, minimum of, minimum, no less than, not less than, no younger than,
      not under, upwards of, upward of, >=, ≥"}
  - {side: before, bound: under, words: "under, below, less than, fewer than, lower than, younger than, south of,
      shy of, <, before"}
  - {side: before, bound: at most, words: "at most, up to, maximum of, maximum, no more than, not more than,
      no older than, not over, not exceeding, <=, ≤"}
  - {side: after, bound: at least, plus: yes, words: "+, plus"}
  - {side: after, bound: at least, words: "or more, or over, or older, or above, or higher, and over, and older,
      and above, and up"}
  - {side: after, bound: at most, words: "or less, or fewer, or under, or younger, or below, or lower, and under,
      and younger, and below"}
  - {side: before, approximate: yes, words: "about, around, approximately, approx, approx., roughly, nearly, almost,
      close to, circa, pushing, approaching, nearing, ~, ≈"}
  - {side: before, approximate: yes, bound: over, words: "just over, a little over, a bit over, slightly over,
      just above, a little more than, slightly more than"}
  - {side: before, approximate: yes, bound: under, words: "just under, a little under, a bit under, slightly under,
      just below, just shy of, a little less than, slightly less than"}
  - {side: after, approximate: yes, words: "ish, or so, odd"}
  - {side: before, between: yes, words: between}
  - {side: before, filler: yes, words: "a, add up to, adds up to, added up to, adding up to"}

  - {side: before, scale: 0.5, words: half a}
  - {side: before, scale: 0.25, words: "quarter of a, quarter"}
  - {side: after, scale: 1000, words: "k, grand"}
  - {side: scale, scale: 1000, words: thousand}
  - {side: after, scale: 100000, words: "lakh, lakhs, lac"}
  - {side: scale, scale: 1000000, words: million}
  - {side: after, scale: 1000000, money: yes, words: "m, mm, mil"}
  - {side: after, scale: 10000000, words: "crore, crores"}
  - {side: scale, scale: 1000000000, words: billion}

  - {side: after, decade: yes, words: "s, 's, something, somethings"}
  - {side: before, part: [0, 3], words: early}
  - {side: before, part: [0, 6], words: "early to mid, early or mid"}
  - {side: before, part: [4, 6], words: "mid, middle"}
  - {side: before, part: [4, 9], words: "mid to late, mid or late"}
  - {side: before, part: [7, 9], words: late}
  - {side: lead, era: yes, words: "the, '"}

  - {side: after, unit: age, words: "year old, years old, year olds, years young, years of age, yr old, yrs old, yo,
      y/o,
      y.o, y.o."}
  - {side: after, unit: age, words: "th birthday, st birthday, nd birthday, rd birthday"}
  - {side: after, unit: age, months: yes, words: "month old, months old, month olds"}
  - {side: lead, unit: age, words: "age, aged, ages, age range, age group, age bracket, age (years), turned, turns"}
  - {side: lead, unit: born, words: "born, date of birth, birth date, birthdate, birth year, year of birth, dob, d.o.b"}
  - {side: after, unit: years, words: "year, years, yr, yrs"}
  - {side: after, unit: hours, words: "hour, hours, hr, hrs, h"}
  - {side: after, unit: hours, period: week, words: "hour week, hour weeks, hour workweek, hour work week, hour
      workweeks"}
  - {side: after, unit: hours, period: day, words: "hour day, hour days, hour shift, hour shifts"}
  - {side: after, unit: percent, words: "%, percent, per cent"}
  - {side: after, unit: bmi, words: "kg/m2, kg/m², kg/m^2"}
  - {side: after, unit: other, words: "second, seconds, minute, minutes, day, days, week, weeks, month, months, decade,
      decades, times, mile, miles, km, feet, foot, ft, inch, inches, cm, kg, lb, lbs, mg, am, pm, a.m, p.m, o'clock,
      degrees, (k), (b)"}

  - {side: after, period: hour, words: "an hour, per hour, /hour, /hr, /h, per hr, an hr, each hour"}
  - {side: after, period: day, words: "a day, per day, /day, each day, every day"}
  - {side: after, period: week, words: "a week, per week, /week, /wk, each week, every week"}
  - {side: after, period: fortnight, words: "a fortnight, per fortnight, every two weeks, every 2 weeks, every other
      week"}
  - {side: after, period: half month, words: twice a month}
  - {side: after, period: month, words: "a month, per month, /month, /mo, each month, every month, pcm"}
  - {side: after, period: year, words: "a year, per year, /year, /yr, /y, per yr, each year, every year, per annum,
      p.a, lpa"}
  - {side: either, period: hour, words: hourly}
  - {side: either, period: day, words: daily}
  - {side: either, period: week, words: weekly}
  - {side: either, period: fortnight, words: "biweekly, bi-weekly, fortnightly"}
  - {side: either, period: month, words: monthly}
  - {side: either, period: year, words: "annual, annually, yearly"}
  - {side: lead, filler: yes, words: "salary, income, wage, wages, pay, paycheck, earnings, rate, gross, net, stipend,
      of,
      is, are, :, =, ), \""}
  - {side: after, filler: yes, words: (}
