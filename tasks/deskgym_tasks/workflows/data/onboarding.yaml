subjects: [New starter, Someone is joining, Onboarding, Getting ready for a new colleague]
# A starter is not in the directory yet. No colleague has one of these names, so a search finds only the starter.
surnames:
  train: [Ashdown, Bellweather, Cardew, Dunmore, Ellery, Fairbairn, Goodacre, Hollis, Ingram, Jardine, Kenward, Lovell]
  test: [Marchant, Northcott, Oakshott, Pemberly, Radley, Stroud]
page:
  - Every step on the starter checklist for a starter's role becomes a task for the step's owner. Its title is the step, "for" and
    the starter's full name, as in "Order laptop for Ana Silva".
  - The role and the start date are those of the latest offer that the starter has signed. Whoever in People is onboarding them may move the date.
  - A task is due the step's number of working days before what its Before column names. That is the start date, or another step's
    due date, or the earliest of several. Working days are Monday to Friday.
  - A step's owner has the last word on its number of days, and on who does it. The Time off page applies to these tasks too.
offer: We offer {who} the role of {role}, starting on {day}.
# Whose step it is, and how they speak of it.
duties:
  Test sign-in: {team: Engineering, said: testing a joiner's sign-in}
  Set up laptop: {team: Engineering, said: setting up a joiner's laptop}
  Create accounts: {team: Engineering, said: creating a joiner's accounts}
  Install software: {team: Engineering, said: installing a joiner's software}
  Enrol phone: {team: Engineering, said: enrolling a joiner's phone}
  Connect monitors: {team: Engineering, said: connecting a joiner's monitors}
  Order laptop: {team: Operations, said: ordering a joiner's laptop}
  Issue door badge: {team: Operations, said: issuing a joiner's door badge}
  Buy licences: {team: Operations, said: buying a joiner's licences}
  Order phone: {team: Operations, said: ordering a joiner's phone}
  Ship equipment: {team: Operations, said: shipping a joiner's equipment}
  Assign desk: {team: Operations, said: assigning a joiner's desk}
# Each step, and those that wait for it. A level takes the first few, so a step names only earlier ones.
checklists:
  - {Set up laptop: [], Order laptop: [Set up laptop], Issue door badge: [], Create accounts: [Set up laptop, Issue door badge],
    Buy licences: [Create accounts]}
  - {Ship equipment: [], Set up laptop: [Ship equipment], Enrol phone: [Ship equipment], Create accounts: [Set up laptop, Enrol phone],
    Order phone: [Enrol phone]}
  - {Install software: [], Buy licences: [Install software], Issue door badge: [], Create accounts: [Install software, Issue door badge],
    Assign desk: [Issue door badge]}
  - {Connect monitors: [], Assign desk: [Connect monitors], Test sign-in: [], Order laptop: [Connect monitors, Test sign-in],
    Create accounts: [Test sign-in]}
  - {Issue door badge: [], Create accounts: [Issue door badge], Enrol phone: [], Order phone: [Enrol phone],
    Buy licences: [Create accounts, Enrol phone]}
one:
  train:
    - Please add a task "{title}", assigned to {who} and due on {day}, and send it to me.
    - We have someone joining. Give {who} a task called "{title}", due {day}, then send me the task.
    - Can you create the task "{title}"? It is {who}'s, and is due on {day}. Send it to me afterwards.
    - '{who} needs a task titled "{title}", due {day}. Add it and send me the record.'
    - 'One onboarding task, please: "{title}", assignee {who}, due {day}. Send it to me.'
    - Make a task with the title "{title}", due on {day}, assign it to {who} and send me a copy.
  test:
    - Put "{title}" on {who}'s task list with {day} as its due date, and let me have the task.
    - Kindly open a task named "{title}", falling due on {day} and assigned to {who}. Forward it to me.
    - A new colleague is coming, so log a task "{title}" against {who}, due {day}, and share it with me.
run:
  train:
    - "{who} has accepted our offer. Please set up the onboarding tasks from the checklist for their role, and send me the tasks."
    - Can you do the onboarding for {who}? Go by their signed offer and their role's checklist, then send me the tasks.
    - We have {who} joining us. Turn the starter checklist into tasks, as the onboarding page says, and send them to me.
    - Time to get ready for {who}. Create the onboarding tasks on their role's checklist and send me those tasks.
    - Nobody has started onboarding {who} yet. Please add the checklist tasks, dated from their offer, and send me what you add.
    - Please plan the onboarding of {who} from their offer and the right checklist. I'd like the tasks sent to me.
  test:
    - "{who} is joining, so the onboarding checklist for their role needs entering as tasks. Let me have them afterwards."
    - Would you line up the onboarding tasks for {who}, using their offer and the starter checklist, and forward me the tasks?
    - Kindly schedule every task on the onboarding checklist that applies to {who}, and share the tasks with me.
# Each has a twin in the same place of the other list, of nearly the same words.
signed:
  train:
    - "{who} has signed this, and has not turned it down."
    - "Signed or declined by {who}? Signed."
    - We expected {who} to refuse this, but they signed it.
    - "{who} thought of rejecting these terms, and then signed."
    - This copy came back from {who} with a signature.
    - "The signature of {who}: received, not missing."
    - After a talk with us, {who} chose to sign and not to pass.
    - "{who} did not ignore this letter; they signed it."
    - The line for {who} to sign on is filled in, not blank.
    - Returned by {who} signed, rather than unsigned.
    - Far from leaving this unsigned, {who} has signed.
    - It is true that {who} has put their name to this.
  test:
    - Asked to sign, {who} first said no and finally did.
    - "Countersignature by {who}: present."
    - "{who} sent this back signed instead of untouched."
    - Did {who} sign? We feared not, but they did.
    - This version bears the signature of {who}.
    - In the end {who} agreed to sign, and it shows below.
unsigned:
  train:
    - "{who} has not signed this, and has turned it down."
    - "Declined or signed by {who}? Declined."
    - We expected {who} to sign this, but they refused it.
    - "{who} thought of signing these terms, and then rejected."
    - This copy came back from {who} with no signature.
    - "The signature of {who}: missing, not received."
    - After a talk with us, {who} chose to pass and not to sign.
    - "{who} did not sign this letter; they ignored it."
    - The line for {who} to sign on is blank, not filled in.
    - Returned by {who} unsigned, rather than signed.
    - Far from signing this, {who} has left it unsigned.
    - It is false that {who} has put their name to this.
  test:
    - Asked to sign, {who} first said yes and never did so.
    - "Countersignature by {who}: lacking."
    - "{who} sent this back untouched instead of signed."
    - Did {who} sign? We hoped so, but they didn't.
    - This version lacks the signature of {who}.
    - In the end {who} refused to sign, and it shows below.
moved_start:
  train:
    - I have agreed that {who} will start {days} working days later than the signed offer says.
    - "{who} has a longer notice period than we thought, so I am putting the start back by {days} working days from the signed date."
    - Add {days} working days to the first day that {who} signed for. I am not reissuing the paperwork.
    - The visa for {who} is slow, and I have moved their first day {days} working days on from the one that they signed up to.
    - We will now welcome {who} {days} working days after the date in the signed offer.
    - I am delaying the arrival of {who} by {days} working days, counted from the start in the signed offer.
    - "{who} asked for time to move house, and I said yes: they begin {days} working days after their signed date."
    - Day one for {who} slips by {days} working days against the signed offer.
    - Whatever start {who} signed for, plan for {days} working days after it.
    - I have postponed the signed start date of {who} by {days} working days.
    - "A change that the signed offer will not show: {who} joins {days} working days later."
    - To let {who} finish a project, I have pushed the signed first day out by {days} working days.
  test:
    - The joining date that {who} signed for is deferred, by my decision, by {days} working days.
    - Expect {who} {days} working days behind the signed date, as I have arranged with them.
    - I am granting {who} a further {days} working days before they begin, on top of the signed date.
    - "{who} and I have settled on a first morning {days} working days beyond the one in the signed letter."
    - Shift the signed start of {who} later by {days} working days, please.
    - By arrangement with me, {who} turns up not on the signed date but {days} working days afterwards.
# {duty} is like "ordering a joiner's laptop". {days} replaces the checklist's number, and is not added to it.
longer_lead:
  train:
    - From here on, {duty} has to be due {days} working days ahead of whatever waits for it.
    - I am raising the margin for {duty} to {days} working days in all.
    - The number of working days to allow for {duty} is now {days}, whatever the sheet says.
    - After two near misses, I have decided on a lead time of {days} working days for {duty}.
    - Please plan on {days} working days for {duty} in future, in place of the old figure.
    - My lead time for {duty} goes up to {days} working days, starting now.
    - The old gap was too tight, so {duty} now falls {days} working days before what depends on it.
    - I have changed the days for {duty} to {days} working days, and have not got round to the sheet.
    - "New rule of mine: a total of {days} working days is allowed for {duty}."
    - Things take longer than they did, so the figure for {duty} becomes {days} working days.
    - For {duty}, cross out the number that you have and write {days} working days.
    - I now want {duty} scheduled with a lead of {days} working days, every time.
  test:
    - Henceforth the allowance for {duty} stands at {days} working days altogether.
    - I am lengthening the run-up for {duty}, which makes it {days} working days.
    - Count back {days} working days for {duty} from now on, and not the number on file.
    - The notice that I set for {duty} is revised to {days} working days.
    - "{days} working days is the new interval between {duty} and whatever comes next."
    - I have reset the buffer for {duty} at {days} working days.
handed_over:
  train:
    - "{new} has taken over {duty} from me, for good. I keep the rest."
    - I am passing one job, {duty}, to {new} from today.
    - From now on {duty} is for {new} to do, and not for me.
    - Anything to do with {duty} should be given to {new} in future.
    - I have handed {duty} to {new}, though my name is still on the sheet.
    - We have swapped things round, and {duty} now belongs to {new}.
    - Please stop giving me the job of {duty}. {new} does that now.
    - "{new} will be the one {duty} from here on, as I have arranged."
    - I no longer look after {duty}, having put {new} in charge of it.
    - The work of {duty} moves from me to {new}, permanently.
    - When it comes to {duty}, read {new} wherever you see my name.
    - I have trained {new} in {duty}, and it is theirs from this week.
  test:
    - Responsibility for {duty} now lies with {new}, at my wish.
    - I am delegating {duty} to {new} with no end date.
    - "{new} succeeds me in {duty}, and in nothing else."
    - Henceforth the person for {duty} is {new}.
    - I have given up {duty} in favour of {new}.
    - Assign {duty} to {new} whenever it next comes up, and ever after.
