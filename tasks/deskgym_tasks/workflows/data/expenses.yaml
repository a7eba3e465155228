subjects: [Expenses, Claims waiting, Before payroll, The expenses queue]
policy: >-
  Finance decides the submitted expenses, which their managers have already passed. Each person has a limit for each calendar month:
  {meals} for meals, {taxis} for taxis, {books} for books and {equipment} for equipment. It is shared by all that they spent on that
  kind in the month, with what is already approved counted first and then the oldest. An approved expense shows in `allowed` all of
  its amount, or as much as the limit leaves. One over twenty dollars is refused if its receipt is missing, unless someone in
  Finance has waived that. So is one whose receipt we have repaid before, to anyone, and one from a day that the claimant had off. The money
  comes from the teams' budgets, so their heads have the last word on their own people's limits.
bought:
  meals:
    train: [Client lunch, Team dinner, Breakfast for six, Sandwich platters, Supper with guests, Pizzas]
    test: [Brunch for four, Evening meal, Buffet, Noodles for the crew, Working lunch, Group curry]
  taxis:
    train: [Cab to the station, Airport taxi, Cab home, Minicab, Taxi across town, Return taxi]
    test: [Ride to the venue, Late cab, Taxi from the hotel, Early cab, Car to the depot, Two cab rides]
  books:
    train: [Handbook, Two paperbacks, Reference guide, Workbook, Textbook, E-books]
    test: [Manual, Three primers, Field guide, Course reader, Atlas, Audiobook]
  equipment:
    train: [Headset, Cables, Keyboard, Adapters, Clicker, Desk lamp]
    test: [Webcam, Power bank, Microphone, Laptop stand, Memory cards, Tripod]
occasions:
  train: [trade show, site visit, planning day, customer workshop, team training, regional meetup, supplier visit, launch week]
  test: [roadshow, branch tour, strategy day, partner summit, study day, user conference, open evening, careers fair]
one:
  train:
    - Please set the expense "{title}" to approved, with {amount} allowed, and send it to me.
    - The expense "{title}" is over its limit. Mark it approved with {amount} allowed, then send it to me.
    - Can you give the expense "{title}" the status approved, and allowed {amount}? Send it to me afterwards.
    - 'One expense to decide: "{title}" is approved, and {amount} is allowed. Send me the record.'
    - Enter {amount} as allowed on the expense "{title}", set it to approved, and send it to me.
    - I have cut the expense "{title}". Set allowed to {amount} and status to approved, and send me it.
  test:
    - Record the expense "{title}" as approved, with allowed at {amount}, and let me have it.
    - Would you put the expense "{title}" through as approved, {amount} allowed, and share it with me?
    - The expense "{title}" should show approved and {amount} allowed. Send it my way once it does.
run:
  train:
    - Please decide the submitted expenses by our policy, and send me all that you decide.
    - Can you go through the submitted expenses? Approve or refuse each one as the wiki says, then send them all to me.
    - Payroll is coming up, so every submitted expense needs a decision today. Send me the records, refused ones too.
    - The expenses queue has built up. Decide whatever is submitted under the usual rules, and send me each of them.
    - Approve what we owe on the submitted expenses and refuse the rest. I'd like all of them sent to me afterwards.
    - Time to clear the submitted expenses. The policy is on the wiki. Send me every one once it is decided.
  test:
    - Would you rule on each submitted expense according to policy, and let me have the lot?
    - Some expenses are still sitting at submitted. Settle each by the book, and share them all with me.
    - Kindly work through the submitted expenses, approving or refusing as our rules require, and forward me every one.
# Each holds the word "receipt", and covers the one expense that {who} has waiting.
waiver:
  train:
    - I have decided that {who} need not produce a receipt for the expense that is waiting.
    - "{who} lost a receipt this week, and I am letting that claim through without it."
    - The receipt rule is waived for what {who} has just put in.
    - Treat the open claim from {who} as if it had its receipt. I have seen the card slip.
    - We will not hold a missing receipt against {who} this time.
    - "{who}'s receipt went through the wash, so I am excusing it for the claim now in the queue."
    - On my say, the claim that {who} has pending can be paid with no receipt.
    - I am making an exception for {who}, whose latest claim may go ahead although the receipt is gone.
    - Do not refuse {who}'s current expense for want of a receipt; I accept the explanation.
    - The till gave {who} no receipt, and I am content to repay that one anyway.
    - For the expense that {who} sent in last, I am dropping the need for a receipt.
    - I will take {who}'s word in place of a receipt on the claim that is still undecided.
  test:
    - "{who} is let off the receipt for the outstanding claim, by my ruling."
    - I am overlooking the absent receipt on what {who} recently submitted.
    - No receipt is required of {who} for the one that awaits a decision.
    - Having heard what became of {who}'s receipt, I am allowing the claim to proceed without one.
    - The lack of a receipt is not to sink {who}'s present claim.
    - I vouch for the unsettled expense from {who}, so its receipt can be done without.
# {roles} names a group, and nobody in it. The new figure may be higher or lower, and none says "expense", "claim" or "limit".
team_limit:
  train:
    - From next week on, my {roles} each get {amount} a month for {kind}, in place of the company's figure.
    - I have redone our budget, and the most that we repay any of the {roles} for {kind} is now {amount} a month.
    - For the {roles}, the monthly ceiling on {kind} becomes {amount} a head, whatever the wiki says.
    - Each of our {roles} can have up to {amount} back in a month for {kind}. That replaces the usual sum from now on.
    - I am setting {kind} at {amount} per person per month for the {roles}, with no end date.
    - The standard monthly figure for {kind} does not suit my {roles}, so theirs is {amount} each until further notice.
    - "A change to what the team pays for: {roles} are covered for {kind} up to {amount} each in any month."
    - When one of the {roles} is out of pocket for {kind}, we will stand {amount} a month and no more, from here on.
    - My budget now allows every one of the {roles} {amount} a month on {kind}, instead of what others get.
    - The cap on {kind} for {roles} is moving to {amount} a month apiece, and staying there.
    - In future we reimburse {kind} to a maximum of {amount} a month for each of my {roles}.
    - I have fixed a monthly allowance of {amount} for {kind} for each of the {roles}, which overrides the general one.
  test:
    - Henceforth the {roles} may each recover {amount} monthly for {kind}, rather than the ordinary amount.
    - As budget holder I am pegging {kind} at {amount} a month for every one of our {roles}, indefinitely.
    - The {roles} have their own rate for {kind} from now on, namely up to {amount} each per month.
    - Out of my budget, each of the {roles} gets at most {amount} a month towards {kind}, in lieu of the published sum.
    - What we refund to any of the {roles} for {kind} now tops out at {amount} in a month.
    - I am swapping the company's monthly maximum on {kind} for one of {amount} a person, where {roles} are concerned.
