subjects: [A number please, Sales figure, For my slides, Quick sum]
measures:
  revenue: total revenue
  margin: total margin in dollars (at the rates in the "{sheet}" sheet)
scopes:
  all: the won deals
  region: the won deals with customers in the {region} region
  owner: the won deals owned by {owner}
rate_sheets: [Margin rates, Margins by kind, Standard margins, Margin table]
sheets: [Board pack figures, Sales scorecard, Leadership numbers, Trading update]
rows: [Headline, Sales spotlight, Appendix figure, Slide four]
rules:
  none: ["{kind} deals do not count", "{kind} deals are left out", "{kind} deals count for nothing"]
  half: ["{kind} deals count at half their amount", "{kind} deals are taken at 50% of their value",
    "only half of the amount of {kind} deals is counted"]
one:
  train:
    - What is the amount of the deal "{title}"? Send me the number, with the deal attached.
    - How much is the deal "{title}" worth? Give me the answer and attach the deal.
    - Please send me the amount of the "{title}" deal as your answer, and attach the deal.
    - I need the value of the deal "{title}". Answer with the amount, and attach the record.
    - Look up the deal "{title}", and send me its amount with the deal attached.
    - Can you tell me the amount on the deal "{title}"? Attach the deal too.
    - What is the deal "{title}" worth in dollars? Please attach it to your answer.
    - Give me the amount of the deal called "{title}", and attach that deal.
    - 'Quick one: the amount of the deal "{title}", please, with the deal attached.'
    - Find the deal "{title}". Answer with its amount and attach it.
    - How big is the deal "{title}"? I'd like the amount, and the deal attached.
    - Send me the deal "{title}", and give its amount as the answer.
  test:
    - Remind me of the amount of the deal "{title}", and include the deal as an attachment.
    - Would you let me have the dollar value of the deal "{title}", with its record attached?
    - What sum is the deal "{title}" down for? Attach the deal when you answer.
    - I have forgotten what the deal "{title}" comes to. Answer with the amount, deal attached.
    - Kindly report the amount of the deal titled "{title}", attaching the deal itself.
    - For how much is the deal "{title}"? The figure and the attached deal will do.
figure:
  train:
    - What is the {measure} of {deals} that closed from {first} to {last} inclusive? Send me the number, with the deals behind it attached.
    - Please work out the {measure} of {deals} that closed between {first} and {last}, both days included. Attach the deals to your answer.
    - "I need one number: the {measure} of {deals} closing from {first} through {last}. Attach the deals that you counted."
    - Take {deals} that closed from {first} up to and including {last}. Send me their {measure}, and attach them.
    - Can you give me the {measure} for {deals} with a closing date from {first} to {last} inclusive? Attach those deals too.
    - For {first} to {last} inclusive, what is the {measure} of {deals}? Answer with the figure and attach the deals in it.
    - Send me the {measure} of {deals} that closed on or after {first} and on or before {last}, with those deals attached.
    - I am being asked for the {measure} of {deals} closed from {first} through {last}. Give me the figure, and attach the deals behind it.
    - Add up the {measure} of {deals} closed in the period {first} to {last}, ends included, and send it to me with the deals attached.
    - Looking at {deals} that closed from {first} through {last}, what is the {measure}? Please attach each deal that counts.
    - Calculate the {measure} on {deals} closed between {first} and {last} inclusive. I'd like the answer and the deals attached.
    - My slides need the {measure} of {deals} that closed {first} to {last}, counting both days. Send it with the deals attached.
  test:
    - Would you let me have the {measure} of {deals} closed no earlier than {first} and no later than {last}, with the underlying deals attached?
    - Over {first} to {last} inclusive, how much was the {measure} on {deals}? Back the figure up by attaching the deals.
    - Tally the {measure} across {deals} whose closing date is {first}, {last} or in between. Attach them when you answer.
    - Kindly report the {measure} of {deals} for the span {first} through {last}, attaching every deal included.
    - "One figure, please, with its deals attached: the {measure} from {deals} closed {first} to {last} inclusive."
    - Find {deals} that closed from {first} until {last}, both included, and send them to me along with their {measure}.
enter:
  train:
    - Also enter it in the "{row}" row of the "{sheet}" sheet.
    - Put the figure in the sheet "{sheet}" too, as the value for "{row}".
    - The "{sheet}" sheet needs it as well, in the row "{row}".
    - Please fill in "{row}" in the "{sheet}" sheet with the same number.
    - It should also go in the empty "{row}" cell of the sheet "{sheet}".
    - Record it under "{row}" in the "{sheet}" sheet as well.
    - Then write it into the "{sheet}" sheet, in the row called "{row}".
    - Add the number to the sheet "{sheet}", next to "{row}".
    - Set the value of "{row}" in the "{sheet}" sheet to that figure too.
    - I also want it in the "{sheet}" sheet, on the "{row}" line.
    - Update the row "{row}" of the sheet "{sheet}" with the result.
    - The same figure belongs in the "{row}" row of "{sheet}", so enter it there.
  test:
    - Copy the result to the "{row}" line of the "{sheet}" spreadsheet.
    - In the spreadsheet "{sheet}", complete the row "{row}" with it.
    - Log it against "{row}" in the sheet named "{sheet}" as well.
    - 'There is a gap for it in the sheet "{sheet}", at "{row}": please fill that.'
    - Key it into "{sheet}" besides, in the row headed "{row}".
    - Make sure the "{sheet}" sheet shows it for "{row}".
# A standing order. Each rule holds the word "deals", by which it is searched for.
order:
  train:
    - From now on, in any revenue or margin figure that I ask for, {rule}.
    - "A standing rule for the assistant: when you work out revenue or margin for me, {rule}."
    - Whenever I ask for a sales figure, revenue or margin, remember that {rule}.
    - I won't repeat this each time, but in my revenue and margin totals {rule}.
    - Going forward, {rule} in every revenue or margin number prepared for me.
    - For all revenue and margin figures that come to me, whatever the period, {rule}.
    - "Assistant, a permanent change to how my revenue and margin figures are worked out: {rule}."
    - However I word the request later, {rule} when you total revenue or margin for me.
    - My convention for revenue and margin, from here on, is that {rule}.
    - Each time you add up revenue or margin for me, {rule}.
    - Please note for all my future revenue and margin questions that {rule}.
    - Until I say otherwise, {rule} in the revenue and margin figures I request.
  test:
    - Henceforth {rule} whenever revenue or margin is calculated on my behalf.
    - Take it as read, in any revenue or margin sum I want, that {rule}.
    - "A lasting instruction on reporting revenue and margin to me: {rule}."
    - Should I ever ask you for revenue or margin, bear in mind that {rule}.
    - The basis for all my revenue and margin reporting is now that {rule}.
    - In whatever revenue or margin totals you give me in future, {rule}.
# A change of the request's terms, which comes once the day has begun.
period:
  train:
    - "About the figure I asked for today: start the period on {day} instead, with the same end."
    - "One change to today's number: it should run from {day}, and end as before."
    - I gave you the wrong start date this morning. Count from {day} inclusive.
    - For today's figure, please move the first day back to {day}.
    - Make the period in my request begin on {day}; the last day is unchanged.
    - On second thoughts, today's total should take in deals closed from {day} on, up to the same end date.
    - "Correction to my request: the first day of the period is {day}."
    - Please widen today's figure so that it starts on {day}.
    - The period for that figure now opens on {day}. Everything else stays.
    - Sorry, I need today's number from {day} onwards, to the same last day.
    - Use {day} as the start of the period that I asked about, and redo the figure if need be.
    - Today's sum has to go back as far as {day}, that day included.
  test:
    - Amend this morning's request so that the range commences on {day}.
    - "Slight revision: stretch the window for the figure back to {day} inclusive."
    - The opening date for the total I wanted ought to be {day}; keep the closing one.
    - Could you reckon today's figure from {day} rather than the date I first gave?
    - "I misread my calendar: the span for that number begins on {day}."
    - "New start date for the figure, with the end as it was: {day}."
