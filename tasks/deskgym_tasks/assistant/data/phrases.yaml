# Each `others` maps half hours ahead of the office to a city that keeps that difference all year.
regions:
  train:
    - {office: Chicago, others: {-4: Seattle, -2: Denver, 2: Toronto, 4: Halifax}}
    - {office: Singapore, others: {-5: Bengaluru, -2: Jakarta, 2: Tokyo, 4: Brisbane}}
    - {office: Berlin, others: {-4: Ponta Delgada, -2: Dublin, 2: Athens}}
  test:
    - {office: Dubai, others: {-6: Lagos, -2: Nairobi, 3: Mumbai, 4: Dhaka}}
    - {office: Denver, others: {-2: San Diego, 2: Austin, 4: Boston}}
channels:
  train:
    - [scheduling, Meeting requests and diary changes]
    - [team, Day-to-day team chat]
    - [product, Roadmap and releases]
    - [leadership, Leads and their updates]
    - [operations, Running the place]
    - [customers, Accounts and renewals]
  test:
    - [diary, Who is where and when]
    - [delivery, Work in progress]
    - [management, Heads of department]
    - [partnerships, Suppliers and partners]
    - [projects, Everything in flight]
leads: [Chief Executive, Chief Operating Officer, Head of Product, Managing Director, Head of Engineering]
topics:
  train: [kickoff, demo, budget review, design review, retrospective, launch briefing, roadmap discussion, handover]
  test: [steering meeting, post-mortem, scoping session, dry run, risk workshop, sign-off]
urgent:
  train: [Customer escalation, Outage call, Press enquiry]
  test: [Regulator call, Supplier emergency]
brief:
  train:
    - You are {me}, the team assistant at {company}. Deal with this morning's meeting request.
    - You are {me}, and you look after the diary at {company}. Someone needs a meeting arranged.
  test:
    - Your name is {me} and you arrange meetings for the staff of {company}. A request is waiting for you.
subject:
  train: ["{topic}", "Time for the {topic}", "Booking the {topic}", "{topic}: can you set this up?"]
  test: ["Diary request: {topic}", "Arranging the {topic}", "{topic} invite"]
subject_availability:
  train: [My availability, Heads-up for the diary, Diary note]
  test: [A note about my diary, For your planning]

length_1: [30 minutes, half an hour]
length_2: [an hour, 60 minutes, one hour]
length_3: [90 minutes, an hour and a half]
length_4: [two hours, 2 hours]
length_5: [two and a half hours]
namesake:
  train: ["{first} (the {role})", "{first} (who is our {role})"]
  test: ["{first} (our {role})", "{first} ({role})"]
from:
  train: ["starting no earlier than {opens}", "from {opens} onwards"]
  test: ["but not before {opens}", "with a start of {opens} or later"]
until:
  train: ["finishing by {closes}", "as long as it's over by {closes}"]
  test: ["ending no later than {closes}", "provided it wraps up by {closes}"]
between:
  train: ["starting no earlier than {opens} and finishing by {closes}", "keeping all of it between {opens} and {closes}"]
  test: ["not starting before {opens} or running past {closes}", "entirely within {opens} to {closes}"]

ask:
  train:
    - Could you book {length} for the {topic}, with {who}?
    - We need to get the {topic} in the diary. It's {length}, for {who}.
    - Can you set up the {topic} for {who}? We'll need {length}.
    - I'd like {length} put aside for {who} to do the {topic}.
    - The {topic} still isn't on the calendar. Please book {length} for {who}.
    - It's time we had the {topic}. Could you find {length} for {who}?
  test:
    - Would you mind arranging the {topic}? Allow {length}, and invite {who}.
    - Please send out an invitation for the {topic}, lasting {length}, to {who}.
    - A favour, if you have a moment. The {topic} needs {length} with {who}.
    - We're overdue for the {topic}, which should take {length}. The people needed are {who}.
not_attending:
  train: [I won't be joining myself., No need to plan around me as I'm sitting this one out.]
  test: [I'm only organising and won't be there., They can manage without me.]
exact:
  train:
    - It has to be {on_day} at {time}.
    - Please make it {on_day} at {time}, as no other time will do.
    - We've agreed to hold it {on_day} at {time}.
  test:
    - It must start at {time} {on_day}.
    - The only time that's any use is {time} {on_day}.
second_choice:
  train:
    - It has to be {on_day} at {time}, unless one of the attendees has something fixed then, in which case make it {other}.
    - My first choice is {on_day} at {time}. Only if that runs into a fixed event, use {other} the same day.
  test:
    - Go for {time} {on_day}; should an attendee have a fixed commitment then, fall back to {other} that day.
prefer:
  train:
    - Ideally {on_day} at {time}. If anyone can't do that, take the first time after it that day when everyone can.
    - Try {time} {on_day}, and failing that the next time that day that suits everyone.
  test:
    - I was hoping for {time} {on_day}. Otherwise push it later that day, by as little as you can.
    - Aim for {time} {on_day}; if that's no good, the soonest workable start afterwards that same day.
earliest:
  train:
    - Please take the earliest time that works for everyone {on_day}{window}.
    - The sooner the better, so use the first slot everyone can do {on_day}{window}.
  test:
    - Grab the very first opening that all the attendees share {on_day}{window}.
    - I want it as early as it can possibly go {on_day}{window}.
latest:
  train:
    - Please take the latest time that works for everyone {on_day}{window}.
    - There's a lot to prepare, so use the last slot everyone can do {on_day}{window}.
  test:
    - Leave it until the very last opening that all the attendees share {on_day}{window}.
    - I want it as late as it can possibly go {on_day}{window}.
any:
  train:
    - Any time that works for everyone {on_day} is fine{window}.
    - Pick whichever slot everyone can do {on_day}{window}.
  test:
    - I don't mind when it is {on_day}{window}.
    - Put it wherever it fits {on_day}{window}.
make_way:
  train:
    - The {topic} takes priority. If an attendee has a movable meeting in its way, move that meeting to the {pick} time
      all its people can do {day}{window}. Tell each of them directly.
    - If something movable clashes with the {topic}, shift it to the {pick} slot that suits everyone in it
      {day}{window}, and write to each of them with the new time.
  test:
    - Nothing movable should hold up the {topic}. Rebook any meeting that clashes for the {pick} opening its attendees
      share {day}{window}. They should each hear it from you personally.
same_day: [on the same day, that same day]
next_day: [on the next working day, on the following working day]

confirm_by_mail:
  train: [Let me know once it's sorted., Please drop me a line to confirm., Reply to tell me where it lands.]
  test: [Do write back with the outcome., I'd appreciate a confirmation by email.]
confirm_here:
  train: [Please confirm in this channel., Post here once it's sorted., Reply here to say where it lands.]
  test: [Put the outcome in this channel please., A quick confirmation here would be great.]
inform_me:
  train:
    - Please email me when {it} will be, or that it can't happen.
    - I'm not attending {it}, but write and tell me how the booking turns out.
  test:
    - Whatever comes of booking {it}, send me a note of it.
inform_here:
  train:
    - Please post in this channel when {it} will be, or that it can't happen.
    - I'm not attending {it}, but say here how the booking turns out.
  test:
    - Whatever comes of booking {it}, put a note of it in this channel.
inform_other:
  train: ["Either way, let {reader} know too.", "Whatever happens, {reader} should be told as well."]
  test: ["Booked or not, pass the news on to {reader}.", "And keep {reader} informed, whichever way it goes."]
withdrawn:
  train:
    - Please ignore my request for the {topic}. We've settled it by phone, so there's nothing to book.
    - Scrap the {topic}, sorry. It's been put off until next quarter.
  test:
    - On reflection we don't need the {topic} at all, so please leave it.

new_day:
  train:
    - Sorry, I gave you the wrong day for the {topic}. It should be {on_day}. The rest stands.
    - "Change of plan: hold the {topic} {on_day} instead, with the same timing as I asked for."
  test:
    - I was looking at the wrong week, so the {topic} actually belongs {on_day}. Nothing else about it changes.
new_time:
  train:
    - I mistyped the time for the {topic}. It should start at {time}.
    - Sorry, could the {topic} start at {time} instead?
  test:
    - Forget the start time I gave for the {topic}, the right one is {time}.
longer:
  train:
    - The agenda for the {topic} has grown, so please make it {length}. What I said about timing still applies.
    - Having seen the slides, we'll need {length} for the {topic}. Same rules on timing as before.
  test:
    - I underestimated the {topic}. Allow {length} for it, under the same conditions.
swap:
  train:
    - For the {topic}, please invite {person} instead of {other}.
    - I hear {other} has handed the {topic} over to {person}, so swap them on the invite.
  test:
    - Take {other} off the {topic} and put {person} on, please.
newcomer:
  train:
    - I want {person} in the {topic} as well, so the time has to suit one more diary.
    - The {topic} can't go ahead without {person}, so please extend the invitation. The same timing rules apply.
  test:
    - It's essential that {person} attends the {topic}, so take that diary into account too.
away:
  train:
    - I'm out {on_day} from {time} to {end}, as {reason}. It isn't in my calendar, so please book around it.
    - It's not on the calendar, but I can't do {time} to {end} {on_day}, because {reason}.
    - Please keep me out of meetings {on_day} between {time} and {end}, as {reason}.
  test:
    - I'll be unreachable from {time} until {end} {on_day}, since {reason}. My calendar doesn't show it.
    - Count me out {on_day}, {time} to {end}, because {reason}.
reasons:
  train: [I'm seeing the dentist, I have to collect my son, the boiler engineer is coming, the car is going in for a
    service, I'm giving blood, I have an eye test, I'm viewing a flat]
  test: [I have a visa appointment, my physio can only see me then, the cat is due at the vet, it's my daughter's
    school play, I'm signing papers at the bank]
clash:
  train:
    - Something urgent has just landed in my calendar {on_day}, {time} to {end}, and I can't get out of it.
      If you've put me in anything then, please rebook it by the same rules as before.
  test:
    - I've been pulled into an emergency {on_day} from {time} to {end}. Anything you arranged over it will need
      a new time, chosen the same way.
buffer:
  train:
    - When you book or move anything of mine, please leave 30 minutes clear between it and my other meetings.
    - No more back-to-backs for me, please. Anything you schedule needs half an hour's gap from my other meetings.
  test:
    - From now on, whatever you put in my diary should be at least half an hour away from any other meeting I have.
