subjects: [Overdue invoices, Credit control, Late payers, Money owed to us]
policy: >-
  We chase open invoices once they are past due, but never within {days} days of when one was last sent. The steps are reminder,
  warning and final. Each chase is one step above the last, unless the customer has paid something on that invoice since that last chase, when its
  step is repeated. We demand only what is owed: the amount, less the payments and disputes that stand in the activity table. A
  payment belongs to the invoice that the customer quoted. A chased invoice shows today's chase in `step`, `demanded` and
  `last_sent`, and that record is what our contact at the customer is mailed. An account's owner has the last word on how hard it
  is pressed.
payments: ["Transfer, ref {number}", "Check marked {number}", "Card payment for {number}", "ACH credit, {number}"]
disputes: [Seats billed but not used, Training day not delivered, Price differs from the quote, Setup charged twice,
  Support hours contested, Delivery charge not agreed]
one:
  train:
    - Please set the step of the {firm} invoice to warning, and send it to me.
    - The invoice to {firm} is still unpaid. Move its step to warning, then send it to me.
    - Can you change the step on the {firm} invoice to warning and send it to me?
    - "One invoice to update: that of {firm} goes to the step warning. Send it to me afterwards."
    - I have warned {firm} about their invoice. Set its step to warning and send me the record.
    - Find the invoice for {firm}, make its step warning, and send it to me.
  test:
    - The {firm} invoice should show the step warning. Let me have it once it does.
    - Would you raise the step of our invoice to {firm} to warning, and share it with me?
    - Kindly put warning as the step for the {firm} invoice, and forward it to me.
run:
  train:
    - Please chase the overdue invoices as the wiki says, and send me those that you chase.
    - Time for credit control. Chase whichever customer invoices are due a chase, then send them to me as well.
    - Can you go after the late invoices, by our usual rules? I'd like every one that you chase sent to me.
    - Some customers are behind on their invoices. Chase them as our policy has it, and send me the chased invoices.
    - Do this week's round of chasing on the overdue invoices, please, and send me each one that goes out.
    - The overdue invoices need chasing today, each at its proper step. Send me the ones that you chase.
  test:
    - Would you pursue the invoices that are past due, following the policy, and let me have those that you chase?
    - Kindly run the chasing of unpaid invoices by the book, and forward me whichever were chased.
    - Our debtors need a nudge. Chase the overdue invoices as the rules require, and share the chased ones with me.
# An owner speaks of a region, and of no customer. None says "invoice", "overdue" or "chase".
ceiling:
  train:
    - My customers in the {region} are never to get more than a reminder about money, however many they have had.
    - For all of my accounts in the {region}, we stay at the reminder step when they are late, and simply repeat it.
    - I have decided that nobody I look after in the {region} gets a warning for paying late. Send another reminder instead.
    - When one of my firms in the {region} is behind, remind them as often as you like, but go no higher than that.
    - Until further notice, late payers among my {region} region customers get reminders and nothing sterner.
    - I am capping what we send my accounts in the {region} about their debts at a reminder, each time one is due.
    - Renewals are delicate in the {region}, so any customer of mine there who owes us gets only a reminder, every round.
    - Where the rules call for a warning to an account of mine in the {region}, make it a reminder again. That has no end date.
    - Keep asking my customers in the {region} for what they owe, but always as a reminder and never a step above.
    - "A lasting exception for the accounts that I own in the {region}: arrears bring a reminder, and then just more reminders."
    - No warnings or final notices to my patch in the {region} from now on; a reminder goes out in their place.
    - I want a soft touch with my clients in the {region}, which means a reminder whenever they would get something stronger.
  test:
    - Henceforth the firms that I manage in the {region} receive a mere reminder of any debt, whichever step would be next.
    - I am ruling out escalation for my accounts in the {region}. Each time they are late, it is a reminder once more.
    - A reminder is the strongest thing to be sent, indefinitely, to a slow payer of mine in the {region}.
    - Go on asking my clientele in the {region} to pay up, though only ever at reminder level.
    - Among my customers, those in the {region} are to be spared warnings; repeat the reminder in their case.
    - However long an account of mine in the {region} keeps us waiting for money, the letter that it gets is a reminder.
