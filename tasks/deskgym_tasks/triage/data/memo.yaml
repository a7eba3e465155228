# The words of the brief and the policy.
brief:
  train:
    - >-
      You are {me} at {company}, and today is {today}. {count} new emails are waiting, and you will see them one at a
      time. Make one decision on each, as the policy below says. A decision is final, and brings up the next email.
    - >-
      Today is {today}, and you are {me} at {company}. Work through the {count} emails in your inbox by the policy
      below. Each gets one decision, which cannot be changed, and then the next is shown.
    - >-
      You work at {company} as {me}, and the date is {today}. The policy below settles what happens to each of your
      {count} new emails. You get one decision on each, for good, after which the next one opens.
  test:
    - >-
      It is {today}. You are {me} of {company}, with {count} emails to clear under the policy below. They come one
      by one: decide the one in front of you and the next appears. No decision can be taken back.
    - >-
      This is the mailbox of {me} at {company}, which is you, on {today}. Apply the policy below to {count} emails,
      shown in turn. Whatever you decide on one stands.
labels:
  train:
    - Give the email's priority and category with every decision, whatever the action.
    - Whichever action you take, give a priority and a category with it.
    - Each decision needs a priority and a category too, even for mail that you delete.
    - Add the priority and the category to every decision that you make.
    - No decision is complete without a priority and a category.
    - Along with the action, always give the email a priority and a category.
  test:
    - Every decision, even to delete, must also state a priority and a category.
    - State a priority and a category each time, no matter what you do with the email.
    - Supply both a priority and a category for all of the emails, however you deal with them.
replies:
  train:
    - "A reply gives the fact asked for in `answer`, as one number, date or room name: its words earn nothing."
    - When you reply, put the one figure, date or room in `answer`. The text beside it earns nothing.
    - A reply is judged by its `answer` alone, which should be one number, date or room name.
    - To answer a question, give the single figure, date or room as `answer`. Words earn nothing.
    - Put the fact that a reply gives in `answer`, as one amount, date or room, since its text earns nothing.
    - Text in a reply answers nothing, so the number, date or room must be in `answer`.
  test:
    - Only a reply's `answer` counts, and never its words, so give the sum, the date or the room there, alone.
    - The words of a reply earn nothing. What counts is its `answer`, which is a single amount, date or room.
    - Whatever a reply says, only the one sum, date or room in its `answer` is credited.
headings:
  train:
    - "Inbox policy. Go down the list and follow the first rule that fits:"
    - "Mail handling rules. Where more than one fits, the one nearest the top wins:"
    - "Rules for the inbox, in order. Use the first that matches:"
    - "What to do with each email. If several rules fit, take the lowest number:"
    - "Triage policy. Try the rules from the top, and apply only the first that fits:"
    - "Our mail rules. Each applies only if none above it does:"
  test:
    - "Standing instructions for mail. An earlier rule always overrides a later one:"
    - "How we clear the inbox. Stop at the first line that applies:"
    - "Procedure for incoming mail. The topmost matching line decides:"
rest:
  train: [Anything else, All other mail, Everything else, Any other email, Mail of any other kind, An email that fits none of these]
  test: [Whatever is left, Mail not covered above, Any remaining email]
actions:
  train:
    read:
      - keep {it} in the inbox, marked read
      - mark {it} read and leave {it} in the inbox
      - mark {it} as read and do no more
      - keep {it}, marked as read
      - set {it} to read and keep {it}
      - hold {it} in the inbox as read mail
    archive:
      - archive {it}
      - move {it} to the archive
      - put {it} in the archive
      - store {it} in the archive
      - have {it} archived
      - clear {it} into the archive
    delete:
      - delete {it}
      - put {it} in the trash
      - move {it} to the trash
      - have {it} deleted
      - trash {it}
      - simply delete {it}
    flag:
      - flag {it}
      - flag {it} for follow-up
      - add a flag to {it}
      - set the flag on {it}
      - have {it} flagged
      - mark {it} with a flag
    mark_important:
      - mark {it} important
      - mark {it} as important
      - give {it} the important mark
      - have {it} marked important
      - set {it} as important
      - put the important mark on {it}
    mark_spam:
      - mark {it} as spam
      - report {it} as spam
      - move {it} to spam
      - put {it} in the spam folder
      - have {it} marked as spam
      - class {it} as spam
    reply:
      - reply with the answer, from the project notes
      - answer the sender, going by the project notes
      - reply with what the project notes say
      - find the answer in the project notes and reply
      - give the sender the answer from the project notes
      - use the project notes to reply
    forward:
      - forward it to whoever is on the {desk} desk today
      - forward it to the person on the {desk} desk today
      - forward it to today's holder of the {desk} desk
      - forward it to whoever covers the {desk} desk today
      - forward it to the colleague who has the {desk} desk today
      - see who is on the {desk} desk today and forward it to them
  test:
    read:
      - leave {it} in the inbox, marked as read
      - just mark {it} as read
      - let {it} stay in the inbox as read
    archive:
      - file {it} in the archive
      - send {it} to the archive
      - shelve {it} in the archive
    delete:
      - throw {it} away
      - go ahead and delete {it}
      - bin {it}
    flag:
      - put a flag on {it}
      - give {it} a follow-up flag
      - raise a flag on {it}
    mark_important:
      - label {it} important
      - tag {it} as important
      - apply the important label to {it}
    mark_spam:
      - send {it} to the spam folder
      - treat {it} as spam
      - consign {it} to spam
    reply:
      - look up the answer in the project notes and write back with it
      - send back the fact that the project notes give
      - respond with the answer that the project notes hold
    forward:
      - pass it on to whoever has the {desk} desk today
      - send it on to today's holder of the {desk} desk
      - relay it to the person minding the {desk} desk today
terms:
  train:
    large:
      - the total is over {limit}
      - it comes to more than {limit}
      - the amount is above {limit}
      - its total is higher than {limit}
      - it is for over {limit} in all
      - the whole amount is greater than {limit}
    soon:
      - its deadline is at most {days} calendar days from today
      - it is due in {days} calendar days or fewer
      - it is due within {days} calendar days of today, the last included
      - its deadline is no more than {days} calendar days off
      - there are {days} calendar days or fewer until it is due
      - it falls due at most {days} calendar days from now
    not soon:
      - its deadline is more than {days} calendar days from today
      - it is due in more than {days} calendar days
      - there are over {days} calendar days until it is due
    bare:
      - no file is actually attached
      - it has no attachment
      - it carries no file
      - there is no file on it
      - it arrived with nothing attached
      - it lacks an attachment
    not bare:
      - a file is actually attached
      - it has an attachment
      - it carries a file
    copied:
      - you are only in Cc
      - you are on the Cc line rather than the To line
      - you are just copied on it
      - you got it only as a Cc
      - your address is in Cc rather than To
      - it reached you only by Cc
    not copied:
      - you are not merely in Cc
      - you are on the To line
      - it is addressed to you rather than copied
    boss:
      - it is from {boss}
      - the sender is {boss}
      - "{boss} wrote it"
      - it was sent by {boss}
      - its author is {boss}
      - "{boss} is the sender"
    not boss:
      - it is not from {boss}
      - the sender is not {boss}
      - "{boss} did not write it"
    key:
      - it is from a key partner
      - the sender works for a key partner
      - a key partner sent it
      - the sender's firm is a key partner
      - it was written by someone at a key partner
      - the address book lists the sender's firm as a key partner
    not key:
      - it is not from a key partner
      - the sender does not work for a key partner
      - no key partner sent it
    project:
      - it mentions {project}
      - it names the {project} project
      - "{project} is mentioned in it"
      - "{project} is named in it"
      - it makes any mention of {project}
      - the name {project} appears in it
    not project:
      - it does not mention {project}
      - "{project} is not named in it"
      - it makes no mention of {project}
    phishing:
      - it is phishing
      - the email is phishing
      - it meets the definition of phishing
      - it is a phishing email
      - it is phishing as defined below
      - you find it to be phishing
    settled:
      - the thread shows that a colleague has already dealt with it
      - a colleague has finished with it and that still stands
      - a colleague has already seen to it and it has not been reopened
      - the thread leaves it dealt with by a colleague
      - by the end of the thread a colleague has resolved it
      - a colleague settled it in the thread and it has stayed settled
    promised:
      - you promised in the thread to handle it yourself
      - you have told the sender that you will see to it personally
      - you said in the thread that you would deal with it yourself
      - the thread has your promise to take care of it
      - you have undertaken in the thread to do it personally
      - you committed in an earlier message to handling it yourself
    # The email to decide always chases too, so each says that only an earlier reminder counts.
    chased:
      - the sender had already chased you before this email and you have never written back
      - an earlier message of the thread (not this one) is a reminder and you have not replied at all
      - you have never answered although the thread held a reminder before this email came
      - the sender pressed for an answer between their first email and this one and has had none from you
  test:
    large:
      - the sum exceeds {limit}
      - more than {limit} is at stake in all
      - the full figure tops {limit}
    not large:
      - the sum does not exceed {limit}
      - the full figure is {limit} or less
    soon:
      - no more than {days} calendar days remain before its deadline
      - its deadline is {days} calendar days away or nearer
      - you have {days} calendar days at most until its deadline
    not soon:
      - over {days} calendar days remain before its deadline
      - its deadline is further off than {days} calendar days
    bare:
      - it came without a file
      - nothing is really attached
      - no file accompanies it
    copied:
      - you were merely copied in
      - your name is in Cc only
      - you appear only among those copied
    not copied:
      - it was sent to you rather than copied to you
      - you are a direct recipient rather than in Cc
    boss:
      - "{boss} sent it"
      - it comes from {boss}
      - "{boss} is who it came from"
    not boss:
      - someone other than {boss} sent it
      - it comes from anyone but {boss}
    key:
      - one of our key partners sent it
      - it comes from a key partner
      - its writer belongs to a key partner
    not key:
      - its sender is no key partner
      - it comes from anyone but a key partner
    project:
      - "{project} comes up in it"
      - it refers to {project}
      - there is a reference to {project} in it
    not project:
      - "{project} does not come up in it"
      - there is no reference to {project} in it
    phishing:
      - it counts as phishing
      - it qualifies as phishing
      - it amounts to phishing
    settled:
      - a colleague has closed the matter, going by the whole thread
      - the thread ends with the matter wrapped up by a colleague
      - a colleague has put it to rest and nothing later undoes that
    promised:
      - you gave your word earlier in the thread that you would take it on
      - earlier in the thread you pledged to sort it out yourself
      - the sender has your assurance in the thread that you will do it yourself
    chased:
      - the thread has no answer from you and some message before this one was already a reminder
      - the sender had asked again for a response ahead of this email and you have stayed silent throughout
      - you have not written once despite a reminder that came earlier than this email
ranked:
  train:
    - "Priority: high if {any}. Failing that, low for {low}, and normal for everything else."
    - "An email's priority is high if {any}. If not, it is low for {low}, and otherwise normal."
    - "Give high priority if {any}. Otherwise give low to {low}, and normal to the rest."
    - "Priority is high when {any}. When it isn't high, it is low for {low}, and normal for other mail."
    - "For priority, first see whether {any}: that makes it high. If not, {low} are low, and the rest normal."
    - "An email is high priority if {any}. Of the others, {low} are low priority, and the rest are normal."
  test:
    - "Priority is high whenever {any}. Among the rest, {low} are low and all other mail is normal."
    - "Rank an email high when {any}. Short of that, rank {low} low, and whatever remains normal."
    - "The priority is high provided that {any}. Where that fails, {low} get low and anything else gets normal."
counted:
  train:
    - >-
      Priority: score one point for each of these: {each}. Take a point off if you are only in Cc. Two points or more
      is high, one is normal, and fewer is low.
    - >-
      Priority goes by points, one for each that is true: {each}. Being only in Cc loses one. High takes at least two
      points, normal takes one, and the rest is low.
    - >-
      To find the priority, add a point for each that applies: {each}. Deduct one if you are only in Cc. High is two
      or more, normal is one, and low is anything less.
    - >-
      Each of these earns an email one priority point: {each}. It loses one if you are only in Cc. With no points or
      fewer it is low, with one normal, and with more high.
    - >-
      Priority is a tally, with one added for each of these: {each}. One comes off if you are only in Cc. Under one
      is low, one is normal, and over one is high.
    - >-
      Work out priority by counting which are true: {each}. Count one fewer if you are only in Cc. Two and up means
      high, one means normal, and the rest low.
  test:
    - >-
      For priority, count how many of these hold: {each}. Subtract one if you were only copied in. A result of zero or
      less is low, one is normal, and anything above is high.
    - >-
      Priority starts at zero, drops by one if you were only copied in, and rises by one for each of: {each}. Exactly
      one is normal, more is high, and less is low.
    - >-
      An email gains a mark for every one of these: {each}. It forfeits a mark if you were only copied in. Its priority
      is normal on a single mark, high above that, and low below.
categories:
  train: ["Category (the first that fits):", "For the category, take the first of these that applies:",
    "Categories, in order. Use the first match:", "Give each email the first category here that fits it:",
    "Category, where the one nearest the top wins:", "Go down these categories and stop at the first that fits:"]
  test: ["Categories, of which the earliest match applies:", "Label it with the topmost category that matches:",
    "An earlier category overrides a later one:"]
leave:
  train:
    - "{away} is on leave from {first} to {last} inclusive. On those days {cover} has that desk."
    - "From {first} through {last}, {cover} takes over the desk of {away}."
    - "{away} is away from {first} to {last}, both days included, and {cover} covers the desk meanwhile."
    - "Leave: {away}, first day {first}, last day {last}. The desk goes to {cover} for that time."
    - "{cover} looks after the desk while {away} is on a course, which starts on {first} and ends after {last}."
    - "On {first}, {last} and the days between, send {cover} what would go to {away}."
    - "{away} has holiday booked for {first} to {last} inclusive, with {cover} as cover."
    - "The desk of {away} passes to {cover} on the morning of {first}, and comes back on the evening of {last}."
    - "{cover} is deputising for {away}: first day {first}, last day {last}."
    - "While {away} is travelling ({first} to {last} inclusive), that desk is with {cover}."
    - "Cover rota: {cover} for {away}, from {first} up to and including {last}."
    - "{away} will not be in on any day from {first} through {last}, when {cover} holds the desk."
  test:
    - "{cover} stands in for {away} from {first} until the end of {last}."
    - "Between the start of {first} and the close of {last}, {cover} replaces {away}."
    - "{away} is off for the whole of {first} to {last}, and {cover} minds the desk then."
    - "For the period {first} to {last}, counting both, read {cover} for {away}."
    - "{cover} fills in for {away}, beginning on {first} and for the last time on {last}."
    - "Jury service keeps {away} out from {first} to the end of {last}; {cover} runs the desk on those days."
phishing:
  train:
    - >-
      Phishing is any email sent from an imitation of a domain in the address book (genuine ones match exactly), and
      any email, whoever sent it, that asks its reader to enter or send a password or to pay into a different bank account.
    - >-
      Two things make an email phishing: a sender's domain that imitates one in the address book but is not exactly
      it, or a request, from anyone, for a password or for payment into a different bank account.
    - >-
      An email is phishing if it asks for a password or for payment into a different bank account, whoever sent it.
      It is also phishing if its sender's domain imitates one in the address book without matching it exactly.
    - >-
      Check each sender's domain against the address book: a near copy that is not exact means phishing. So does
      asking for a password, or for payment into a different bank account, even from a genuine address.
    - >-
      By phishing we mean mail from a look-alike of a domain in the address book, and mail from anyone at all that asks
      for a password or for money to go to a different bank account.
    - >-
      Nobody honest asks for a password, or to be paid into a different bank account, so any email that does is
      phishing. So is any from a domain that is almost, but not exactly, one in the address book.
  test:
    - >-
      Count an email as phishing if its sender's domain resembles one in the address book without being identical.
      Even from a real address, it is phishing if it wants a password or wants a payment sent to a new account.
    - >-
      Mail that seeks anyone's password, or steers a payment to a new account, is phishing whoever wrote it. So is mail
      from a domain that only looks like one in the address book.
    - >-
      Any one of three signs marks phishing: a domain that mimics one in the address book, a request for a password, or
      a request to pay a new account. The last two count even when the address is real.
threads:
  train:
    - >-
      Judge a follow-up by its whole thread. It is the same kind of mail as the first message, a project named or a file
      attached earlier counts, and the latest confirmed amount, date or fact replaces older ones, the project notes included.
    - >-
      Read a follow-up together with its earlier messages, whose kind, project and attachments are its own. The newest
      confirmed amount, date or fact is the true one, even against the project notes.
    - >-
      A follow-up is the same kind of mail as the start of its thread, and has any project or file that came earlier.
      Go by the last confirmed amount, date or fact, even where the project notes differ.
    - >-
      For a follow-up, look at the whole thread: the first message sets its kind, and earlier projects and attachments
      count. A confirmed change replaces the older amount, date or fact, in the project notes as well.
  test:
    - >-
      A follow-up takes its kind, its project, its attachments and its facts from the thread. Where a later message
      confirms a change, that overrides both the earlier messages and the project notes.
    - >-
      Treat a thread as one email, of the kind that it began as, with every project and file in it. A change that it
      confirms outranks what was said before, and the project notes too.
    - >-
      What a thread began as, it remains, and a project or file anywhere in it belongs to the follow-up. Its most recent
      confirmed figure, date or fact prevails over earlier mail and over the project notes.
