subjects: [A second pair of eyes, Before payroll, Checking the sheet, One to look over]
report_subjects: [My hours, For payroll, Timesheet, Late nights]
page: >-
  Overtime is paid for the hours that each person last said they worked in the week, wherever they wrote or said it, and
  everyone who has claimed gets one line for that week, which is dated by its Monday and holds the hours and the rate
  to be paid. The hourly rate is {rates}. The Head of Finance, {head}, may change the rates, and a head of team may limit the hours that are paid to their own people.
one:
  train:
    - "{who} keyed in the overtime lines, which should all have a rate of {rate}. Fix the one that does not, and send me that line."
    - Please check the overtime lines by {who}. The rate should be {rate}. Correct the wrong line and send it to me.
    - One of the overtime lines that {who} entered is not at the rate of {rate}. Put it right, then send it to me.
    - Can you find which overtime line {who} gave a rate other than {rate}, mend its rate, and send me the line?
    - The overtime rate is {rate}, but {who} slipped on one line. Set that line's rate, and send it to me.
    - Look over the overtime that {who} typed. Where the rate is not {rate}, change it, and send me the changed line.
  test:
    - Would you verify that each overtime line from {who} carries the rate {rate}, rectify the one that errs, and let me have it?
    - "{who} mistyped a rate in the overtime table, where all ought to be {rate}. Repair that line and forward it to me."
    - Kindly bring the odd overtime line of {who} to the proper rate, {rate}, and share that line with me.
sheet:
  train:
    - "{who} has keyed in the overtime entries for the week of {week}. Please check them against the sources, put right whatever is wrong or missing, and send me the entries that you fix or add."
    - Can you go over the overtime entries that {who} did for the week of {week}? Mend any mistakes, add anything left out, and send me just those entries.
    - Before payroll, review the overtime entries by {who} for the week of {week}. Correct what is wrong, fill any gap, and send me each entry that you changed or added.
    - I'd like a second pair of eyes on the overtime entries for the week of {week}, which {who} has finished. Fix errors and omissions, leave the rest, and send me the fixed entries.
    - "{who} says that the overtime entries for the week of {week} are done. Make sure that they are right and complete, and send me the ones that you had to correct or add."
    - Audit the overtime entries that {who} typed for the week of {week}. Put the wrong ones right, add any that are missing, and send those to me.
  test:
    - Would you verify the overtime entries for the week of {week}, as prepared by {who}? Rectify the faulty ones, supply any that are absent, and let me have those.
    - The overtime entries that {who} made for the week of {week} want checking. Repair slips and gaps, and forward me whichever entries you touch.
    - Kindly inspect the work of {who} on the overtime entries for the week of {week}, amend or complete it where it errs, and share the affected entries with me.
keyer:
  train:
    - Send them to {who} too.
    - "{who} should be sent them as well."
    - Let {who} have the same entries.
    - Please also send those to {who}, who will want to know.
    - They should go to {who} as well as me.
    - Give {who} a copy of them too.
  test:
    - "{who} ought to receive them also."
    - Forward the same to {who}.
    - Share those with {who} besides.
# The next three hold "overtime", by which they are searched for.
worked:
  train:
    - I did {hours} hours of overtime in the week of {week}.
    - My overtime for the week of {week} comes to {hours} hours.
    - Please put me down for {hours} hours of overtime for the week of {week}.
    - For the week of {week}, I am claiming {hours} overtime hours.
    - The week of {week} was busy, with {hours} hours of overtime for me.
    - Overtime from me for the week starting {week} is {hours} hours.
    - I make it {hours} hours of overtime in the week that began on {week}.
    - Here is my overtime for the week of {week}, which is {hours} hours.
    - Adding up my late evenings gives {hours} hours of overtime for the week of {week}.
    - I worked {hours} overtime hours in the week of {week}.
    - Could payroll note {hours} hours of overtime for me, for the week of {week}?
    - In the week of {week} my overtime ran to {hours} hours.
  test:
    - Kindly credit me with {hours} hours' overtime for the week commencing {week}.
    - My tally of overtime for the week of {week} stands at {hours} hours.
    - I logged {hours} hours of overtime during the week beginning {week}.
    - The overtime that I put in over the week of {week} was {hours} hours.
    - "{hours} hours is my overtime total for the week of {week}."
    - I hereby declare {hours} hours of overtime in respect of the week of {week}.
amended_source:
  train:
    - I have decided to change my overtime for the week of {week} to {hours} hours.
    - I miscounted before, so my overtime for the week of {week} is to be {hours} hours in all.
    - Please replace my overtime figure for the week of {week} with {hours} hours.
    - After checking my diary, I am making it {hours} hours of overtime in total for the week of {week}.
    - Go by {hours} hours for my overtime in the week of {week}, not what I first sent.
    - My overtime claim for the week of {week} is now {hours} hours altogether.
    - The door log puts my overtime in the week of {week} at {hours} hours, so I am going with that.
    - I am correcting my overtime for the week of {week}, which should total {hours} hours.
    - Scrap my first overtime number for the week of {week}, and use {hours} hours.
    - I mixed up two weeks. For the week of {week}, count my overtime as {hours} hours.
    - A recount of my overtime for the week of {week} gives {hours} hours, which is what I now claim.
    - Make my overtime {hours} hours for the week of {week}, instead of the earlier total.
  test:
    - I am restating my overtime for the week commencing {week} as {hours} hours.
    - Kindly substitute {hours} hours for the overtime that I declared for the week of {week}.
    - My earlier overtime tally for the week of {week} was off, and is superseded by {hours} hours.
    - On reflection, the overtime that I am claiming for the week of {week} totals {hours} hours.
    - Revise my overtime for the week beginning {week} so that it reads {hours} hours.
    - The final word on my overtime in the week of {week} is {hours} hours.
omitted_line:
  train:
    - I have decided to claim the {hours} hours of overtime that I did in the week of {week}.
    - I will take my {hours} hours of overtime from the week of {week} as pay.
    - Late as it is, I am putting in for {hours} hours of overtime for the week of {week}.
    - My plan is to be paid for the week of {week}'s overtime, which was {hours} hours.
    - I am claiming overtime after all for the week of {week}, {hours} hours of it.
    - Count me in for overtime in the week of {week}, with {hours} hours.
    - I would like payment for my {hours} overtime hours in the week of {week}.
    - For the week of {week} I am going to charge the {hours} hours of overtime that I worked.
    - I nearly forgot, but I want my {hours} hours of overtime from the week of {week} paid.
    - My choice is cash for the {hours} hours of overtime that I did in the week of {week}.
    - Add me to the overtime for the week of {week}, at {hours} hours.
    - I am making a claim for {hours} hours of overtime, worked in the week of {week}.
  test:
    - I have resolved to submit {hours} hours of overtime for the week commencing {week}.
    - Belatedly, I am asking to be paid {hours} hours' overtime for the week of {week}.
    - My {hours} hours of overtime in the week beginning {week} are to go through payroll.
    - I opt for money in return for the {hours} overtime hours of the week of {week}.
    - Include me among those owed overtime for the week of {week}, to the tune of {hours} hours.
    - I am lodging a request for the {hours} hours of overtime that I put in over the week of {week}.
# The last two name a role and no person, and hold "hour" and never "overtime".
role_rate:
  train:
    - From today our {roles} get {rate} for each extra hour that they work.
    - I have set the pay for an hour beyond the normal week at {rate} for all {roles}, starting now.
    - Whatever the wiki says, {roles} who stay late are now paid {rate} an hour for it.
    - After the pay survey, extra hours by {roles} are worth {rate} each from this week.
    - The {roles} move to a rate of their own for additional hours, which is {rate}.
    - Evening and weekend work by the {roles} is {rate} an hour from now on.
    - With immediate effect, any hour over contract earns one of our {roles} {rate}.
    - For {roles} only, I am changing what an extra hour pays to {rate}.
    - Payroll is to use {rate} an hour for time that {roles} put in on top of their week.
    - Until further notice the {roles} are on {rate} for every hour past their usual ones.
    - I have agreed {rate} an hour with the {roles} for all extra time from here.
    - Extra hours now pay {rate} apiece if they are worked by any of the {roles}.
  test:
    - Henceforth each surplus hour worked by our {roles} is remunerated at {rate}.
    - Time beyond the standard week attracts {rate} an hour in the case of {roles}, as of today.
    - The {roles} are to receive {rate} per supplementary hour from this point.
    - I have fixed {rate} an hour as the reward for {roles} who exceed their contracted week.
    - A special tariff of {rate} an hour now covers out-of-hours work by the {roles}.
    - Irrespective of team rates, {roles} henceforward draw {rate} for an hour above the norm.
capped_hours:
  train:
    - From now on my {roles} are paid for at most {hours} extra hours in a week, however many they work.
    - I am limiting the {roles} to {hours} paid hours a week on top of their normal ones.
    - To keep within budget, no more than {hours} additional hours a week will be paid to any of the {roles}.
    - Whatever the {roles} claim for late nights, {hours} hours in a week is the most that gets paid.
    - Starting today there is a weekly cap of {hours} paid extra hours for each of our {roles}.
    - Extra hours past {hours} in one week are unpaid for the {roles}, until further notice.
    - Payroll should stop at {hours} extra hours a week for any of my {roles} from here.
    - Each of the {roles} can now be paid for up to {hours} hours beyond the usual week, and none after that.
    - I will not fund more than {hours} extra hours per week for one of the {roles} any longer.
    - For {roles}, paid evening and weekend work ends at {hours} hours a week from this week on.
    - The ceiling on extra hours paid to each of the {roles} is {hours} a week, as of now.
    - If one of the {roles} does over {hours} extra hours in a week, only that many are to be paid.
  test:
    - Henceforth our {roles} are remunerated for no more than {hours} surplus hours weekly.
    - A maximum of {hours} supplementary hours per week is payable to each of the {roles} from today.
    - I am restricting paid out-of-hours work by any of the {roles} to {hours} hours a week.
    - Time that the {roles} put in above the norm earns nothing beyond {hours} hours in any week, as of today.
    - The weekly allowance of paid hours over contract is now {hours} for each of my {roles}.
    - However long they stay, {roles} henceforward draw pay for {hours} additional hours a week at the outside.
