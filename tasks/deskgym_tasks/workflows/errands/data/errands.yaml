subjects: [A quick one, Small job, One thing, When you have a minute, A request, For today]
# Where a record's table is not what people call it.
nouns: {event: meeting, mail: email, leave: leave request, person: directory entry}

# The frame of a request
openings:
  train: ["Please {deed}.", "{Deed}.", "Can you {deed}?", "{Deed}, please.", "I need you to {deed}."]
  test: ["Would you {deed}?", "I'd like you to {deed}.", "Kindly {deed}."]
unless:
  train:
    - Check whether there are any {rows}. If there are, just send me each such {noun} and do nothing more. If not, {deed}.
    - Are there any {rows}? If so, send me each such {noun} and stop there. If there are none, please {deed}.
    - First look for {rows}. If you find any, only send me each {noun} that you found. Otherwise, {deed}.
  test:
    - See if we have any {rows}. Should there be some, all I want is each such {noun} sent to me. Failing that, {deed}.
    - This depends on whether there are {rows}. If any exist, change nothing and send me each such {noun}. If none do, {deed}.
closings:
  changed:
    train: ["Then send me each {noun} that you changed.", "Afterwards, send me every {noun} you changed.", "Send me each changed {noun} once that's done."]
    test: ["Let me have each {noun} that this changes.", "When that's done, I want every changed {noun} sent to me."]
  made:
    train: ["Then send me each {noun} that you made.", "Afterwards, send me every {noun} you made."]
    test: ["Let me have each new {noun} once that's done."]
  found:
    train: ["Attach every {noun} that fits to your answer.", "Send me each matching {noun} along with the answer."]
    test: ["I want each {noun} that matches attached as well."]
  record:
    train: ["Then send me the {noun}.", "Send me the {noun} afterwards.", "After that, send the {noun} to me."]
    test: ["Let me have the {noun} once you have.", "I'd then like the {noun} sent to me."]
  person:
    train: ["Attach that person's own {noun} to your answer.", "With the answer, send me the {noun} of whoever it turns out to be."]
    test: ["I'd like the {noun} of the person you name, too."]
  nothing:
    train: [No need to report back on that., You needn't confirm that it's done.]
    test: [That needs no confirmation.]
also:
  train: ["Send the same to {who}.", "Whatever you attach for me should go to {who} too.", "Also send the same attachments to {who}."]
  test: ["Make sure that {who} gets the same attachments.", "The same should be sent to {who} as well."]
standing_order:
  train:
    - From now on, any {noun} that the assistant sends me should also be sent to {who}.
    - "A standing request for the assistant: whenever you send me any {noun}, send it to {who} too."
    - Assistant, {who} needs a copy of every {noun} that you send me, from here on.
    - Going forward I want {who} to get each {noun} that the assistant attaches for me.
    - Until further notice, every {noun} that I get from the assistant is to go to {who} as well.
    - "Assistant, make this a habit: if you attach any {noun} for me, attach it for {who} also."
    - "{who} is shadowing me, so the assistant should always send them any {noun} that it sends me."
    - In future, no {noun} should reach me from the assistant without {who} being sent it too.
    - Each time the assistant sends me some {noun} or other, {who} must be sent it as well.
    - I keep having to pass things on, so would the assistant always copy {who} on any {noun} it sends me.
    - "New rule for my requests: {who} is sent every {noun} that the assistant sends to me."
    - For all my future requests, the assistant is to give {who} the same {noun} attachments as it gives me.
  test:
    - As a permanent arrangement, whichever {noun} the assistant sends my way goes to {who} besides.
    - Assistant, please keep {who} in the loop for good by sending them each {noun} that you send me.
    - Starting today, {who} should receive any {noun} that I receive from the assistant.
    - "One for the assistant to remember: every {noun} you attach for me is also owed to {who}."
    - Whenever I am sent any {noun} by the assistant, I expect {who} to be sent it too.
    - The assistant should treat {who} as a second reader of each {noun} that it sends me, indefinitely.

# Who and what it is about
names:
  manager: {train: ["{name}'s manager", "the manager of {name}"], test: ["{name}'s line manager"]}
  owner: {train: ["the owner of the {name} account"], test: ["the colleague who owns the {name} account"]}
  contact: {train: ["our contact at {name}"], test: ["our contact person at {name}"]}
one:
  id: ["{id}"]
  name: ["{title}"]
  title: ['the {noun} "{title}"', 'the "{title}" {noun}']
every: {train: ["all the {rows}", "the {rows}"], test: ["any {rows}", "all {rows}"]}
sources:
  tasks: {assignee: ["tasks assigned to {who}", "tasks of {who}'s"]}
  tickets: {assignee: ["tickets assigned to {who}", "tickets of {who}'s"], account: ["{who} tickets", "tickets from {who}"]}
  deals: {owner: ["deals owned by {who}", "deals of {who}'s"], account: ["{who} deals", "deals with {who}"]}
  bills: {account: ["{who} bills", "bills from {who}"]}
  files: {owner: ["files owned by {who}", "files belonging to {who}"]}
  leave: {person: ["leave requests from {who}", "leave requests of {who}'s"]}
  mail: {sender: ["emails from {who}", "emails sent by {who}"]}
  meetings: {organizer: ["meetings organised by {who}"]}
  visits: {account: ["meetings with {who}"]}
filters:
  status is: {train: ["are marked {any}", "have the status {any}"], test: ["show {any} as their status"]}
  stage is: {train: ["are at the {any} stage"], test: ["have {any} as their stage"]}
  folder is: {train: ["are in the {any} folder"], test: ["sit in the {any} folder"]}
  priority is: {train: ["are {any} priority", "have {any} priority"], test: ["are set to {any} priority"]}
  project is: {train: ["are in the {any} project"], test: ["belong to the project {any}"]}
  kind is: {train: ['are of the kind "{any}"'], test: ['have "{any}" as their kind']}
  subject is: {train: ['have the subject "{any}"'], test: ['are headed "{any}"']}
  due below today: {train: [were due before today, are overdue], test: [are past their due date]}
  due below: {train: ["are due before {0}"], test: ["fall due earlier than {0}"]}
  due above: {train: ["are due after {0}"], test: ["fall due later than {0}"]}
  due between: {train: ["are due from {0} to {1} inclusive"], test: ["fall due between {0} and {1} inclusive"]}
  last_reply below: {train: ["had their last reply before {0}"], test: ["were last replied to earlier than {0}"]}
  last_reply above: {train: ["had their last reply after {0}"], test: ["were last replied to later than {0}"]}
  last_reply between: ["had their last reply between {0} and {1} inclusive"]
  closes below: {train: ["close before {0}"], test: ["have a closing date earlier than {0}"]}
  closes above: {train: ["close after {0}"], test: ["have a closing date later than {0}"]}
  closes between: ["close between {0} and {1} inclusive"]
  amount below: {train: ["are for less than {0}"], test: ["are under {0} each"]}
  amount above: {train: ["are for more than {0}"], test: ["are over {0} each"]}
  amount between: ["are for between {0} and {1} inclusive"]
  first_day below: {train: ["start before {0}"], test: ["begin earlier than {0}"]}
  first_day above: {train: ["start after {0}"], test: ["begin later than {0}"]}
  first_day between: ["start between {0} and {1} inclusive"]
  date below: {train: ["came before {0}"], test: ["are dated earlier than {0}"]}
  date above: {train: ["came after {0}"], test: ["are dated later than {0}"]}
  date between: ["came between {0} and {1} inclusive"]
  start is: {train: ["are on {any}"], test: ["take place on {any}"]}
  start between: {train: ["are dated from {0} to {1} inclusive"], test: ["fall between {0} and {1} inclusive"]}

# What is to be done
actions:
  assign: {train: ["assign {rows} to {value}", "give {value} {rows}"], test: ["make {value} the assignee of {rows}"]}
  hand_over: {train: ["make {value} the owner of {rows}"], test: ["transfer to {value} the ownership of {rows}"]}
  prioritise: {train: ["set the priority to {value} on {rows}", "give {value} priority to {rows}"], test: ["change the priority to {value} for {rows}"]}
  mark: {train: ["set the status to {value} on {rows}", "mark as {value} {rows}"], test: ["change the status to {value} for {rows}"]}
  close: {train: ["close {rows}", "set the status to closed on {rows}"], test: ["change the status to closed for {rows}"]}
  stage: {train: ["set the stage to {value} on {rows}"], test: ["change the stage to {value} for {rows}"]}
  tier: {train: ["move {rows} to the {value} tier"], test: ["change the tier to {value} for {rows}"]}
  redate: {train: ["set the due date to {value} on {rows}"], test: ["make {value} the due date of {rows}"]}
  reclose: {train: ["set the closing date to {value} on {rows}"], test: ["make {value} the closing date of {rows}"]}
  postpone: {train: ["add {value} calendar days to the due date of {rows}"], test: ["put back by {value} calendar days the due date of {rows}"]}
  delete: {train: ["delete {rows}"], test: ["erase {rows}"]}
  pay: {train: ["pay {rows}", "pay in full {rows}"], test: ["settle {rows}"]}
  share: {train: ["share with {value} {rows}"], test: ["add {value} to the sharing list of {rows}"]}
  file: {train: ["move to the {value} folder {rows}"], test: ["put in the {value} folder {rows}"]}
  cover: {train: ["set {value} as the cover on {rows}"], test: ["put {value} down as the cover for {rows}"]}
  forward: {train: ["forward to {value} {rows}"], test: ["pass on to {value} {rows}"]}
  cancel: {train: ["cancel {rows}"], test: ["call off {rows}"]}
  move: {train: ["move to {value}, at the same times, {rows}"], test: ["shift to {value}, keeping their times, {rows}"]}
  invite: {train: ["add {value} to {rows}"], test: ["make {value} an extra attendee of {rows}"]}
  manage: {train: ["change the directory so that {rows} reports to {value}"], test: ["record {value} as the manager of {rows} in the directory"]}
questions:
  count: {train: ["tell me the number of {rows}", "count the {rows}"], test: ["let me know the count of {rows}"]}
  total: {train: ["tell me the total {field} of the {rows}"], test: ["add up the {field}s of the {rows}"]}
  largest: {train: ["tell me the largest {field} among the {rows}"], test: ["find the highest {field} among the {rows}"]}
  earliest: {train: ["tell me the earliest {field} among the {rows}"], test: ["find the earliest {field} on any of the {rows}"]}
  latest: {train: ["tell me the latest {field} among the {rows}"], test: ["find the latest {field} on any of the {rows}"]}
fields: {id: number, amount: amount, due: due date, last_reply: date of last reply, closes: closing date, first_day: first day}
who: {train: ["tell me who {who} is", "give me the name of {who}"], test: ["find out the name of {who} and tell me"]}
create:
  task:
    train: ['add a {priority}-priority task "{title}" for {who}, due {due}', 'create the task "{title}", due {due} with {priority} priority, and assign it to {who}']
    test: ['give {who} a new task called "{title}", with {priority} priority and a due date of {due}']
  ticket:
    train: ['open a {priority}-priority ticket "{title}" for {account}, assigned to {who}']
    test: ['log a new ticket from {account} called "{title}", at {priority} priority, with {who} as its assignee']
book:
  first_free:
    train: ['book "{title}" for me and {who}, {minutes} minutes, at the first time on {day} when we are both free and in working hours']
    test: ['put a {minutes}-minute meeting called "{title}" in the earliest slot on {day} that is free, and within working hours, for both me and {who}']
  first_free_in_room:
    train: ['book "{title}" in the {room} for me and {who}, {minutes} minutes, at the first time on {day} when the room and both of us are free, within our working hours']
    test: ['reserve the {room} for a {minutes}-minute meeting called "{title}" for me and {who}, in the earliest slot on {day} that is in working hours for us both and free for us and the room']
  their_time:
    train: ['book "{title}" for me and {who}, {minutes} minutes on {day} at {time} in my guest''s time zone, even if it clashes']
    test: ['put in a {minutes}-minute meeting called "{title}" for me and {who} on {day}, starting at {time} by my guest''s own clock, whatever else is on']
skip:
  train: ['cancel the recurring meeting "{title}" on {day} only']
  test: ['call off "{title}" for {day}, and keep the rest of that series']
sheet:
  set:
    train: ['set the {column} figure for {row} to {value} in the {tab} tab of the sheet "{title}"']
    test: ['enter {value} in the sheet "{title}", on its {tab} tab, in row {row} and column {column}']
  tabs: [Plan, Actual, Stretch, Baseline]
  headers: [[Item, Q1, Q2, Q3], [Item, Spring, Summer, Autumn], [Item, North, South, West]]
  rows: [[Travel, Software, Training], [Leads, Trials, Signups], [Laptops, Monitors, Headsets]]
page:
  add:
    train: ['add the line "{line}" to the wiki page "{title}"']
    test: ['append these exact words to "{title}" in the wiki: "{line}"']
  forms: [log, tips, decisions, lessons, reminders]
  lines:
    train: [Agendas go out the day before, Slides are kept in the team folder, Minutes rotate among the attendees,
      Demos are recorded for anyone who is away, Big changes need a second reader, Estimates are given as ranges]
    test: [Decisions are written down on the same day, Drafts carry the author's initials, Questions are collected in advance,
      Old versions are kept for a year]
mail_subjects: ["Order {}", "Booking {}", "Quote {}", "Delivery {}"]
mail_texts: [Here is the confirmation that came through., They have sent a revised copy of the paperwork.,
  The reference in the subject is the one to quote., This one is only for the records., I have heard back and all is in order.]
