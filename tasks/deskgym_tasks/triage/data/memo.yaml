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
  test:
    - Every decision, even to delete, must also state a priority and a category.
    - State a priority and a category each time, no matter what you do with the email.
replies:
  train:
    - "A reply gives the fact asked for in `answer`, as one number, date or room name: its words earn nothing."
    - When you reply, put the one figure, date or room in `answer`. The text beside it earns nothing.
  test:
    - Only a reply's `answer` counts, and never its words, so give the sum, the date or the room there, alone.
    - The words of a reply earn nothing. What counts is its `answer`, which is a single amount, date or room.
headings:
  train:
    - "Inbox policy. Go down the list and follow the first rule that fits:"
    - "Mail handling rules. Where more than one fits, the one nearest the top wins:"
  test:
    - "Standing instructions for mail. An earlier rule always overrides a later one:"
    - "How we clear the inbox. Stop at the first line that applies:"
rest:
  train: [Anything else, All other mail]
  test: [Whatever is left, Mail not covered above]
actions:
  train:
    read: ["keep {it} in the inbox, marked read", "mark {it} read and leave {it} in the inbox"]
    archive: ["archive {it}", "move {it} to the archive"]
    delete: ["delete {it}", "put {it} in the trash"]
    flag: ["flag {it}", "flag {it} for follow-up"]
    mark_important: ["mark {it} important", "mark {it} as important"]
    mark_spam: ["mark {it} as spam", "report {it} as spam"]
    reply: ["reply with the answer, from the project notes", "answer the sender, going by the project notes"]
    forward: ["forward it to whoever is on the {desk} desk today", "forward it to the person on the {desk} desk today"]
  test:
    read: ["leave {it} in the inbox, marked as read", "just mark {it} as read"]
    archive: ["file {it} in the archive", "send {it} to the archive"]
    delete: ["throw {it} away", "go ahead and delete {it}"]
    flag: ["put a flag on {it}", "give {it} a follow-up flag"]
    mark_important: ["label {it} important", "tag {it} as important"]
    mark_spam: ["send {it} to the spam folder", "treat {it} as spam"]
    reply: ["look up the answer in the project notes and write back with it", "send back the fact that the project notes give"]
    forward: ["pass it on to whoever has the {desk} desk today", "send it on to today's holder of the {desk} desk"]
terms:
  train:
    large: ["the total is over {limit}", "it comes to more than {limit}"]
    soon: ["its deadline is at most {days} calendar days from today", "it is due in {days} calendar days or fewer"]
    not soon: ["its deadline is more than {days} calendar days from today"]
    bare: [no file is actually attached, it has no attachment]
    not bare: [a file is actually attached, it has an attachment]
    copied: [you are only in Cc, you are on the Cc line rather than the To line]
    not copied: [you are not merely in Cc]
    boss: ["it is from {boss}", "the sender is {boss}"]
    not boss: ["it is not from {boss}"]
    key: [it is from a key partner, the sender works for a key partner]
    not key: [it is not from a key partner]
    project: ["it mentions {project}", "it names the {project} project"]
    not project: ["it does not mention {project}"]
    phishing: [it is phishing]
    settled: [the thread shows that a colleague has already dealt with it, a colleague has finished with it and that still stands]
    promised: [you promised in the thread to handle it yourself, you have told the sender that you will see to it personally]
    chased: [the sender had already sent a reminder before this email and you have never written back]
  test:
    large: ["the sum exceeds {limit}", "more than {limit} is at stake in all"]
    not large: ["the sum does not exceed {limit}"]
    soon: ["no more than {days} calendar days remain before its deadline", "its deadline is {days} calendar days away or nearer"]
    not soon: ["over {days} calendar days remain before its deadline"]
    bare: [it came without a file, nothing is really attached]
    copied: [you were merely copied in, your name is in Cc only]
    not copied: [it was sent to you rather than copied to you]
    boss: ["{boss} sent it", "it comes from {boss}"]
    not boss: ["someone other than {boss} sent it"]
    key: [one of our key partners sent it, it comes from a key partner]
    not key: [its sender is no key partner]
    project: ["{project} comes up in it", "it refers to {project}"]
    not project: ["{project} does not come up in it"]
    phishing: [it counts as phishing]
    settled: ["a colleague has closed the matter, going by the whole thread"]
    promised: [you gave your word earlier in the thread that you would take it on]
    chased: [this is the sender's second reminder and the thread has no answer from you]
ranked:
  train:
    - "Priority: high if {any}. Failing that, low for {low}, and normal for everything else."
    - "An email's priority is high if {any}. If not, it is low for {low}, and otherwise normal."
  test:
    - "Priority is high whenever {any}. Among the rest, {low} are low and all other mail is normal."
    - "Rank an email high when {any}. Short of that, rank {low} low, and whatever remains normal."
counted:
  train:
    - >-
      Priority: score one point for each of these: {each}. Take a point off if you are only in Cc. Two points or more
      is high, one is normal, and fewer is low.
    - >-
      Priority goes by points, one for each that is true: {each}. Being only in Cc loses one. High takes at least two
      points, normal takes one, and the rest is low.
  test:
    - >-
      For priority, count how many of these hold: {each}. Subtract one if you were only copied in. A result of zero or
      less is low, one is normal, and anything above is high.
    - >-
      Priority starts at zero, drops by one if you were only copied in, and rises by one for each of: {each}. Exactly
      one is normal, more is high, and less is low.
categories:
  train: ["Category (the first that fits):", "For the category, take the first of these that applies:"]
  test: ["Categories, of which the earliest match applies:", "File it under the topmost category that matches:"]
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
  test:
    - >-
      Count an email as phishing if its sender's domain resembles one in the address book without being identical.
      Even from a real address, it is phishing if it wants a password or wants a payment sent to a new account.
    - >-
      Mail that seeks anyone's password, or steers a payment to a new account, is phishing whoever wrote it. So is mail
      from a domain that only looks like one in the address book.
threads:
  train:
    - >-
      Judge a follow-up by its whole thread. It is the same kind of mail as the first message, a project named or a file
      attached earlier counts, and the latest confirmed amount, date or fact replaces older ones, the project notes included.
    - >-
      Read a follow-up together with its earlier messages, whose kind, project and attachments are its own. The newest
      confirmed amount, date or fact is the true one, even against the project notes.
  test:
    - >-
      A follow-up takes its kind, its project, its attachments and its facts from the thread. Where a later message
      confirms a change, that overrides both the earlier messages and the project notes.
    - >-
      Treat a thread as one email, of the kind that it began as, with every project and file in it. A change that it
      confirms outranks what was said before, and the project notes too.
