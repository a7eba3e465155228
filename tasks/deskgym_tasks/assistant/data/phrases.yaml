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
    - Would you put the {topic} on the calendar for {who}? It should run for {length}.
    - Next on my list is the {topic}. That means {length} with {who}.
    - "Please schedule the {topic}: {length}, with {who} on the invite."
    - I promised to get the {topic} organised. Can you reserve {length} for {who}?
    - One for your list today is the {topic}, which is for {who} and lasts {length}.
    - The slides for the {topic} are nearly ready, so let's get {length} in for {who}.
  test:
    - Would you mind arranging the {topic}? Allow {length}, and invite {who}.
    - Please send out an invitation for the {topic}, lasting {length}, to {who}.
    - A favour, if you have a moment. The {topic} needs {length} with {who}.
    - We're overdue for the {topic}, which should take {length}. The people needed are {who}.
    - Before it slips my mind, the {topic} wants booking. Count on {length}, and include {who}.
    - Are you able to line up the {topic}? It involves {who}, and runs to {length}.
not_attending:
  train:
    - I won't be joining myself.
    - No need to plan around me as I'm sitting this one out.
    - Leave me off the invite.
    - I don't need to be there.
    - My own diary doesn't matter for this one.
    - I'll catch up from the notes afterwards, so don't count me.
  test:
    - I'm only organising and won't be there.
    - They can manage without me.
    - It will go ahead in my absence.
exact:
  train:
    - It has to be {on_day} at {time}.
    - Please make it {on_day} at {time}, as no other time will do.
    - We've agreed to hold it {on_day} at {time}.
    - The slot is {time} {on_day}, and there's no flexibility on that.
    - Put it in for {time} {on_day} and no other time.
    - It can only be {on_day}, starting at {time}.
    - Everything hangs on it starting at {time} {on_day}.
    - Book it for exactly {time} {on_day}.
    - The start has to be {time} {on_day}, I'm afraid.
    - We're committed to {time} {on_day}, so no alternatives please.
    - Only a start at {time} {on_day} will work.
    - I need it to begin at {time} {on_day}, neither earlier nor later.
  test:
    - It must start at {time} {on_day}.
    - The only time that's any use is {time} {on_day}.
    - There's just the one option, which is {on_day} at {time}.
    - Kick-off needs to be {time} sharp {on_day}.
    - Nothing but {time} {on_day} is any good to us.
    - "The timing isn't negotiable: {on_day}, from {time}."
second_choice:
  train:
    - It has to be {on_day} at {time}, unless one of the attendees has something fixed then, in which case make it
      {other}.
    - My first choice is {on_day} at {time}. Only if that runs into a fixed event, use {other} the same day.
    - Make it {time} {on_day}. If an attendee has a fixed event in the way, and only then, make it {other} instead.
    - I want {time} {on_day}, with {other} that day as the reserve if a fixed event blocks any of the attendees.
    - Start it at {time} {on_day} provided no attendee has anything fixed during it. Otherwise start it at {other}.
    - Plan A is {time} {on_day}. Plan B, just for when an attendee's fixed event is in the way, is {other} the same day.
    - Hold it {on_day} at {time}, or at {other} if the first would overlap something fixed for an attendee.
    - Use {time} {on_day}. The one thing that should push it to {other} that day is a fixed event of an attendee's.
    - It should be {on_day} at {time}, but if anyone attending is tied to a fixed event then, go with {other}.
    - Book {time} {on_day} unless that meets a fixed entry in an attendee's diary. If it does, book {other} that day.
    - I'd like {time} {on_day}. Switch to {other} that day only when a fixed event rules someone out.
    - We need {time} {on_day}, except that a clash with anything fixed means {other} on the same day.
  test:
    - Go for {time} {on_day}; should an attendee have a fixed commitment then, fall back to {other} that day.
    - Stick with {time} {on_day} so long as none of them has a fixed event across it, and take {other} if one has.
    - The backup of {other} is purely for a clash with something fixed. Barring that, it's {time} {on_day}.
    - Pencil in {time} {on_day}, and swap to {other} that day if it would collide with an attendee's fixed event.
    - If no attendee has something fixed in the way it's {time} {on_day}, and if one does it's {other} that day.
    - Either {time} {on_day} or, where a fixed event of theirs prevents that, {other} the same day.
prefer:
  train:
    - Ideally {on_day} at {time}. If anyone can't do that, take the first time after it that day when everyone can.
    - Try {time} {on_day}, and failing that the next time that day that suits everyone.
    - My preference is {time} {on_day}. If that's taken, go for the first time later that day that everyone has free.
    - Start at {time} {on_day} if you can, and if not, as soon afterwards that day as they're all available.
    - Let's say {time} {on_day}, or the next opening that day if someone can't make it.
    - See whether {time} {on_day} works. If it doesn't, move forward to the first slot that day that does.
    - Best would be {time} {on_day}. Should that not suit everyone, take the earliest later start that day.
    - Go for {time} {on_day}, sliding it later that day only as far as you have to.
    - I'd like {time} {on_day}, with the first workable time after that, same day, as the fallback.
    - If everyone is free at {time} {on_day}, use that. If not, use the next time that day when they are.
    - Please try for {time} {on_day} first, and then each later time that day until one fits.
    - It should start at {time} {on_day}, or else at the nearest later time that day that all can manage.
  test:
    - I was hoping for {time} {on_day}. Otherwise push it later that day, by as little as you can.
    - Aim for {time} {on_day}; if that's no good, the soonest workable start afterwards that same day.
    - Plump for {time} {on_day}, and if that's blocked, whatever comes free soonest after it that day.
    - In a perfect world it's {time} {on_day}. Failing that, delay it within the day by the least possible.
    - Begin at {time} {on_day} where possible, otherwise at the first later moment that day that suits them all.
    - Target {time} {on_day}, and settle for the closest start after it that day if need be.
earliest:
  train:
    - Please take the earliest time that works for everyone {on_day}{window}.
    - The sooner the better, so use the first slot everyone can do {on_day}{window}.
    - Book the first time they're all free {on_day}{window}.
    - I'd like it done as soon as everyone can manage {on_day}{window}.
    - Go for the earliest start that suits all the attendees {on_day}{window}.
    - Use the first gap that they have in common {on_day}{window}.
    - Let's get it out of the way at the first workable time {on_day}{window}.
    - Other work is waiting on it, so pick the soonest possible slot {on_day}{window}.
    - Whichever time comes first with everyone available {on_day} is the one I want{window}.
    - Make it as early as their diaries allow {on_day}{window}.
    - Find the first free stretch that fits them all {on_day}{window}.
    - Of the times that everyone can do {on_day}, choose the earliest{window}.
  test:
    - Grab the very first opening that all the attendees share {on_day}{window}.
    - I want it as early as it can possibly go {on_day}{window}.
    - Put it in at the first opportunity {on_day}{window}.
    - "Front-load it: the soonest start that nobody is busy for {on_day}{window}."
    - Don't leave it any later than you must {on_day}{window}.
    - Snap up the earliest window open to all of them {on_day}{window}.
latest:
  train:
    - Please take the latest time that works for everyone {on_day}{window}.
    - There's a lot to prepare, so use the last slot everyone can do {on_day}{window}.
    - Book the last time they're all free {on_day}{window}.
    - I'd like it left as late as everyone can manage {on_day}{window}.
    - Go for the latest start that suits all the attendees {on_day}{window}.
    - Start it at the last moment that still works for all of them {on_day}{window}.
    - Let's put it off to the last workable time {on_day}{window}.
    - We're still waiting on figures, so pick the latest possible slot {on_day}{window}.
    - Whichever time comes last with everyone available {on_day} is the one I want{window}.
    - Make it as late as their diaries allow {on_day}{window}.
    - Find the very last slot that fits them all {on_day}{window}.
    - Of the times that everyone can do {on_day}, choose the latest{window}.
  test:
    - Leave it until the very last opening that all the attendees share {on_day}{window}.
    - I want it as late as it can possibly go {on_day}{window}.
    - Put it in at the last opportunity {on_day}{window}.
    - "Push it right back: the latest start that nobody is busy for {on_day}{window}."
    - Don't hold it any sooner than you must {on_day}{window}.
    - Buy us time by taking the final slot open to all of them {on_day}{window}.
any:
  train:
    - Any time that works for everyone {on_day} is fine{window}.
    - Pick whichever slot everyone can do {on_day}{window}.
    - Book any time they're all free {on_day}{window}.
    - I have no preference, so long as everyone can make it {on_day}{window}.
    - Go for whatever start suits all the attendees {on_day}{window}.
    - Use any gap that they have in common {on_day}{window}.
    - The exact time is up to you, provided it's {on_day}{window}.
    - One workable slot is as good as another {on_day}{window}.
    - You choose the time, among those that everyone can do {on_day}{window}.
    - Fit it in wherever their diaries allow {on_day}{window}.
    - Find some free stretch that fits them all {on_day}{window}.
    - Early or late makes no difference to me {on_day}{window}.
  test:
    - I don't mind when it is {on_day}{window}.
    - Put it wherever it fits {on_day}{window}.
    - Take your pick of the openings {on_day}{window}.
    - I'm easy about the hour, if nobody is busy for it {on_day}{window}.
    - Anywhere there's room {on_day} will do{window}.
    - Use your own judgement about the start {on_day}{window}.
make_way:
  train:
    - The {topic} takes priority. If an attendee has a movable meeting in its way, move that meeting to the {pick} time
      all its people can do {day}{window}. Tell each of them directly.
    - If something movable clashes with the {topic}, shift it to the {pick} slot that suits everyone in it
      {day}{window}, and write to each of them with the new time.
    - The {topic} comes first. Any movable meeting that an attendee has then goes to the {pick} time its people are all
      free {day}{window}. Let each of them know.
    - Should a movable meeting block the {topic}, give it the {pick} start that works for its attendees {day}{window},
      and tell every one of them.
    - Clear the way for the {topic} if you have to, by moving the other meeting to the {pick} slot its people share
      {day}{window}. Message each of them about it.
    - If the {topic} lands on a meeting that isn't fixed, that meeting moves. Use the {pick} time all its attendees can
      do {day}{window}, and write to them all.
    - You may bump a movable meeting for the {topic}. It should get the {pick} workable slot {day}{window}, and everyone
      in it should hear from you directly.
    - Where an attendee of the {topic} is already in something movable, rebook that at the {pick} time that suits its
      people {day}{window}. Send each of them the change.
    - The {topic} outranks anything movable. Put whatever it displaces at the {pick} free time for its attendees
      {day}{window}, and inform them one and all.
    - Don't let a movable meeting stop the {topic}. Reschedule it for the {pick} gap its people have in common
      {day}{window}, and notify each of them yourself.
    - Make room for the {topic} by shifting any movable clash to the {pick} time that its attendees can all manage
      {day}{window}. Each of them needs telling.
    - A movable meeting that overlaps the {topic} for an attendee has to give way. Find it the {pick} possible slot
      {day}{window}, then write to everyone in it.
  test:
    - Nothing movable should hold up the {topic}. Rebook any meeting that clashes for the {pick} opening its attendees
      share {day}{window}. They should each hear it from you personally.
    - Anything movable must yield to the {topic}. Its new home is the {pick} window open to all its people
      {day}{window}, and each of them is owed a note.
    - In a clash between the {topic} and a movable meeting, relocate the latter to the {pick} start its attendees can
      make {day}{window}. Drop them all a line.
    - Feel free to turf out a movable meeting for the {topic}, so long as it gets the {pick} slot that fits its people
      {day}{window}, and you tell them individually.
    - The {topic} wins over whatever can be moved. Re-plan the loser for the {pick} time its attendees have spare
      {day}{window}, and contact each of them.
    - Should the {topic} collide with something movable, push that to the {pick} opportunity for those in it
      {day}{window}. See that each of them hears directly.
confirm_by_mail:
  train:
    - Let me know once it's sorted.
    - Please drop me a line to confirm.
    - Reply to tell me where it lands.
    - Email me the outcome, please.
    - Write back when you know how it stands.
    - Send me the result when you have it.
    - Let me know either way.
    - I'll wait to hear from you by email.
    - A reply with the details would be great.
    - Tell me how you get on.
    - Please get back to me once you've tried.
    - Keep me posted on what you manage.
  test:
    - Do write back with the outcome.
    - I'd appreciate a confirmation by email.
    - Ping me an email with the upshot.
    - I'll need word from you of how it turns out.
    - Report back to me afterwards, would you?
    - Answer this when there's news.
confirm_here:
  train:
    - Please confirm in this channel.
    - Post here once it's sorted.
    - Reply here to say where it lands.
    - Put the result in this channel, please.
    - Say here how it turns out.
    - I'll look for your answer in this channel.
    - Let me know here either way.
    - Share the details in this channel when you have them.
    - An update here would be great.
    - Tell me in this channel how you get on.
    - Please come back to this channel with the outcome.
    - Keep me posted right here.
  test:
    - Put the outcome in this channel please.
    - A quick confirmation here would be great.
    - Report back in this same channel, would you?
    - This channel is the place to give the upshot.
    - Leave word here when there's news.
    - I'll be watching this channel for the result.
inform_me:
  train:
    - Please email me when {it} will be, or that it can't happen.
    - I'm not attending {it}, but write and tell me how the booking turns out.
    - Email me the outcome of booking {it}.
    - I'd like a note from you on when {it} is, if it can be held at all.
    - Write to me once you know what's happening with {it}.
    - Please keep me informed by email about {it}.
    - Send me the time of {it}, or word that there isn't one.
    - I'm following {it} from a distance, so mail me the result.
    - However the booking of {it} goes, I want to hear by email.
    - Drop me a line about {it} when you've tried to book it.
    - Let me have the arrangements for {it} in my inbox, or the news that it can't be done.
    - I need an email from you saying where {it} ends up.
  test:
    - Whatever comes of booking {it}, send me a note of it.
    - Ping me the upshot on {it}, good or bad.
    - My inbox should get word of how {it} works out.
    - Report to me directly on the booking of {it}.
    - I'd be grateful for an email about {it} once its fate is known.
    - Be sure to write to me with the verdict on {it}.
inform_here:
  train:
    - Please post in this channel when {it} will be, or that it can't happen.
    - I'm not attending {it}, but say here how the booking turns out.
    - Post the outcome of booking {it} in this channel.
    - I'd like a note here on when {it} is, if it can be held at all.
    - Write in this channel once you know what's happening with {it}.
    - Please keep this channel informed about {it}.
    - Share the time of {it} here, or word that there isn't one.
    - I'm following {it} from a distance, so put the result in this channel.
    - However the booking of {it} goes, I want to read it here.
    - Drop a line in this channel about {it} when you've tried to book it.
    - Let's have the arrangements for {it} posted here, or the news that it can't be done.
    - I need a post in this channel saying where {it} ends up.
  test:
    - Whatever comes of booking {it}, put a note of it in this channel.
    - Give the upshot on {it} right here, good or bad.
    - This channel should get word of how {it} works out.
    - Report in this same channel on the booking of {it}.
    - I'd be grateful for a post here about {it} once its fate is known.
    - Be sure to leave the verdict on {it} in this channel.
inform_other:
  train:
    - Either way, let {reader} know too.
    - Whatever happens, {reader} should be told as well.
    - Please send the outcome to {reader} as well.
    - Make sure {reader} hears how it turns out, too.
    - The same news needs to go to {reader}.
    - Also tell {reader}, whether or not it can be booked.
    - Don't forget to update {reader} on the result.
    - I'd also like {reader} to get the outcome from you.
    - On top of that, give {reader} the result.
    - Could you let {reader} have the outcome too?
    - Include {reader} when you report how it went.
    - One more to tell, whatever the result, is {reader}.
  test:
    - Booked or not, pass the news on to {reader}.
    - And keep {reader} informed, whichever way it goes.
    - Loop in {reader} on the upshot.
    - Word of how it ends should reach {reader} too.
    - Remember that {reader} wants the verdict as well.
    - Good news or bad, share it with {reader} besides.
withdrawn:
  train:
    - Please ignore my request for the {topic}. We've settled it by phone, so there's nothing to book.
    - Scrap the {topic}, sorry. It's been put off until next quarter.
    - We won't need the {topic} after all, so don't book it.
    - Cancel my request for the {topic}. It has been overtaken by events.
    - I've just heard that the {topic} is off, so you can cross it from your list.
    - The {topic} isn't going ahead now. Sorry for the noise.
    - No need to arrange the {topic} any more, as we covered it this morning.
    - I spoke too soon about the {topic}. Please drop it.
    - Having talked it over, we've decided against holding the {topic}.
    - There was talk of keeping the {topic}, but it has been shelved.
    - Don't go ahead with the {topic}. The budget for it wasn't approved.
    - Take the {topic} off your plate, because we'll handle it in writing instead.
  test:
    - On reflection we don't need the {topic} at all, so please leave it.
    - Stand down on the {topic}, since the reason for it has gone away.
    - I'm pulling the {topic}, so no invitation should go out.
    - The plug has been pulled on the {topic}. Consider it withdrawn.
    - Second thoughts have won, and the {topic} is not to be arranged.
    - It turns out the {topic} would be premature, so leave the calendar alone.
# The look-alike of `withdrawn`, in much the same words and at much the same length. Nothing has called the meeting
# off, so each says where the doubt came from. It may already be booked, so none asks for a booking.
still_on:
  train:
    - Please ignore any rumours that the {topic} is off. We couldn't settle it by phone, so it's needed.
    - Several meetings are being put off until next quarter, but the {topic} isn't one.
    - Finance asked if we need the {topic} at all, and I said that we do.
    - I'm cancelling some of my trips, but the {topic} isn't affected.
    - I've just heard someone say that the {topic} is off. It isn't, and never was.
    - In case you wondered, the {topic} is going ahead. Sorry for the noise.
    - I'd hoped we might cover the {topic} in passing this morning, but we do need the meeting.
    - I thought about asking you to drop the {topic}, but it stays.
    - We've been talking over which meetings to cut, and decided to keep the {topic}.
    - There was talk upstairs of shelving the {topic}, but it came to nothing.
    - Nothing stands in the way of the {topic}. The budget for it was approved.
    - Someone suggested handling the {topic} in writing instead, but we want to meet.
  test:
    - I was asked whether we could do without the {topic}, and we can't.
    - Other teams are standing their meetings down, but the reason for the {topic} remains.
    - Should anyone tell you that I'm pulling the {topic}, they've got it wrong.
    - The plug has been pulled on some other work, but the {topic} is safe.
    - A colleague had second thoughts about the {topic}, but I don't, so it stands.
    - One director called the {topic} premature, but the rest of us want it, so nothing changes.
new_day:
  train:
    - Sorry, I gave you the wrong day for the {topic}. It should be {on_day}. The rest stands.
    - "Change of plan: hold the {topic} {on_day} instead, with the same timing as I asked for."
    - The {topic} has to move to a different day, and should now be {on_day}. Same timing as before.
    - I mixed up my dates. Please have the {topic} {on_day}, keeping everything else.
    - Could we do the {topic} {on_day} rather than the day I first gave? No other changes.
    - The material for the {topic} won't suit the day I named, so make it {on_day} on the same terms.
    - "One correction on the {topic}: it's {on_day}. What I said about the time still holds."
    - Scratch the date I sent for the {topic}. We want it {on_day}, with the same rules on timing.
    - It turns out that the {topic} needs to be {on_day}. Only the day is different.
    - Please switch the {topic} so that it's {on_day}, and leave the other details alone.
    - My mistake, the {topic} was meant to be {on_day}. The timing I asked for applies there too.
    - We've had to rethink the day of the {topic}, and have landed on holding it {on_day}. All else is unchanged.
  test:
    - I was looking at the wrong week, so the {topic} actually belongs {on_day}. Nothing else about it changes.
    - "Slip of the pen earlier: the {topic} takes place {on_day}, under the same conditions."
    - Disregard the day in my request for the {topic}, and apply the rest of it {on_day}.
    - The {topic} is better held {on_day}, so carry the same requirements over.
    - A revised date for the {topic}, if I may. Look for the same sort of slot {on_day}.
    - Circumstances mean the {topic} now falls {on_day}, though the hours I wanted are as they were.
new_time:
  train:
    - I mistyped the time for the {topic}. It should start at {time}.
    - Sorry, could the {topic} start at {time} instead?
    - The {topic} needs to begin at {time}, not when I first said.
    - Please change the start of the {topic} to {time}. The day is right.
    - "One correction on the {topic}: it starts at {time}."
    - I gave you the wrong hour for the {topic}. Make it {time}.
    - We've agreed a new start for the {topic}, which is {time}.
    - Scratch the time I sent for the {topic}, and use {time}.
    - It turns out that the {topic} has to be at {time}. Nothing else changes.
    - My mistake, the {topic} was meant to start at {time}.
    - Shift the {topic} to {time}, please, on the same day.
    - The only start that now works for the {topic} is {time}.
  test:
    - Forget the start time I gave for the {topic}, the right one is {time}.
    - "Slip of the pen earlier: the {topic} kicks off at {time}."
    - Disregard the hour in my request for the {topic}, and go with {time}.
    - A revised start for the {topic}, if I may. It's {time}.
    - Circumstances mean the {topic} now gets under way at {time}.
    - I misread my notes, and the {topic} belongs at {time}.
longer:
  train:
    - The agenda for the {topic} has grown, so please make it {length}. What I said about timing still applies.
    - Having seen the slides, we'll need {length} for the {topic}. Same rules on timing as before.
    - Please stretch the {topic} to {length}. The other conditions stand.
    - We won't get through the {topic} in the time I asked for. Make it {length}, on the same terms.
    - "One correction on the {topic}: it should last {length}."
    - There's more to cover in the {topic} than I thought, so book {length} in all.
    - The {topic} now needs {length}. Choose its time by the same rules.
    - Could you extend the {topic} to {length}? Nothing else is different.
    - I've added some items to the {topic}, which brings it to {length}.
    - Change the length of the {topic} to {length}, please.
    - It turns out that the {topic} will take {length} altogether.
    - Let's not rush the {topic}. Give it {length} in total.
  test:
    - I underestimated the {topic}. Allow {length} for it, under the same conditions.
    - The running order for the {topic} has swollen to {length}, so size the invite to match.
    - A revised duration for the {topic}, if I may. It's {length}.
    - Bump the {topic} up to {length}, with the timing picked as before.
    - On a second look, the {topic} calls for {length} from start to finish.
    - We'd overrun, so the {topic} had better be {length} long.
swap:
  train:
    - For the {topic}, please invite {person} instead of {other}.
    - I hear {other} has handed the {topic} over to {person}, so swap them on the invite.
    - Please replace {other} with {person} in the {topic}.
    - For the {topic}, {person} is standing in for {other}, who needn't be invited.
    - "One change to the {topic}: {other} is out and {person} is in."
    - I named the wrong person for the {topic}. It should be {person}, not {other}.
    - It makes more sense to have {person} at the {topic} in place of {other}.
    - Drop {other} from the {topic}, please, and add {person}.
    - The seat at the {topic} that I gave to {other} should go to {person}.
    - We no longer need {other} for the {topic}, as {person} is taking over.
    - Could {person} come to the {topic} rather than {other}? Please book it that way.
    - On the invite for the {topic}, where I said {other}, read {person}.
  test:
    - Take {other} off the {topic} and put {person} on, please.
    - Substitute {person} for {other} at the {topic}.
    - The {topic} loses {other} and gains {person}.
    - Since {other} has stepped back from the {topic}, the place goes to {person}.
    - "A revised guest list for the {topic}: no {other}, but {person} instead."
    - Let {other} off the {topic}, and bring in {person} as the replacement.
newcomer:
  train:
    - I want {person} in the {topic} as well, so the time has to suit one more diary.
    - The {topic} can't go ahead without {person}, so please extend the invitation. The same timing rules apply.
    - Please add {person} to the {topic}, and make sure that the time works for them.
    - We'll need {person} at the {topic} too.
    - "One more for the {topic}: {person} has to be there."
    - I've asked {person} to join the {topic}, so put them on the invite.
    - The {topic} should include {person}, on top of those already named.
    - Don't hold the {topic} without {person}. The timing is to be chosen as before.
    - Could you bring {person} into the {topic}? It's a must, not a nice-to-have.
    - I see that {person} was left off the {topic}. Please put that right.
    - Count {person} among the attendees of the {topic}, please.
    - There are questions in the {topic} that only {person} can answer, so invite them too.
  test:
    - It's essential that {person} attends the {topic}, so take that diary into account too.
    - Widen the {topic} to take in {person}.
    - A seat at the {topic} must be found for {person} as well.
    - I'm making {person} a required attendee of the {topic}.
    - The guest list for the {topic} is one short, and the missing name is {person}.
    - See to it that {person} is part of the {topic}, alongside the rest.
away:
  train:
    - I'm out {on_day} from {time} to {end}, as {reason}. It isn't in my calendar, so please book around it.
    - It's not on the calendar, but I can't do {time} to {end} {on_day}, because {reason}.
    - Please keep me out of meetings {on_day} between {time} and {end}, as {reason}.
    - I won't be around from {time} to {end} {on_day}, because {reason}. You won't see it in the calendar.
    - Don't book me between {time} and {end} {on_day}, as {reason}.
    - My diary looks free {on_day} from {time} to {end}, but it isn't, as {reason}.
    - I have to step out {on_day} from {time} until {end}, because {reason}.
    - Please treat {time} to {end} {on_day} as taken for me, since {reason}.
    - No meetings for me {on_day} from {time} to {end}, please, as {reason}.
    - I forgot to block out {time} to {end} {on_day}, when {reason}.
    - I'll be away from my desk between {time} and {end} {on_day}, because {reason}.
    - Just so you know, {reason} {on_day}, which rules me out from {time} to {end}.
  test:
    - I'll be unreachable from {time} until {end} {on_day}, since {reason}. My calendar doesn't show it.
    - Count me out {on_day}, {time} to {end}, because {reason}.
    - I'm off the grid between {time} and {end} {on_day}, as {reason}.
    - Steer clear of {time} to {end} {on_day} for anything of mine, since {reason}.
    - There's an unlisted gap in my availability {on_day}, {time} to {end}, because {reason}.
    - Nothing can involve me from {time} until {end} {on_day}, given that {reason}.
urgent_clash:
  train:
    - Something urgent has just landed in my calendar {on_day}, {time} to {end}, and I can't get out of it. If you've
      put me in anything then, please rebook it by the same rules as before.
    - I've just been booked into something I can't refuse {on_day}, {time} to {end}. Please move anything of yours that
      overlaps, by the same rules.
    - A crisis has taken {time} to {end} {on_day} out of my diary. If that hits a meeting you've placed, find it a new
      time as you did before.
    - There's a new entry in my calendar {on_day} from {time} to {end}, and it has to stay. Rearrange whatever you put
      there, on the same terms.
    - Sorry, I'm now needed elsewhere {on_day} between {time} and {end}. Any booking of yours across that will have to
      be redone in the same way.
    - I have to take an urgent call {on_day}, {time} to {end}. Should it collide with something you set up, choose again
      by the original rules.
    - As of a minute ago I'm busy {on_day} from {time} to {end}, with no way out. Please redo anything you arranged for
      me then, as originally asked.
    - An escalation now fills {time} to {end} for me {on_day}. If you had me down for something then, it needs another
      slot, picked as before.
    - "My calendar has just changed: {time} to {end} {on_day} is gone. Whatever you scheduled over it must move, under
      the same conditions."
    - I've been told to drop everything {on_day} from {time} to {end}. Kindly rebook any meeting you gave me in that
      stretch, by the same criteria.
    - Bad timing, but I'm tied up {on_day} from {time} until {end} now. If one of your bookings is affected, apply the
      same rules to find its new time.
    - Something that can't wait has been put in for me {on_day}, {time} to {end}. Please work around it, with the
      requirements as they were.
  test:
    - I've been pulled into an emergency {on_day} from {time} to {end}. Anything you arranged over it will need a new
      time, chosen the same way.
    - A fire needs putting out {on_day}, which costs me {time} to {end}. Re-plan whatever you had lined up for then
      along the same lines.
    - I've been summoned {on_day} for {time} to {end}, and it's on my calendar. A meeting of yours in that window wants
      rehoming on the same basis.
    - Events have claimed {time} to {end} {on_day} from me. If you'd spoken for that time, go back to the request and
      pick afresh.
    - I'm suddenly spoken for {on_day} between {time} and {end}. Anything of your making that's caught by it should
      shift, on the same principles.
    - An unmissable call has appeared {on_day}, running {time} to {end}. Should that upset your arrangements, redo them
      to the same brief.
buffer:
  train:
    - When you book or move anything of mine, please leave 30 minutes clear between it and my other meetings.
    - No more back-to-backs for me, please. Anything you schedule needs half an hour's gap from my other meetings.
    - I need 30 minutes free on either side of anything you book or move for me.
    - Please keep half an hour between any meeting you place for me and the rest of my calendar.
    - I keep arriving late, so leave a gap of 30 minutes before and after whatever you schedule for me.
    - "A standing request: nothing you arrange for me should come within half an hour of another of my meetings."
    - Give me at least 30 minutes' breathing space between my existing meetings and anything you add or move.
    - Whenever you find a time for me, allow half an hour clear of my other meetings, both before and after.
    - I can't go straight from one meeting to the next any more. Please leave 30 minutes each side of what you book.
    - "New rule for my diary: a half-hour break between anything you put in and what's already there."
    - I need time to write up notes, so keep whatever you schedule 30 minutes away from my other meetings.
    - If you're booking or moving something I'm in, make sure that no other meeting of mine is less than half an hour
      from it.
  test:
    - From now on, whatever you put in my diary should be at least half an hour away from any other meeting I have.
    - Pad anything you arrange for me with 30 minutes of clear air from my other meetings.
    - I'm asking for a half-hour cushion between my current meetings and any that you place.
    - Meetings you set or shift for me mustn't sit closer than 30 minutes to another of mine.
    - My physio insists on breaks, so separate whatever you book from my other meetings by half an hour.
    - Build in a 30-minute margin, fore and aft, between your bookings for me and the rest of my meetings.
small_talk:
  train:
    - Hope the morning is going well.
    - Thanks for keeping us all organised.
    - Sorry to add to your pile.
    - I know it's a busy week.
    - Writing this between calls.
    - Shout if anything is unclear.
    - I appreciate the help, as ever.
    - The coffee machine is working again, by the way.
    - Apologies for the short message.
    - I'm on the train, so the signal may drop.
    - I meant to mention this sooner.
    - Hope you had a decent commute.
  test:
    - Many thanks in advance.
    - Forgive the brevity, I'm on my phone.
    - You're a lifesaver.
    - What a start to the day this is.
    - Trust all is well at your end.
    - There are pastries in the kitchen, incidentally.
reasons:
  train:
    - I'm seeing the dentist
    - I have to collect my son
    - the boiler engineer is coming
    - the car is going in for a service
    - I'm giving blood
    - I have an eye test
    - I'm viewing a flat
  test:
    - I have a visa appointment
    - my physio can only see me then
    - the cat is due at the vet
    - it's my daughter's school play
    - I'm signing papers at the bank
same_day: [on the same day, that same day]
next_day: [on the next working day, on the following working day]
