subjects: [A leaver, Handover, Last day, Someone is moving on]
# `hand`, `left`, `tell_heirs` and `tell_contacts` serve both in a request and on the wiki's page.
things:
  task: all their tasks that are not done
  file: the files that they own
  account: the accounts that they own
  event: the recurring meetings that they organise
heirs: {manager: their manager, successor: whoever takes over their tasks}
sources: {named: the wiki's Offboarding page, implied: our offboarding policy}
page: Our offboarding policy. Whoever handles a leaver has these duties, whatever else they are asked to do.
one:
  train:
    - '{who} is leaving. Reassign the task "{title}" to {heir}, then send me the task.'
    - Please assign the "{title}" task to {heir}, as {who} is leaving, and send it to me.
    - It is {who}'s last day. Give the task "{title}" to {heir} and send me the record.
    - '{heir} is taking over the task "{title}" from {who}. Reassign it and send it to me.'
    - Can you move the task "{title}" from {who} to {heir}? Send me the task afterwards.
    - With {who} going, {heir} should be the assignee of "{title}". Change that task and send it to me.
    - Hand {who}'s task "{title}" to {heir}, please, and send me the updated task.
    - '{who} leaves today, so make {heir} the assignee of the task "{title}". Then send it to me.'
    - The task "{title}" needs to go to {heir} now that {who} is off. Reassign it and send me a copy.
    - Before {who} goes, put the task "{title}" in {heir}'s name and send me that task.
    - Please switch the assignee of the task "{title}" from {who} to {heir}, and send me the result.
    - '{who} has resigned. Transfer the task "{title}" to {heir} and send me the task once done.'
  test:
    - As {who} is moving on, pass the task "{title}" to {heir}. Let me have the task afterwards.
    - Would you allocate {who}'s task "{title}" to {heir}, and send it my way?
    - '{heir} inherits the task "{title}" from {who}. Update its assignee and let me have it.'
    - We are losing {who}, so the task "{title}" goes to {heir}. Reassign it and forward me the record.
    - Take the task "{title}" off {who}, assign it to {heir}, and let me have a copy.
    - '{who} finishes today. Set {heir} as assignee on the task "{title}" and share the task with me.'
leaving:
  train:
    - "{who} is leaving us today."
    - Today is {who}'s last day.
    - "{who} has resigned, and finishes today."
    - We are saying goodbye to {who} today.
    - "{who} leaves the company today."
    - "Sad news: {who} is moving on, as of today."
    - "{who}'s contract ends today."
    - "{who} is off to a new job, and today is the last day."
    - "I have a leaver for you today: {who}."
    - "{who}'s notice period is up today."
    - As of today, {who} no longer works here.
    - It is time to offboard {who}, who leaves today.
  test:
    - "{who} departs for good today."
    - We lose {who} to another firm today.
    - "{who}'s employment with us finishes today."
    - Today's departure is {who}.
    - "{who} hands in the badge and laptop today."
    - After today, {who} will not be with the company.
hand:
  train:
    - Hand {things} to {heir}.
    - Transfer {things} to {heir}.
    - Reassign {things} to {heir}.
    - Move {things} over to {heir}.
    - Pass {things} on to {heir}.
    - Put {things} in the name of {heir}.
    - See that {things} go to {heir}.
    - Make sure {things} end up with {heir}.
    - Give {things} to {heir}.
    - Switch {things} over to {heir}.
    - Responsibility for {things} goes to {heir}, so update those records.
    - As for {things}, these must be reassigned to {heir}.
  test:
    - Sign {things} over to {heir}.
    - Reallocate {things} to {heir}.
    - Turn {things} over to {heir}.
    - Ensure that {things} pass to {heir}.
    - Shift {things} across to {heir}.
    - Have {things} transferred to {heir}.
left:
  train:
    - Mark them as left in the directory.
    - Set their directory status to left.
    - Their directory entry must say that they have left.
    - Change their status in the directory to left.
    - The directory needs to show them as left.
    - Record them as left in the directory.
    - Update the directory so that their status is left.
    - In the directory, switch them from active to left.
    - Make sure the directory lists them as left.
    - Their status in the directory should become left.
    - Flag them as left in the staff directory.
    - See that their entry in the directory is marked left.
  test:
    - Put them down as left in the directory.
    - The staff directory has to give their status as left.
    - Amend their directory record to read left.
    - Ensure the directory has them as left, not active.
    - Log them as left in the directory.
    - Their listing in the directory is to be set to left.
tell_heirs:
  train:
    - Send each new owner the records that they take over.
    - Everyone who takes something over must be sent those records.
    - Whoever receives any of it should be sent the records that they now hold.
    - Make sure each person taking over is sent what is now theirs.
    - Each colleague who inherits records is to be sent them.
    - Let the new owners know, by sending each their records.
    - Send the handed-over records to the people who now have them.
    - Anyone who gains a record in the handover needs to be sent it.
    - Tell each recipient what they got, with the records attached.
    - The people taking over should each be sent their share of the records.
    - After the handover, send every new holder their records.
    - Each record that changes hands must be sent to its new holder.
  test:
    - Those who inherit anything are to get the records concerned in a message.
    - Forward each transferred record to whoever now holds it.
    - Nobody should take over a record without being sent it.
    - Notify every new holder, attaching what has passed to them.
    - Give each inheritor a copy of the records that are now theirs.
    - A reassigned record must also be sent to the colleague who got it.
tell_contacts:
  train:
    - Send our contact at each of their accounts the updated account record.
    - Each of their accounts' contacts must be mailed the account, showing its new owner.
    - Mail the contact at every account of theirs that account's record, once it has moved.
    - Their customers need to know, so send each account's contact the updated account.
    - For each account that changes owner, mail its contact the account record.
    - The contact at any account that they owned is to be sent that account afterwards.
    - Let each of their accounts know, by mailing our contact there the changed account.
    - Once an account has its new owner, send the account to our contact at that firm.
    - Every account that is handed over must be sent to that customer's contact.
    - Write to our contact at each account that they owned, attaching the updated account.
    - "Customers hear from us too: each account's contact gets the reassigned account record."
    - Make sure the contact for each of their accounts is sent the account with its new owner.
  test:
    - Whoever we deal with at each of their accounts should receive the amended account record.
    - Forward every transferred account to our contact at the firm concerned.
    - A customer whose account changes hands is owed the updated record, mailed to our contact there.
    - Notify our contact at each reassigned account, with the account attached.
    - After moving an account, let its contact have the account record by mail.
    - Give the contact at each of their client firms a copy of that firm's updated account.
rest:
  train:
    - Do everything else that {source} calls for.
    - The rest is as in {source}, so please do that too.
    - Beyond that, follow {source}.
    - Please also see to whatever else {source} requires.
    - For everything else, go by {source}.
    - All of {source} applies as well.
    - Then cover the remaining duties in {source}.
    - Also take care of the rest of {source}.
    - Anything else in {source} needs doing too.
    - Finish the job according to {source}.
    - Otherwise, handle it as {source} says.
    - Don't forget the other things that {source} asks for.
  test:
    - Carry out the remainder of {source} as well.
    - Whatever more {source} demands is yours too.
    - On top of that, comply with {source} in full.
    - Complete the other obligations in {source}.
    - Apart from that, stick to {source}.
    - The balance of the work is set by {source}; please do it.
report:
  train:
    - Send me all the records that you hand over.
    - When you are done, send me everything that changed hands.
    - I'd like every reassigned record sent to me.
    - Afterwards, send me the records that you moved.
    - Please send me each record that got a new owner.
    - Report back with all the transferred records attached.
    - Finally, send me whatever you reassigned.
    - I need a copy of every record that was handed on.
    - Send the handed-over records to me at the end.
    - Once it is all moved, send me those records.
    - Attach everything that you transferred in a message to me.
    - Close by sending me each reassigned record.
  test:
    - Let me have all the records that passed to someone else.
    - Forward me every record that you have reallocated.
    - I want to receive each of the transferred records.
    - At the end, share with me all that was handed on.
    - Get back to me with the reassigned records attached.
    - Everything that you move should come to me as attachments.
