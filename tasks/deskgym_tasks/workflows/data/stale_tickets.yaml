subjects: [Quiet tickets, Queue clean-up, Support backlog, Old tickets]
how:
  urgent: set to urgent priority
  manager: reassigned to their assignee's manager
customers:
  tier: ["{value}-tier customers", "accounts on the {value} tier", "our {value} customers"]
  region: ["customers in the {value} region", "accounts in the {value} region", "our {value} region customers"]
one:
  train:
    - Please close the ticket "{title}", then send me the ticket.
    - The customer never replied on "{title}". Close that ticket and send it to me.
    - Can you close the "{title}" ticket and send me the record?
    - Ticket "{title}" has gone quiet. Set it to closed and send it to me.
    - Close the ticket called "{title}". Send it to me afterwards.
    - We can stop waiting on the ticket "{title}". Close it and send me a copy.
    - Mark the ticket "{title}" as closed, please, and send me the updated ticket.
    - No word on the ticket "{title}", so close it. Then send it to me.
    - I'd like the ticket "{title}" closed and then sent to me.
    - Find the ticket "{title}", close it, and send me the result.
    - The "{title}" ticket should be closed. Do that and send it to me.
    - Change the status of the ticket "{title}" to closed and send me the ticket.
  test:
    - Would you close off the ticket "{title}" and let me have it?
    - Nothing more is coming on the ticket "{title}". Close it and forward it to me.
    - Put the ticket "{title}" down as closed, and send it my way.
    - Time to close the ticket "{title}". Let me have the record once you have.
    - The ticket titled "{title}" can be closed. Share it with me when it is.
    - Kindly move the ticket "{title}" to closed and give me a copy.
close:
  train:
    - Please close the tickets that are waiting on the customer and have had no reply for {days} days or more.
    - Close every ticket in waiting status whose last reply is at least {days} days old.
    - Time to tidy the queue. Tickets that are waiting for the customer, with no reply in the last {days} days, should be closed.
    - Can you close all waiting tickets that have been silent for {days} days or longer?
    - Any ticket with status waiting and no reply for at least {days} days can be closed, so please close them.
    - Where we are waiting on the customer and the last reply was {days} or more days ago, close the ticket.
    - Go through the waiting tickets and close those with no reply in {days} days.
    - I'd like the tickets that wait on customers closed if nobody has replied for {days} days or more.
    - Set to closed each waiting ticket that has gone {days} days or more without a reply.
    - The backlog needs clearing. Close the waiting tickets last replied to {days} or more days ago.
    - If a ticket is waiting for the customer and has been quiet for at least {days} days, close it.
    - Close out the tickets marked waiting that have seen no reply for {days} days and up.
  test:
    - Would you close whichever waiting tickets have lain unanswered for {days} days or more?
    - Tickets in the waiting state with a last reply {days} days back or further are to be closed.
    - "Our cut-off is {days} days without a reply: close the tickets past it that are waiting on the customer."
    - Kindly close all tickets that await the customer and have been idle for at least {days} days.
    - Sweep the queue, closing each waiting ticket whose latest reply is {days} or more days old.
    - After {days} days of silence we give up on a waiting ticket. Close all that have reached that point.
contacts:
  train:
    - Mail each closed ticket to our contact at its account.
    - Each account's contact should be sent their ticket once it is closed.
    - For every ticket that you close, send it to that customer's contact.
    - Let each customer know by mailing our contact there the closed ticket.
    - Our contact at each of those customers must get their own closed ticket by mail.
    - Send the closed tickets to the customers' contacts, each their own.
    - After closing one, mail it to the contact for its account.
    - Every closure should be mailed, ticket attached, to our contact at that firm.
    - Tell the account's contact about each closure, attaching the ticket.
    - Make sure that each closed ticket reaches our contact at the customer.
    - The contact at each account concerned is to be sent the closed ticket.
    - Write to our contact at each of those accounts with their closed ticket.
  test:
    - Whoever we deal with at each customer should receive their closed ticket.
    - Forward each ticket, once closed, to our contact at the firm that raised it.
    - No ticket should be closed without its account's contact being sent it.
    - Notify the customer's contact of each closure, with the ticket attached.
    - Give our contact at each such firm a copy of their closed ticket.
    - A closed ticket also goes by mail to the contact on its account.
escalate:
  train:
    - Open tickets that have been quiet for as long should be {how}.
    - Those that are just as old but open, so waiting on us, need to be {how}.
    - Any ticket with status open and the same silence must be {how}.
    - If one that quiet is open, it is waiting on us, and should be {how}.
    - The open tickets past the same limit are to be {how}.
    - Tickets that are equally stale but in open status get {how}.
    - For status open and the same cut-off, I want the tickets {how}.
    - "Don't close the open ones that are as stale: they should be {how}."
    - Where the status is open and the silence as long, have the tickets {how}.
    - By the same cut-off, stale tickets with status open must be {how}.
    - Open tickets with no reply for that long are our fault, and need to be {how}.
    - Also see that open tickets silent for as many days are {how}.
  test:
    - As for tickets in the open state that are as overdue, get them {how}.
    - The same limit applies to open tickets, except that they are to be {how}.
    - Tickets idle that long whose status is open ought to be {how}.
    - Equally neglected tickets that are marked open have to be {how}.
    - When the ball is in our court (status open) and as much time has passed, tickets are to be {how}.
    - Please ensure that open tickets beyond that limit end up {how}.
report:
  train:
    - Send me all the tickets that you change.
    - When you are done, send me every ticket that you changed.
    - I'd like each changed ticket sent to me.
    - Afterwards, send me the tickets that you updated.
    - Please send me the updated tickets.
    - Report back with all the changed tickets attached.
    - Finally, send me whichever tickets you changed.
    - I need a copy of every ticket that you update.
    - Send the changed tickets to me at the end.
    - Once that is done, send me all those tickets.
    - Attach every ticket that you changed in a message to me.
    - Finish by sending me each ticket that you updated.
  test:
    - Let me have all the tickets that you altered.
    - Forward me every ticket that you have amended.
    - I want to receive each of the affected tickets.
    - At the end, share with me all the tickets that were changed.
    - Get back to me with the amended tickets attached.
    - Every ticket that you alter should come to me as an attachment.
# A standing order. Each holds the word "tickets", by which it is searched for.
spare:
  train:
    - From now on, the assistant is never to close tickets of {customers}, even when I ask for a general clear-out.
    - "A standing rule for the assistant: tickets from {customers} are not closed for silence, whatever sweep I request."
    - Whenever I ask for quiet tickets to be closed, leave the waiting ones of {customers} as they are.
    - In any future clean-up of tickets, those of {customers} are exempt from closing.
    - "For good: when I have old tickets closed, that never includes those of {customers}."
    - Assistant, do not close tickets belonging to {customers} in any tidy-up I ask for, however long they have waited.
    - We no longer close unanswered tickets for {customers}, and my future requests should be read that way.
    - Going forward, skip {customers} whenever you close stale tickets for me.
    - I won't repeat this each time, but waiting tickets of {customers} must never be closed in a sweep.
    - "Permanent exception to my requests to close idle tickets: those raised by {customers} stay waiting."
    - However I word it later, tickets of {customers} are not to be closed for lack of a reply.
    - Each time you close silent tickets for me, keep those of {customers} out of it.
  test:
    - Henceforth, closing dormant tickets at my request must spare those of {customers}.
    - Take it as read in all my later requests that tickets from {customers} do not get closed for inactivity.
    - "A lasting instruction: no purge of tickets that I order may close one from {customers}."
    - Until I revoke this, waiting tickets of {customers} survive every clear-out that I ask for.
    - Should I ever ask you to close neglected tickets, make an exception of {customers}.
    - Our policy from here on is that tickets of {customers} never time out, even in a sweep of mine.
theirs: tickets that are assigned to me
