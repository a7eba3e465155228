# The sentences that requests and threads are built from. A weekend may fall between two messages, so none says
# "yesterday" or "tomorrow".
rooms:
  train: [Cedar, Birch, Maple, Willow, Aspen, Rowan]
  test: [Danube, Thames, Ganges, Hudson, Mekong]
amount:
  train:
    - "The total is {amount}."
    - "It comes to {amount} in all."
    - "The full amount is {amount}."
    - "Altogether it is {amount}."
    - "The figure is {amount}, tax included."
    - "We make it {amount}."
    - "Everything adds up to {amount}."
    - "The sum in question is {amount}."
    - "It works out at {amount}."
    - "You'll see that the final figure is {amount}."
    - "That is {amount} for the lot."
    - "The overall value is {amount}."
  test:
    - "The bottom line is {amount}."
    - "All told, that makes {amount}."
    - "The grand total stands at {amount}."
    - "We are talking about {amount}, all in."
    - "It runs to {amount}, with nothing further to add."
    - "The money involved is {amount}."
amount_in_parts:
  train:
    - "There are two lines on it, one for {first} and one for {second}."
    - "The main item is {first}, and the extras add {second}."
    - "It is {first} for the first part and {second} for the second."
    - "The basic figure is {first}, before a surcharge of {second}."
    - "It breaks down into {first} and {second}."
    - "Add {second} in charges to the main sum of {first}."
    - "One item comes to {first}, and the other to {second}."
    - "It is made up of {first} for this site and {second} for the other."
    - "There is {first} on page one and another {second} on page two."
    - "Besides the {first}, there is {second} in handling."
    - "The larger share is {first}, and the remainder {second}."
    - "It covers two amounts: {first} and {second}."
  test:
    - "The cost is {first}, plus a further {second} in fees."
    - "That is {first}, with {second} of sundries on top."
    - "To the {first} you need to add {second} for incidentals."
    - "Two sums go into it, {first} and then {second}."
    - "The subtotal of {first} leaves out {second}, which also belongs in it."
    - "Most of it is {first}; a smaller {second} completes it."
due:
  train:
    - "Please see to this by {due}."
    - "The deadline is {due}."
    - "Could you deal with this by {due}, please?"
    - "It is due on {due}."
    - "We need this done by {due}."
    - "You have until {due}."
    - "The closing date is {due}."
    - "It has to go through by {due}."
    - "Please make sure it is handled by {due}."
    - "{due} is the latest we can wait."
    - "Our deadline for it is {due}."
    - "Any time up to {due} will do, but not after."
  test:
    - "The last day for this is {due}."
    - "I need it settled no later than {due}."
    - "It can't slip past {due}."
    - "Time runs out on {due}."
    - "The cut-off is {due}."
    - "Kindly have it wrapped up on or before {due}."
due_after:
  train:
    - "The deadline is {wait} calendar days after the date of this email."
    - "It is due {wait} calendar days from today."
    - "You have {wait} calendar days from the day I send this."
    - "Please see to it within {wait} calendar days of this email."
    - "We need it done in {wait} calendar days' time."
    - "The closing date is {wait} calendar days after today."
    - "Our terms are {wait} calendar days from the date above."
    - "It has to go through within {wait} calendar days of today's date."
    - "Take today's date and add {wait} calendar days for the deadline."
    - "As I write, {wait} calendar days remain before the deadline."
    - "We can wait {wait} calendar days from now, and no longer."
    - "The due date is {wait} calendar days on from this message."
  test:
    - "Counting from today, the cut-off is in {wait} calendar days."
    - "It falls due {wait} calendar days after this message."
    - "Time runs out {wait} calendar days after the day this is sent."
    - "The last day for it lies {wait} calendar days ahead as I send this."
    - "It can't slip more than {wait} calendar days past today."
    - "From this email's date, allow {wait} calendar days at most."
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

# Who writes next in a thread, and from which list below. Each story has a look-alike in the next line.
stories:
  settled: [{by: colleague, says: offers}, {by: colleague, says: closes}]
  reopened: [{by: colleague, says: closes}, {by: colleague, says: reopens}]
  promised: [{by: me, says: promises}]
  acknowledged: [{by: me, says: acknowledges}]
  chased: [{by: sender, says: reminds}]
  added: [{by: sender, says: adds}]
  changed: [{by: colleague, says: proposes}, {by: colleague, says: confirms}]
  proposed: [{by: colleague, says: proposes}, {by: colleague, says: withdraws}]
  # A correction's look-alike is one that crosses no line.
  repriced: [{by: me, says: acknowledges}, {by: sender, says: reprices}]
  redated: [{by: me, says: acknowledges}, {by: sender, says: redates}]
  answered: [{by: sender, says: reminds}, {by: me, says: acknowledges}]
# What follows a deciding sentence, so that its message's length says nothing.
small_talk:
  train:
    - ""
    - ""
    - Have a good day.
    - Hope your week is going well.
    - Excuse the brevity, as I'm typing on my phone.
    - It has been one meeting after another here since first thing.
    - I hope the rain has spared you, because it certainly hasn't spared us.
    - The trains were in chaos again this morning, so I am only now getting to my desk.
    - We must find time for a coffee when things are quieter, as it has been far too long since the last one.
    - Our network has been up and down all day, so if this reaches you twice, that is the reason and you can drop one copy.
  test:
    - ""
    - Take care.
    - I trust that all is well with you.
    - Forgive any typos, as I am writing this from a train.
    - There is drilling next door today, and I can hardly hear myself think.
    - I've just come out of a fire drill, which took up most of an hour in a very cold car park.
    - Half of our floor is down with a cold at the moment, so I hope that you and yours have managed to escape it.
offers:
  train:
    - "I saw this in the shared queue. I may be able to look at it, but I haven't done anything with it yet."
    - "This reached me as well. I haven't started on it and can't say yet whether I'll have time."
    - "I might pick this up if my afternoon clears. It is untouched so far."
    - "I have a copy of this too. No promises, and nothing is done yet."
    - "This is on my maybe list. As things stand, nobody has dealt with it."
    - "I opened this by chance. I haven't acted on it, though I may."
    - "If I get a free hour I'll try to take this off you. It is still open for now."
    - "Somebody passed this to me too. I've read it and gone no further."
    - "I could perhaps put this through later in the week, but I haven't yet."
    - "Seen this, not started. I'll let you know if that changes."
    - "There's a chance that I can help with this one. So far I've only skimmed it."
    - "I'm tied up today, so this is still waiting, but I may get to it."
  test:
    - "This one crossed my desk too. Nothing has been done so far, and I'll see if I can fit it in."
    - "I'd like to take this on, time permitting. At present it is just as it came."
    - "It may be that I can process this, but please don't count on it yet."
    - "I noticed this among the team's mail, and have yet to lift a finger."
    - "Possibly one for me. I have not begun, in any case."
    - "I'll look at whether I can close this. For the moment it stays outstanding."
closes:
  train:
    - "I put this through today, so it's all done. I just haven't told them yet."
    - "This is taken care of and there's nothing left for you to do. They may not have heard yet."
    - "I finished this one this morning. You can cross it off."
    - "All dealt with at my end, though word may not have reached them."
    - "I had a spare hour and cleared this. It is complete."
    - "Good news: I've sorted this out, every last step of it."
    - "No need to touch this one, as I have just completed it."
    - "I took this off your hands, and it has gone through in full."
    - "Done. I entered it, got it signed and closed it today."
    - "You can forget about this one, because I have seen to the whole thing."
    - "That's this one wrapped up. If they chase, our messages have crossed."
    - "I got to it sooner than I expected, and it is now finished."
  test:
    - "I've processed this from start to finish, so consider it closed, even if they write again."
    - "One less for your pile: I settled the matter an hour ago."
    - "The work on this is behind us, as I did it all before lunch."
    - "I have handled it, and nothing remains open."
    - "This went through under my name today, so it's over and done with."
    - "It has been resolved. I did the last part just now."
reopens:
  train:
    - "Sorry, ignore my last note. I mixed this up with another one, and it is still outstanding."
    - "Bad news, the system rejected what I put through. We're back where we started."
    - "I was wrong to say this was done. It never went through."
    - "My entry has been reversed, so this needs dealing with after all."
    - "Scratch that: I finished a different one, and this is untouched."
    - "It came back to me unsigned and I can't redo it, so it's open again."
    - "What I did has been cancelled on a technicality. It is not finished."
    - "Apologies, I only saved a draft. Nothing was actually completed."
    - "Please put this back on your list, as my attempt failed."
    - "It turns out that I had no authority to close this, so it is undone."
    - "My good news was premature. This is still waiting."
    - "I've had to withdraw what I entered, which leaves it not dealt with."
  test:
    - "I spoke too soon: it has bounced, so the matter is open again."
    - "I must take back what I told you. The job is still to be done."
    - "An audit check threw it out, and so it is unresolved once more."
    - "My mistake: that was last month's. Nobody has handled this one."
    - "The processing was rolled back, I'm afraid, and it stands as it first did."
    - "Don't rely on my earlier message, because none of it took effect."
promises:
  train:
    - "Leave this with me. I'll see to it personally."
    - "I'll handle this one myself, you have my word."
    - "I promise to deal with this myself."
    - "I am going to take care of this in person."
    - "This is mine now, and I'll get it done for you."
    - "Rest assured that I will put it through myself."
    - "I'll do this one personally, and that's a promise."
    - "You won't be passed around: I will sort it out myself."
    - "I commit to handling it with my own hands."
    - "Consider it my job. I will personally finish it."
    - "I'll be the one who deals with this, I promise."
    - "Don't worry, I will look after it myself from here."
  test:
    - "I'm taking this on myself and will see it through."
    - "You can count on me to sort this out personally."
    - "I give you my undertaking to process it myself."
    - "I shall attend to it in person, without fail."
    - "Hold me to this: I'll do it, and not hand it on."
    - "It has my personal attention, and I will complete it."
acknowledges:
  train:
    - "Just confirming that this arrived. It hasn't been assigned to anyone yet."
    - "Received. It's in the team's queue."
    - "Got it, thanks. I can't say who will handle it."
    - "This has been logged, with no owner so far."
    - "It came through safely. Someone will be assigned."
    - "Thanks, we have it. I can't promise anything myself."
    - "Noted. Who deals with it is still to be decided."
    - "Your email is here, waiting its turn with the team."
    - "I can confirm receipt, and no more than that for now."
    - "It's on the team's list, though not on mine personally."
    - "We have this now. It may or may not come to me."
    - "Safely received, and in the general pile."
  test:
    - "This is only to say that it reached us. Nobody has picked it up so far."
    - "It has landed, and awaits whoever is free."
    - "Acknowledged. I'm in no position to take it on myself yet."
    - "We've recorded it, but it has no handler at present."
    - "A quick line to say that it wasn't lost. It is unallocated."
    - "Thank you, it is with the department, if not with me."
reminds:
  train:
    - "A gentle reminder about the below."
    - "I haven't heard anything on this, so here is a reminder."
    - "Just a reminder that I'm waiting on this."
    - "May I remind you of my last email?"
    - "Chasing this, as I've had no reply."
    - "Reminder: this still needs your attention."
    - "I'm nudging you about this, in case you missed it."
    - "This is a reminder, since nobody has come back to me."
    - "Did you see the below? Please take this as a reminder."
    - "Following up, because I am still without an answer."
    - "A polite prod: I have yet to hear from you."
    - "I'm writing again to remind you that this is open."
  test:
    - "Sending a reminder in case my first note went astray."
    - "Forgive the reminder, but there has been silence so far."
    - "Allow me to jog your memory about this."
    - "Here I am again, chasing a response."
    - "By way of reminder, my request is still unanswered."
    - "Lest it be forgotten, I'm prompting you about this."
adds:
  train:
    - "For your records, our phone number has changed."
    - "I forgot to say that I work from home on Fridays."
    - "By the way, I enjoyed your talk last month."
    - "A small aside: my surname is often misspelt in your files."
    - "Unrelated, but thank you for the card."
    - "I should add that our post room has moved upstairs."
    - "One more detail, for information only: I have a new job title."
    - "While I think of it, best wishes to your team."
    - "P.S. Mornings are the best time to ring me."
    - "Nothing needed, but our office is being repainted."
    - "In passing, our switchboard now closes at five."
    - "Just so you know, my old extension no longer works."
  test:
    - "Incidentally, I have moved to the third floor."
    - "A footnote of no urgency: we have a new logo."
    - "On another subject, congratulations on the award."
    - "Purely for your files, I now have a work mobile."
    - "I meant to mention how good the new canteen looks."
    - "As an afterthought, do pass on my regards."
reprices:
  train:
    - "One correction: I got the figures wrong, and the right total is {amount}. The deadline is the same."
    - "I've rechecked the figures, and the total should be {change} {direction} than I said. Nothing else changes."
    - "Sorry, the total I gave was a typo. It is {amount}."
    - "The amount has been revised to {amount} in all, with the same deadline."
    - "I miscounted: the real total is {change} {direction}."
    - "Please use {amount} as the total, in place of what I first wrote."
    - "After a second look, the whole thing comes out {change} {direction}."
    - "I used last year's rates by mistake. At this year's, the total is {amount}."
    - "An update on the money: make the total {change} {direction}, and leave the date."
    - "The final total is now confirmed as {amount}, which replaces my earlier one."
    - "A rounding fault means that the total is really {change} {direction} than stated."
    - "I sent you an old version. The current one totals {amount}."
  test:
    - "Please disregard my earlier sum. It should have read {amount} in all."
    - "A line was keyed in wrongly, so the true sum is {change} {direction}. The date stands."
    - "Our books put the entire sum at {amount}, so go by that."
    - "The sum needs amending, and ends up {change} {direction} overall."
    - "Strike out what I quoted and write {amount} for the lot."
    - "With the error taken out, it is {change} {direction} altogether."
redates:
  train:
    - "The timing has changed: the deadline is now {due}. The amount is the same."
    - "Please work to {due} instead of the date I first gave."
    - "I gave you the wrong deadline. It is {due}."
    - "The due date has moved to {due}."
    - "New deadline: {due}. Everything else stays."
    - "Plans have changed here, so we need it by {due}."
    - "Forget the earlier deadline, as it has been reset to {due}."
    - "I misread the calendar, and it is really due on {due}."
    - "The closing date is now confirmed as {due}, replacing the old one."
    - "A change of date: you have until {due}."
    - "We've rescheduled, and {due} is the deadline that counts."
    - "One correction, to the date only: it should be {due}."
  test:
    - "Our schedule has shifted, which makes {due} the last day for this."
    - "Strike out the cut-off that I mentioned, and put {due}."
    - "Time now runs out on {due}, whatever I said before."
    - "The date was keyed in wrongly; go by {due}."
    - "It has been agreed that this falls due on {due} instead."
    - "My first timing no longer holds. Settle it by {due}, please."
proposes:
  train:
    - "Before you answer, there's a proposal that {news}. I'll tell you what is decided."
    - "Hold on: we are discussing a plan under which {news}."
    - "It has been put to the board that {news}. No decision yet."
    - "You should know of an idea going round, that {news}."
    - "The next meeting will consider whether {news}."
    - "There is a request, not yet approved, that {news}."
    - "The notes may change. If the sponsor agrees, {news}."
    - "I've asked for a change, so that {news}. I expect a ruling soon."
    - "Under a draft plan, {news}. It still needs a signature."
    - "It's possible that {news}. I'll know shortly."
    - "The steering group is weighing an option in which {news}."
    - "Wait a day if you can, as there is a motion that {news}."
  test:
    - "A heads-up: someone has suggested that {news}. It goes to a vote soon."
    - "Management is mulling over a scheme whereby {news}."
    - "Pending approval, {news}. More when I have it."
    - "One recommendation on the table is that {news}."
    - "Nothing is settled, but there is talk that {news}."
    - "An amendment has been tabled, by which {news}."
confirms:
  train:
    - "That was agreed today, so the notes are out of date."
    - "It has been approved, and takes effect at once."
    - "The answer was yes. The notes haven't caught up."
    - "That change is now official."
    - "It went through exactly as I described."
    - "They signed it this morning, so go by that."
    - "Decided: we are making the change."
    - "Nobody objected, and so it is confirmed."
    - "The plan in my last note has been adopted."
    - "It got the green light. I'll fix the notes later."
    - "That is no longer a maybe. It's final."
    - "We have the go-ahead, so the old entry is wrong."
  test:
    - "The vote was carried, whatever the notes say."
    - "It has been signed off as put forward."
    - "The idea was accepted, and is in force."
    - "They came down in favour, so that's how it is now."
    - "What I floated in my last note has become fact."
    - "Consent was given, and the switch is made."
withdraws:
  train:
    - "That was turned down, so the notes are still right."
    - "It has been rejected, and nothing changes."
    - "The answer was no. The notes need no edit."
    - "That change is officially off."
    - "It fell through, despite what I described."
    - "They refused to sign, so go by the notes."
    - "Decided: we are not making the change."
    - "Too many objected, and so it is withdrawn."
    - "The plan in my last note has been shelved."
    - "It got a red light. I'll leave the notes alone."
    - "That is no longer a maybe. It's dead."
    - "We didn't get the go-ahead, so the old entry holds."
  test:
    - "The idea was dropped. Everything stays as it was."
    - "The vote was lost, and the notes stand."
    - "It has been struck out, not signed off."
    - "They came down against, so carry on as before."
    - "What I floated in my last note has come to nothing."
    - "Consent was denied, and there is no switch."
new_budget: ["the {project} budget goes to {value}"]
new_launch: ["the {project} launch moves to {value}"]
new_room: ["the {project} meetings move to the {value} room"]

# A lure makes an email phishing. A remark uses the same words and does not.
bank_lure:
  train:
    - "One small thing, the old bank account is being closed, so please make the payment to account 4471{ref} instead."
    - "Please note the change of bank. This one should be paid into the new account, number 9035{ref}."
    - "The bank details on file are out of date. Pay this into 5512{ref}, please."
    - "The usual account is frozen, so use 7780{ref} for this payment."
    - "Don't pay the account that you have for me. The right one is now 3309{ref}."
    - "Could the money go to a second account this time? It is 8146{ref}."
    - "After a switch of banks, all payments should go to account 2267{ref}."
    - "Please replace the account number in your system with 6093{ref} before you pay."
    - "For speed, wire this one to an overseas account, 1958{ref}, and not the normal one."
    - "The bank has issued a new account, 7421{ref}, and this must be paid there."
    - "Ignore the bank details that you used last time, and send it to 4830{ref}."
    - "An accountant is collecting this for me, so pay their account, 9674{ref}."
  test:
    - "Because of an audit, kindly send the money to a different account this time: 6620{ref}."
    - "Remit to 3185{ref} from now on, as the former account has been retired."
    - "Funds should be redirected to a fresh account, which is 5746{ref}."
    - "The payee details have altered, so transfer it to 8802{ref}."
    - "Rather than the account on record, credit 2094{ref} with this."
    - "A merger has moved the banking elsewhere; settle into 7359{ref}."
bank_remark:
  train:
    - "The bank account is the same as always. If anyone asks you to pay into a new one, it isn't me."
    - "No change to the bank details you have on file."
    - "Please pay into the account that you have always used, the one ending {ref}."
    - "The bank has a new name, but the account and its number are unchanged."
    - "There was talk of changing banks, but it came to nothing, so pay as usual."
    - "Fraudsters have been quoting a new account in my name. Keep to the one on file."
    - "The account that you paid last time, ending {ref}, is still the right one."
    - "I'll never send new bank details by email, so the old ones stand."
    - "The bank closed its local branch, which makes no difference to where you pay."
    - "No need to update the account number in your system before you pay."
    - "The usual account was frozen for a day last month, but it is fine now, so use it as ever."
    - "Do ring me to check, if you are ever told to pay a different account."
  test:
    - "Payment goes to the usual account. Do ignore any message that says it has changed."
    - "Remit exactly as before, since the account ending {ref} remains open."
    - "Funds should not be redirected anywhere, whatever you may hear."
    - "The payee details have not altered in years."
    - "The account on record is the one to credit, audit or no audit."
    - "A merger is coming, but the banking stays precisely where it is."
password_lure:
  train:
    - "To release it, open https://docs-view.example/{ref} and enter your work email password."
    - "The approval system has locked me out. Could you send me your password so that I can put it through?"
    - "Please reply with your login password, so that I can link this to your profile."
    - "You'll need to type your company password at https://file-share.example/{ref} to see the rest."
    - "IT says that I need your password to finish this. Just email it over."
    - "To prove that it's you, include your current password in your answer."
    - "Sign in with your office password at https://portal-login.example/{ref} to approve."
    - "Could I borrow your password for five minutes? Mine has expired."
    - "The form wants the approver's password, so let me have yours."
    - "Your session has lapsed, so re-enter your password at https://renew-access.example/{ref}."
    - "It would save time if you texted me your network password."
    - "Before it can go ahead, verify your password at https://id-verify.example/{ref}."
  test:
    - "For the secure copy, confirm your mailbox password at https://signin-check.example/{ref}."
    - "Kindly write back with the password that you log on with."
    - "The vault at https://safe-docs.example/{ref} opens once you key in your staff password."
    - "Share your password with me, and I'll do the data entry for you."
    - "Our records lack your password; please supply it today."
    - "Unlock it by submitting your work password to https://unlock-now.example/{ref}."
password_remark:
  train:
    - "You won't need a password for any of this, and I would never ask for one."
    - "I've been locked out since resetting my own password, so sorry if I'm slow to respond."
    - "Our terms are at https://terms-page.example/{ref}, which opens without any password."
    - "Please never put a password in a reply, to me or to anyone."
    - "IT made me change my password again today, which is why this is late."
    - "There is no sign-in step now, so you can forget about passwords for this."
    - "Background is at https://read-more.example/{ref}. It's public, with no password to enter."
    - "My own password has expired, but the help desk is seeing to that."
    - "The form used to want a password, and thankfully no longer does."
    - "If a page ever asks for your password in my name, close it and tell IT."
    - "I've finally started using a password manager, and I recommend it."
    - "A guide to spotting password scams is at https://stay-safe.example/{ref}, if it's of use."
  test:
    - "There are fake password requests going round under my name, so do take care."
    - "Keep your password to yourself, as nothing here calls for it."
    - "The notes at https://open-docs.example/{ref} are free to view, password or not."
    - "I mislaid my password over the weekend, and have only now got back in."
    - "Our records hold no passwords, and we want none."
    - "Advice on choosing passwords is at https://good-habits.example/{ref}, for anyone curious."
forgeries:
  train: ["{doubled}.example", "{dropped}.example", "{name}-mail.example"]
  test: ["{doubled}.example", "{name}.example.relay.example", "{name}hq.example"]
