# {boss} is the executive's first name and {day} is today's weekday. The inbox was written on the last
# working day, so only late changes may say "today". Mail marked `from: boss` is a note to the assistant.
openings:
  train:
    - You are the assistant to {name} at {company}. It is {now} on {date}, and the day's calendar is double-booked.
    - It is {now} on {date}. You run the diary of {name} at {company}, and several meetings today overlap.
    - "{name} of {company} relies on you for the calendar and the inbox. It is {now} on {date}, and today is a mess."
  test:
    - You look after the office of {name} at {company}. At {now} on {date}, you find that today's meetings collide.
    - Today is {date} and the time is {now}. As assistant to {name} at {company}, you have a schedule to rescue.
rules: |-
  - Clear every conflict by moving meetings within today's working hours. Leave fixed meetings alone, and any that has no reason to move.
  - {boss} never lists preferences, but the mail shows them. A meeting that you move must suit {boss} and its guest. One that you leave is fine where it is.
  - Reply to each email that asks a question, and to no other old mail. Give the one fact asked for. A time must be the meeting's final one, free of conflicts.
  - Some senders need their answer by a set time. Each move, reply or delegation takes 5 minutes and counts when it ends; checking the calendar or inbox takes none.
  - Deal with anything new that comes in. Delegate only work that an email asks you to pass on.
  - Waste no actions, and call done when you have finished.
rooms:
  train: [Cedar, Maple, Willow, Aspen, Birch, Rowan, Larch, Poplar]
  test: [Danube, Thames, Ganges, Mekong, Zambezi, Rhine, Yukon, Volga]
fixed_meetings:
  train: [Board call, Investor update, Regulator briefing, Auditor interview, Town hall, Earnings rehearsal,
    Press interview, Customer renewal, Bank covenant review, Works council, Ministry call, Webinar keynote]
  test: [Shareholder Q&A, Rating agency call, Arbitration hearing, Trustee meeting, Radio interview, Tender opening,
    Insurer site visit, Union negotiation, Lease signing, Nominations committee, Licensing panel, Embassy call]
urgent_meetings:
  train: [Call with the chair, Outage war room, Acquisition update, Lead investor call]
  test: [Product recall briefing, Emergency board huddle, Takeover approach]
deadlines:
  train:
    - I need to know by {due} on {day}, when I have to leave home.
    - Please tell me by {due} on {day}; after that I'm driving and can't check mail.
    - My team's rota is set at {due} on {day}, so I need your answer by then.
  test:
    - An answer after {due} on {day} is no use to me, because that's when I hand in my phone at the lab.
    - I have until {due} on {day} to confirm the interpreter, so please write by then.
not_before:
  train:
    - If it moves, it can't start before {time}, as my other free time has gone.
    - Should you need to shift it, the earliest other start I can manage is {time}.
    - Apart from the current slot, I'm tied up until {time}.
  test:
    - Any new slot would have to begin at {time} or later.
    - Other than the booked time, nothing earlier than {time} works at my end.
not_after:
  train:
    - If it moves, we have to be finished by {time}, when I leave for a site visit.
    - Should you need to shift it, I'm unavailable from {time} for the rest of the day.
    - Any other slot is fine as long as it ends by {time}.
  test:
    - A new slot must wrap up no later than {time}, since I'm teaching after that.
    - I'm off from {time} onwards, so a different slot would need to be over by then.
pass_it_on:
  train:
    - I know there's no room in your day, so please have it passed to whoever covers this today.
    - It needs an owner this morning. Please delegate it to the right person.
  test:
    - Don't take it on yourself; just get it handed to the colleague responsible today.
    - Please put it in the right hands before the day starts.
areas:
  legal: Contracts and legal
  press: Press and media
  billing: Invoices and payments
  security: IT security
  shipping: Deliveries and logistics
mail:
  late_start:
    train:
      - {from: boss, subject: Last week, body: "Those calls that got shifted into my morning wrecked the strategy paper. Any gap I have before {end} is the only writing time I get."}
      - {subject: Breakfast chat, body: "Understood, and no offence taken. I'd forgotten that you won't have anything moved to before {end}. I'll find you another week."}
      - {from: boss, subject: "Fwd: early slot?", body: "I turned this one down, as I always do. What's already booked I'll live with, but I'm no use to anyone new until {end}."}
    test:
      - {subject: Sorry about last week, body: "I hear you were unhappy that we got rebooked into your morning. I now know that every spare minute up to {end} goes on reading."}
      - {from: boss, subject: Mornings, body: "Another request to squeeze in early, another no from me. The gaps before {end} are how I stay on top of the numbers."}
  late_start_derived:
    train:
      - {from: boss, subject: Daily figures, body: "The sales figures land at {at}, and I need {gap} minutes with them. Until I've finished, I hate having anything added to my morning."}
      - {subject: Overnight report, body: "From {day} the overnight report reaches you at {at}. I know you won't have meetings moved to any time before you've read it, so allow {gap} minutes for that."}
    test:
      - {from: boss, subject: Market digest, body: "The digest now comes at {at} and takes me {gap} minutes. I regret every meeting that gets shifted to before I'm through with it."}
  early_finish:
    train:
      - {from: boss, subject: School pick-up, body: "It's my turn on {day}s this term, so I'm out of the door at {start} whatever the calendar says."}
      - {subject: "Your car on {day}", body: "Your driver is confirmed for {start} on {day}, from the front entrance to the awards dinner. There's no return trip to the office."}
      - {subject: Late slots, body: "Point taken about last week's late call. I didn't know that you never meet after {start}, and I won't ask again."}
    test:
      - {from: boss, subject: Choir, body: "Rehearsals have started again on {day}s, which means I'm gone for the day at {start}. I missed two last year and never heard the end of it."}
      - {subject: Visiting hours, body: "I hope your father is mending. Of course we all understand that you're leaving at {start} every day this month."}
  early_finish_derived:
    train:
      - {subject: "Your train on {day}", body: "You're booked on the {at} on {day}, returning the next day. You need to leave the office {gap} minutes before it goes."}
      - {from: boss, subject: School play, body: "Curtain up is at {at} on {day}, and it takes me {gap} minutes to get there. I've promised not to miss a second, and I won't be coming back."}
    test:
      - {subject: Ferry booking, body: "Check-in for your overnight crossing on {day} closes at {at}. The taxi from the office takes {gap} minutes."}
  midday:
    train:
      - {from: boss, subject: Knee, body: "The physio wants to see me every {day} from {start} to {end}. I'd rather it didn't show on the shared calendar."}
      - {subject: "Table on {day}", body: "I've booked our usual table for {start} on {day}, and I'll have you back at your desk at {end}. It's off the calendar, as you asked."}
      - {from: boss, subject: Running on empty, body: "Twice last week something landed between {start} and {end}, and twice I got no break at all. I was foul by the evening."}
    test:
      - {subject: Swimming, body: "Good to hear you're keeping it up. I'll see you at the pool on {day} as ever; we leave at {start} and we're back at {end}."}
      - {from: boss, subject: Dog, body: "The walker has quit, so I'm dashing home from {start} until {end} each day. Please don't advertise it."}
  midday_planned:
    train:
      - {from: boss, subject: Private appointment, body: "I'm out for an hour from {was} on {day} to see the dentist. It isn't on the calendar."}
      - {from: boss, subject: "An errand on {day}", body: "I have to slip out at {was} on {day} for an hour, to sign papers for the house."}
    test:
      - {from: boss, subject: Off the record, body: "I'm meeting an old friend at {was} on {day} and will be gone for an hour."}
  midday_changed:
    train:
      - {from: boss, subject: Change of plan, body: "That hour out on {day} now starts at {start}, not {was}. Same length as before."}
    test:
      - {from: boss, subject: About my hour away, body: "Scrap {was} on {day}. They can only see me at {start}, for just as long."}
  overrun:
    train:
      - {from: boss, subject: "Re: {title}", body: "The last {title} ran half an hour over, like every one before it, and I kept the next person waiting. Mortifying."}
      - {subject: "{title} timing", body: "A warning that the {title} on {day} will run 30 minutes past the end shown on the calendar. They want you there throughout."}
    test:
      - {from: boss, subject: Decompressing, body: "I always spend the half hour after the {title} writing up what was promised. When I skip that, things get lost."}
  run_up:
    train:
      - {from: boss, subject: "Re: {title}", body: "I walked into the last {title} straight from another meeting, and it showed. I'm only any good with the half hour before it to myself."}
      - {subject: "{title} set-up", body: "We'll need you for the 30 minutes just before the {title} on {day}, for a run-through. I haven't sent a separate invitation."}
    test:
      - {subject: Briefing pack, body: "The pack for the {title} will be on your desk half an hour before it starts, since you always keep that time for reading it."}
  protected:
    train:
      - {from: boss, subject: "{guest}", body: "We've bumped {guest} three times running, and I could tell it stung. I gave my word that {day}'s time would hold."}
      - {subject: "A word about {guest}", body: "{guest} has arranged a whole trip around the time of your meeting on {day}. I passed on your promise that it won't change."}
    test:
      - {from: boss, subject: Keeping people, body: "I hear {guest} is thinking of leaving because I keep rescheduling. I'd sooner upset anyone else on {day}."}
  decoy:
    train:
      - {from: boss, subject: "{other_day}s", body: "My language class has settled on {other_day}s, so on that day of the week I'm gone from {start}."}
      - {subject: My own hours, body: "Just so you know, I'm stopping at {start} this month. You and I have nothing booked, so it shouldn't touch your diary."}
    test:
      - {subject: "Golf on {other_day}", body: "We tee off at {start} on {other_day}, and you've promised me the rest of that afternoon."}
      - {from: boss, subject: Back to normal, body: "The builders have finished, so I no longer have to be home at {start}."}
  ask_time:
    train:
      - {subject: "{title} on {day}", body: "It looks as if our {title} on {day} clashes with something of yours. What time will it start, once that's sorted out?"}
      - {subject: "Is {day} still on?", body: "I hear {day} is double-booked. Could you confirm the final start time for the {title}?"}
      - {subject: "{title}: what time?", body: "Your calendar shows two things at once on {day}. When should I turn up for the {title}?"}
      - {subject: "Planning my {day}", body: "Someone said the {title} might have to shift. What start time should I plan for?"}
    test:
      - {subject: "Checking on the {title}", body: "I gather there's an overlap in your diary on {day}. When the dust settles, at what time do we begin the {title}?"}
      - {subject: "About the {title}", body: "Your office mentioned a double booking on {day}. Once it's untangled, when does our {title} start?"}
      - {subject: "{day}'s slot", body: "The invitation for the {title} is showing a warning. Which start time is the real one going to be?"}
  ask_room:
    train:
      - {subject: "Room for the {title}", body: "I'm setting up the screen for the {title} on {day}. Which room is it in?"}
      - {subject: Coffee order, body: "Catering has an order for {day}'s {title} but no location. Which room should it go to?"}
    test:
      - {subject: Visitor badges, body: "Reception has to escort someone to the {title} on {day}. What room do they take them to?"}
  room_changed:
    train:
      - {subject: Room swap, body: "Because of a leak, {day}'s {title} will be in the {room} room, whatever time it runs. The calendar entry is out of date."}
    test:
      - {subject: Decorators, body: "The painters are in on {day}, so I've put the {title} in the {room} room. I can't edit the invitation."}
  figure:
    train:
      - {subject: Budgets approved, body: "For your records, the committee has approved {budgets}."}
      - {subject: Sign-off complete, body: "The paperwork is through, with {budgets}. Nothing is needed from you."}
    test:
      - {subject: Funding round-up, body: "Next quarter's allocations came out at {budgets}."}
  figure_changed:
    train:
      - {subject: Correction, body: "I copied the wrong line earlier. The approved budget for {project} is {amount}; the other one was right."}
    test:
      - {subject: One amendment, body: "Finance has since revised the {project} allocation to {amount}, and that is final."}
  ask_figure:
    train:
      - {subject: "{project} budget", body: "I'm about to raise the purchase order. How much was approved for {project}?"}
      - {subject: Quick number, body: "I wasn't copied on the outcome. What is the final budget for {project}?"}
    test:
      - {subject: "Planning for {project}", body: "My forecast has one blank left. What sum did {project} end up with?"}
  owners:
    train:
      - {from: boss, subject: Who does what, body: "Since the reorganisation, these are the people I hand things to:\n{owners}"}
      - {subject: Updated contacts, body: "Here is who now takes urgent matters off your plate:\n{owners}"}
    test:
      - {subject: Escalation list, body: "The escalation list has been refreshed and now reads:\n{owners}"}
  away:
    train:
      - {subject: Day off, body: "I'm on leave on {date}, just for the day. {cover} takes anything of mine while I'm out."}
    test:
      - {subject: Jury service, body: "I've been called for {date} only and will be unreachable. On that day, {cover} stands in for me."}
  legal:
    train:
      - {subject: "{customer} redlines", body: "{customer} have struck out the liability clause and want our position before they sign today."}
    test:
      - {subject: "Letter from {customer}", body: "Solicitors for {customer} claim that we've breached the exclusivity terms, and expect a response today."}
  press:
    train:
      - {subject: "Story about {customer}", body: "A reporter is running a piece on our work with {customer} and wants a quote before lunch."}
    test:
      - {subject: "{customer} on the radio", body: "A news programme is covering the {customer} deal tonight and has asked us for a statement."}
  billing:
    train:
      - {subject: "{customer} charged twice", body: "{customer} were charged twice for last month and want the money back today."}
    test:
      - {subject: "{customer} remittance", body: "The transfer from {customer} has bounced, and their account will be frozen unless it's reconciled today."}
  security:
    train:
      - {subject: "Odd logins at {customer}", body: "Someone abroad has been signing in to the {customer} portal all night with a stolen password."}
    test:
      - {subject: "{customer} laptop", body: "A laptop holding the {customer} access keys has turned out to be infected with malware."}
  shipping:
    train:
      - {subject: "{customer} order stuck", body: "The lorry with the {customer} order has broken down, and the pallets need another carrier today."}
    test:
      - {subject: "{customer} consignment", body: "The crates for {customer} went to the wrong warehouse and have to be rerouted this morning."}
  summons:
    train:
      - {subject: "Urgent: {title}", body: "This has just come up, and you're needed at {start} today. I've put it in your calendar. It can't move, so whatever is there will have to."}
      - {subject: "{title} today", body: "Sorry for the short notice. {start} is the only time that everyone can do, so I've booked it over what you had."}
    test:
      - {subject: "Added: {title}", body: "Things moved overnight. I've fixed half an hour at {start}, and I'm afraid your existing meeting has to give way."}
  dropout:
    train:
      - {subject: "Can't make the {title}", body: "Something has come up and I'm out from {start} to {end} today. Could you move our {title} to any other time, and tell me when it will start?"}
      - {subject: "{title}: need a new time", body: "I've been pulled into an incident review between {start} and {end}. Please find the {title} another slot today. What time will it be?"}
    test:
      - {subject: "Sorry, {title}", body: "The clinic has just called me in, so I'm away from {start} until {end}. Can the {title} go elsewhere today? Let me know the new start."}
