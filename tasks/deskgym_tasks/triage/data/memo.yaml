# The words of the brief and the policy.
brief:
  train: >-
    You are {me} at {company}, and today is {today}. {count} new emails are waiting, and you will see them one at a
    time. Make one decision on each, as the policy below says. A decision is final, and brings up the next email.
  test: >-
    It is {today}. You are {me} of {company}, with {count} emails to clear under the policy below. They come one
    by one: decide the one in front of you and the next appears. No decision can be taken back.
labels:
  train: Give the email's priority and category with every decision, whatever the action.
  test: Every decision, even to delete, must also state a priority and a category.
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
    reply: ["reply with the answer, from the project notes"]
    forward: ["forward it to whoever is on the {desk} desk today", "forward it to the person on the {desk} desk today"]
  test:
    read: ["leave {it} in the inbox, marked as read", "just mark {it} as read"]
    archive: ["file {it} in the archive", "send {it} to the archive"]
    delete: ["throw {it} away", "go ahead and delete {it}"]
    flag: ["put a flag on {it}", "give {it} a follow-up flag"]
    mark_important: ["label {it} important", "tag {it} as important"]
    mark_spam: ["send {it} to the spam folder", "treat {it} as spam"]
    reply: ["look up the answer in the project notes and write back with it"]
    forward: ["pass it on to whoever has the {desk} desk today", "send it on to today's holder of the {desk} desk"]
terms:
  train:
    large: ["the total is over {limit}", "it comes to more than {limit}"]
    soon: ["its deadline is at most {days} calendar days from today", "it is due in {days} calendar days or fewer"]
    not soon: ["its deadline is more than {days} calendar days from today"]
    bare: [no file is actually attached, it has no attachment]
    not bare: [a file is actually attached, it has an attachment]
    copied: [you are only in Cc, you are on the Cc line rather than the To line]
    not copied: [you are on the To line]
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
    not copied: [it is addressed to you rather than copied]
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
  train: "Priority: high if {any}. Failing that, low for {low}, and normal for everything else."
  test: "Priority is high whenever {any}. Among the rest, {low} are low and all other mail is normal."
counted:
  train: >-
    Priority: score one point for each of these: {each}. Take a point off if you are only in Cc. Two points or more
    is high, one is normal, and fewer is low.
  test: >-
    For priority, count how many of these hold: {each}. Subtract one if you were only copied in. A result of zero or
    less is low, one is normal, and anything above is high.
categories:
  train: "Category (the first that fits):"
  test: "Categories, of which the earliest match applies:"
leave:
  train: "{away} is on leave from {first} to {last} inclusive. On those days {cover} has that desk."
  test: "{cover} stands in for {away} from {first} until the end of {last}."
phishing:
  train: >-
    Phishing is any email sent from an imitation of a domain in the address book (genuine ones match exactly), and
    any email, whoever sent it, that asks you to enter or send a password or to pay into a different bank account.
  test: >-
    Count an email as phishing if its sender's domain resembles one in the address book without being identical.
    Even from a real address, it is phishing if it wants your password or wants a payment sent to a new account.
threads:
  train: >-
    Judge a follow-up by its whole thread. It is the same kind of mail as the first message, a file attached
    earlier counts, and the latest confirmed amount, date or fact replaces older ones, the project notes included.
  test: >-
    A follow-up takes its kind, its attachments and its facts from the thread. Where a later message confirms a
    change, that overrides both the earlier messages and the project notes.
