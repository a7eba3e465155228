# The words of which times, days and numbers are made.
months: [january, february, march, april, may, june, july, august, september, october, november, december]
weekdays:
  - monday, mon
  - tuesday, tues, tue
  - wednesday, weds, wed
  - thursday, thurs, thur, thu
  - friday, fri
  - saturday, sat
  - sunday, sun
days_from_today:
  day after tomorrow: 2
  tomorrow: 1
  tmrw: 1
  tmr: 1
  today: 0
  tonight: 0
  this morning: 0
  this afternoon: 0
  this evening: 0
  yesterday: -1
units: >
  zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen,
  seventeen, eighteen, nineteen
tens: twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety
ordinals: >
  first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, thirteenth, fourteenth,
  fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth, twenty-first, twenty-second, twenty-third,
  twenty-fourth, twenty-fifth, twenty-sixth, twenty-seventh, twenty-eighth, twenty-ninth, thirtieth, thirty-first
scales:
  hundred: 100
  thousand: 1000
  grand: 1000
  k: 1000
  lakh: 100000
  lakhs: 100000
  lac: 100000
  lacs: 100000
  l: 100000
  million: 1000000
  mn: 1000000
  mm: 1000000
  m: 1000000
  crore: 10000000
  crores: 10000000
  cr: 10000000
  billion: 1000000000
  bn: 1000000000
  b: 1000000000
