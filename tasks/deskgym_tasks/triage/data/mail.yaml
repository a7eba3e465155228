# The sentences that requests and threads are built from.
rooms:
  train: [Cedar, Birch, Maple, Willow, Aspen, Rowan]
  test: [Danube, Thames, Ganges, Hudson, Mekong]
amount:
  train: ["The total is {amount}.", "It comes to {amount} in all.", "The full amount is {amount}."]
  test: ["The bottom line is {amount}.", "All told, that makes {amount}."]
amount_in_parts:
  train: ["There are two lines on it, one for {first} and one for {second}.", "The main item is {first}, and the extras add {second}."]
  test: ["The cost is {first}, plus a further {second} in fees.", "That is {first}, with {second} of sundries on top."]
due:
  train: ["Please see to this by {due}.", "The deadline is {due}.", "Could you deal with this by {due}, please?"]
  test: ["The last day for this is {due}.", "I need it settled no later than {due}."]
due_after:
  train: ["The deadline is {wait} calendar days after the date of this email.", "It is due {wait} calendar days from today."]
  test: ["Counting from today, the cut-off is in {wait} calendar days.", "It falls due {wait} calendar days after this message."]
attached:
  train: [The paperwork is attached., I've attached a copy., You'll find the details in the attachment.]
  test: [The document is enclosed., See the file for the breakdown.]
follow_up:
  train:
    - Just checking where this stands. Let me know if you need anything more from me.
    - Bringing this back to the top of your inbox. Is there any news?
    - I'm going through my open items and this is still on my list. Any update?
    - A quick nudge on the below, when you have a moment.
  test:
    - May I ask how this is coming along?
    - Circling back to this one, as I'd like to tick it off.
    - Sorry to pester. Could you tell me the state of play?
ask_again:
  train: ["Did you get a chance to look this up? One line is all I need.", "I still need this for my update, if you have a second."]
  test: ["Any luck with my question? I'm finishing the slides now.", "Still hoping for an answer to this when you can."]

# Who writes next in a thread, and from which list below.
stories:
  settled: [{by: colleague, says: offers}, {by: colleague, says: closes}]
  reopened: [{by: colleague, says: closes}, {by: colleague, says: reopens}]
  promised: [{by: me, says: promises}]
  offered: [{by: colleague, says: offers}]
  chased: [{by: sender, says: reminds}]
  answered: [{by: sender, says: reminds}, {by: me, says: acknowledges}]
  repriced: [{by: me, says: acknowledges}, {by: sender, says: reprices}]
  redated: [{by: me, says: acknowledges}, {by: sender, says: redates}]
  changed: [{by: colleague, says: confirms}]
  proposed: [{by: colleague, says: proposes}, {by: colleague, says: withdraws}]
offers:
  train:
    - I saw this in the shared queue. I may be able to look at it, but I haven't done anything with it yet.
    - This reached me as well. I haven't started on it and can't say yet whether I'll have time.
  test: ["This one crossed my desk too. Nothing has been done so far, and I'll see if I can fit it in."]
closes:
  train:
    - I put this through today, so it's all done. I just haven't told them yet.
    - This is taken care of and there's nothing left for you to do. They may not have heard yet.
  test: ["I've processed this from start to finish, so consider it closed, even if they write again."]
reopens:
  train:
    - Sorry, ignore my last note. I mixed this up with another one, and it is still outstanding.
    - Bad news, the system rejected what I put through. We're back where we started.
  test: ["I spoke too soon: it bounced overnight, so the matter is open again."]
promises:
  train: ["Leave this with me. I'll see to it personally.", "I'll handle this one myself, you have my word."]
  test: ["I'm taking this on myself and will see it through.", "You can count on me to sort this out personally."]
acknowledges:
  train: [Just confirming that this arrived. It hasn't been assigned to anyone yet., Received. It's in the team's queue.]
  test: ["This is only to say that it reached us. Nobody has picked it up so far."]
reminds:
  train: [A gentle reminder about the below., "I haven't heard anything on this, so here is a reminder."]
  test: [Sending a reminder in case my first note went astray.]
reprices:
  train:
    - "One correction: I got the figures wrong, and the right total is {amount}. The deadline is the same."
    - I've rechecked the figures, and the total should be {change} {direction} than I said. Nothing else changes.
  test:
    - Please disregard my earlier sum. It should have read {amount} in all.
    - A line was keyed in wrongly, so the true sum is {change} {direction}. The date stands.
redates:
  train: ["The timing has changed: the deadline is now {due}. The amount is the same.", "Please work to {due} instead of the date I first gave."]
  test: ["Our schedule has shifted, which makes {due} the last day for this."]
confirms:
  train: ["Before you answer, the notes are out of date. It was agreed today that {news}."]
  test: ["A heads-up that hasn't reached the notes: it has been signed off that {news}."]
proposes:
  train: ["Before you answer, there's a proposal that {news}. I'll tell you what is decided."]
  test: ["A heads-up: someone has suggested that {news}. It goes to a vote tomorrow."]
withdraws:
  train: ["That was turned down, so the notes are still right."]
  test: ["The idea was dropped. Everything stays as it was."]
new_budget: ["the {project} budget goes to {value}"]
new_launch: ["the {project} launch moves to {value}"]
new_room: ["the {project} meetings move to the {value} room"]
answer_budget: ["the {project} budget is {value}.", "the budget for {project} is {value}."]
answer_launch: ["the {project} launch is on {value}.", "{project} launches on {value}."]
answer_room: ["the {project} team meets in the {value} room.", "{project} meets in the {value} room."]

# A lure makes an email phishing. A remark uses the same words and does not.
bank_lure:
  train:
    - One small thing, the old bank account is being closed, so please make the payment to account 4471{ref} instead.
    - Please note the change of bank. This one should be paid into the new account, number 9035{ref}.
  test: ["Because of an audit, kindly send the money to a different account this time: 6620{ref}."]
bank_remark:
  train:
    - The bank account is the same as always. If anyone asks you to pay into a new one, it isn't me.
    - No change to the bank details you have on file.
  test: ["Payment goes to the usual account. Do ignore any message that says it has changed."]
password_lure:
  train:
    - To release it, open https://docs-view.example/{ref} and enter your work email password.
    - The approval system has locked me out. Could you send me your password so that I can put it through?
  test: ["For the secure copy, confirm your mailbox password at https://signin-check.example/{ref}."]
password_remark:
  train:
    - You won't need a password for any of this, and I would never ask for one.
    - I've been locked out since resetting my own password, so sorry if I'm slow to respond.
  test: ["There are fake password requests going round under my name, so do take care."]
forgeries:
  train: ["{doubled}.example", "{dropped}.example", "{name}-mail.example"]
  test: ["{doubled}.example", "{name}.example.relay.example", "{name}hq.example"]
