# {boss} is the executive's first name and {day} is a weekday: today's, or another for a habit's look-alike.
# The inbox was written on the last working day, so only late changes may say "today".
# A {title} may begin with a vowel, so "a" never comes before one.
# A mail is "subject | text". With "boss | " before it, it is the executive's note to the assistant.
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
  - Reply to each email that asks a question, and to no other old mail. Words alone answer nothing: put the one time, figure or room asked for in `answer`. A time must be the meeting's final start, free of conflicts.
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
  train: [Call with the chair, Outage war room, Acquisition update, Lead investor call, Data breach briefing,
    Profit warning call, Key account rescue, Strike talks, Supplier collapse review, Whistleblower hearing,
    Credit line call, Injunction briefing, Resignation talk, Factory fire update, Leak inquiry, Counter-offer decision]
  test: [Product recall briefing, Emergency board huddle, Takeover approach, Flood response call, Fraud alert review,
    Share price briefing, Customs seizure call, Safety incident debrief, Patent claim conference, Export ban update,
    Payroll failure call, Ombudsman call]
errands:
  train: [dental check-up, house signing, trip to the garage, passport interview, visit to the accountant, haircut,
    talk with the head teacher, hospital scan, walk-round with the surveyor, coffee with an old boss, travel jab,
    visit to the solicitor]
  test: [catch-up with an old friend, session with the osteopath, trip to the registry office, visit to the notary,
    driving lesson, hearing test, visa interview, appointment with the chiropodist]
asides:
  train:
    - I hope the week is treating you well.
    - Thanks again for the kind words at the all-hands.
    - The team really enjoyed the offsite, by the way.
    - Apologies if you get this twice; my mail has been playing up.
    - It was good to bump into you in the lift.
    - I've finally started the book you recommended.
    - The new starters are settling in nicely.
    - Forgive the brevity, as I'm typing this on my phone.
    - The customer visit went better than any of us expected.
    - I saw your piece in the newsletter, and liked it a lot.
    - We're nearly through the backlog over here.
    - Congratulations on the award shortlist.
  test:
    - I trust the conference was worth the journey.
    - My lot are still talking about the quiz night.
    - Excuse any typos; this keyboard is new to me.
    - The intern you sent our way is doing splendidly.
    - Our floor is much brighter since the refit.
    - Well done on getting the merger over the line.
boss_asides:
  train:
    - Thanks for sorting out the travel last month.
    - The slides you tidied went down well.
    - I found my pass, so you can stop looking.
    - I've signed the things you left on my desk.
    - Sorry that the diary is such a puzzle lately.
    - The new printer is a great improvement.
    - I've done my expenses at last.
    - That restaurant you picked was a hit.
    - I know I don't say it enough, but thank you.
    - My laptop is behaving itself again.
    - The board pack looked very smart.
    - I've read the minutes, and they're fine.
  test:
    - The flowers for reception were a nice touch.
    - My passport came back, you'll be glad to hear.
    - You were right about that supplier.
    - I've returned the library books myself.
    - The leaving card has been signed.
    - Your filing system has saved me yet again.
deadlines:
  train:
    - I need to know by {due} on {day}, when I have to leave home.
    - Please tell me by {due} on {day}; after that I'm driving and can't check mail.
    - My team's rota is set at {due} on {day}, so I need your answer by then.
    - I book my train at {due} on {day}, and must have heard from you by then.
    - Do let me know no later than {due} on {day}, as the childminder is waiting on me.
    - I go into the workshop at {due} on {day} without my phone, so any later is too late.
    - Our stand-up is at {due} on {day}, and I have to have the answer for it.
    - The desk booking closes at {due} on {day}, which makes that my cut-off for a reply.
    - I've promised to tell my own people at {due} on {day}, so I need it by that point.
    - My flight boards at {due} on {day}, and I need to hear before I switch off.
    - The latest I can wait for a reply is {due} on {day}.
    - If I haven't heard by {due} on {day}, I'll miss the chance to arrange cover.
  test:
    - An answer after {due} on {day} is no use to me, because that's when I hand in my phone at the lab.
    - I have until {due} on {day} to confirm the interpreter, so please write by then.
    - The taxi firm wants a decision at {due} on {day}; I'll need yours first.
    - I lose signal in the tunnel from {due} on {day}, so catch me before that.
    - Word has to reach me by {due} on {day}, or the note-taker goes elsewhere.
    - Treat {due} on {day} as the deadline for getting back to me.
not_before:
  train:
    - If it moves, it can't start before {time}, as my other free time has gone.
    - Should you need to shift it, the earliest other start I can manage is {time}.
    - Apart from the current slot, I'm tied up until {time}.
    - If the time changes, please make it {time} or after.
    - Outside what we have booked, I'm interviewing right up to {time}.
    - A different slot only works for me from {time} onwards.
    - If you have to rebook it, I'm not free again until {time}.
    - For any other time, bear in mind that I'm on the help desk till {time}.
    - In case it gets moved, {time} is the soonest I could begin.
    - I've kept the present slot clear, but otherwise I'm spoken for before {time}.
    - Move it if you must, though not to a start earlier than {time}.
    - The rest of my diary is solid up to {time}, should it need a new home.
  test:
    - Any new slot would have to begin at {time} or later.
    - Other than the booked time, nothing earlier than {time} works at my end.
    - Were it to be rearranged, I couldn't join you ahead of {time}.
    - My first opening besides this one comes at {time}, and I'm clear from there on.
    - If it has to go elsewhere, count me out until {time}.
    - A replacement time is fine, provided we don't kick off before {time}.
not_after:
  train:
    - If it moves, we have to be finished by {time}, when I leave for a site visit.
    - Should you need to shift it, I'm unavailable from {time} for the rest of the day.
    - Any other slot is fine as long as it ends by {time}.
    - If the time changes, I have a hard stop at {time} and won't be back.
    - A different slot works only if we're done by {time}.
    - If you have to rebook it, note that I'm on a course from {time} until the evening.
    - In case it gets moved, {time} is the latest I could finish.
    - Move it if you must, though it can't run past {time}.
    - For any other time, bear in mind that my day ends at {time}.
    - I'm at a customer's from {time} on, so a new slot has to be over by then.
    - Should it need a new home, everything after {time} is out for me.
    - I set off for the airport at {time}, so any change must have us finished before I go.
  test:
    - A new slot must wrap up no later than {time}, since I'm teaching after that.
    - I'm off from {time} onwards, so a different slot would need to be over by then.
    - Were it to be rearranged, I couldn't stay beyond {time}.
    - If it has to go elsewhere, count me out from {time} to the close of play.
    - A replacement time is fine, provided I'm out of the room by {time}.
    - Stocktaking swallows my day from {time}, so rebook us to end by that point.
pass_it_on:
  train:
    - I know there's no room in your day, so please have it passed to whoever covers this today.
    - It needs an owner this morning. Please delegate it to the right person.
    - Please hand this to whoever looks after such things today.
    - You needn't deal with it yourself, but do get it delegated.
    - Someone has to pick this up now, so please assign it.
    - Please pass it to the person in charge of this today.
    - It isn't my area, so please send it on to its proper owner.
    - Please delegate this before it gets any worse.
    - All I need from you is to give it to the right colleague.
    - Have your office route it to whoever handles these today.
    - This should go to the usual owner, or whoever is covering. Please hand it over.
    - Please get it assigned to the person responsible straight away.
  test:
    - Don't take it on yourself; just get it handed to the colleague responsible today.
    - Please put it in the right hands before the day starts.
    - Kindly refer it to whoever holds that brief today.
    - It wants delegating, and you'll know best to whom.
    - Please turn it over to today's owner of that area.
    - I'm counting on you to farm this out to the proper person.
areas:
  legal: Contracts and legal
  press: Press and media
  billing: Invoices and payments
  security: IT security
  shipping: Deliveries and logistics
mail:
  late_start:
    train:
      - boss | Last week | Those calls that got shifted into my morning wrecked the strategy paper. On {day}s, any gap I have before {end} is the only writing time I get.
      - Breakfast chat | Understood, and no offence taken. I'd forgotten that you won't have anything moved to before {end} on a {day}. I'll find you another week.
      - boss | Early slot | I turned this one down, as I always do. What's already booked I'll live with, but on {day} I'm no use to anyone new until {end}.
      - boss | Reviews | Every free minute before {end} on {day} is going on the annual reviews. I'm already late with them.
      - Your speech | I'll be in and out of your office on {day} until {end}, using all the gaps between your meetings to rehearse, as we agreed.
      - boss | Thinking time | The spaces in my {day} before {end} look empty, but they are where the real work gets done.
      - Sorry about that | I gather you were cross when we were rebooked to before {end} last {day}. I hadn't realised that you guard those gaps every week.
      - boss | Calls to Asia | I ring the Asian offices in whatever spare time I have before {end} on {day}s. It never shows in the diary.
      - Signing session | There's a mountain of certificates to sign on {day}. You said to fill all your open time up to {end} with them.
      - boss | Slow start | After the night flight I'll manage what's booked on {day}, but anything extra before {end} would finish me off.
      - Portrait | The photographer has you on {day} for any spare moments until {end}. None of it is on your calendar.
      - boss | Inbox zero | My new rule for {day}s is that unbooked time before {end} belongs to my mail. So far it's working.
    test:
      - Sorry about last week | I hear you were unhappy that we got rebooked into your morning. I now know that on {day}s every spare minute up to {end} goes on reading.
      - boss | Mornings | Another request to squeeze in early, another no from me. The gaps before {end} on a {day} are how I stay on top of the numbers.
      - boss | The book | My publisher is losing patience, so whatever is still open on {day} ahead of {end} goes to chapter six.
      - Floor walk | As promised, you'll tour the teams on {day} whenever you're between meetings, finishing at {end}.
      - boss | Marking | I'm judging the graduate entries on {day}, and need each unclaimed slot until {end} to get through them.
      - Due diligence | The data room is open to you on {day} only until {end}, and you wanted all your free time before then for it.
  late_start_derived:
    train:
      - boss | Daily figures | On {day}s the sales figures land at {at}, and I need {gap} minutes with them. Until I've finished, I hate having anything added to my morning.
      - Overnight report | On {day} the overnight report reaches you at {at}. I know you won't have meetings moved to any time before you've read it, so allow {gap} minutes for that.
      - boss | Cash position | Treasury sends the cash position at {at} on {day}, and checking it takes {gap} minutes. I want nothing rebooked to before that's done.
      - Draft accounts | You'll have the draft at {at} on {day}; it's a read of {gap} minutes. As you asked, nobody gets a new slot until you're through it.
      - boss | Survey results | The results come at {at} on {day}. I'll need {gap} minutes to digest them, and all my gaps before that to prepare.
      - Legal opinion | Counsel's note arrives at {at} on {day} and takes {gap} minutes to read. You said you'd accept no moved meetings until you had finished it.
      - boss | Stock count | I'm waiting on the count, due at {at} on {day}, and then need {gap} minutes on it. Anything shifted to earlier than that would be wasted on me.
      - Board summary | I'll bring the summary at {at} on {day} and walk you through it in {gap} minutes. Your free time until we finish is spoken for, I know.
      - boss | Weekly forecast | The forecast appears at {at} each {day}, and I spend {gap} minutes on it. Extra meetings before I'm done always go badly.
      - Press cuttings | The cuttings will be with you at {at} on {day}, about {gap} minutes' worth. I remember that you allow no rebookings before you've seen them all.
      - boss | Bid prices | Prices are unsealed at {at} on {day}, and I'll take {gap} minutes to go through them. My spare time is all on the bid until that's over.
      - Audit findings | We release the findings at {at} on {day}. Reading takes {gap} minutes, and you told us you'd add nothing to your morning until afterwards.
    test:
      - boss | Market digest | On {day}s the digest comes at {at} and takes me {gap} minutes. I regret every meeting that gets shifted to before I'm through with it.
      - Lab results | Expect the results at {at} on {day}, and {gap} minutes of reading. I've noted that no meeting may be moved ahead of the moment you finish.
      - boss | Exchange rates | The rates are fixed at {at} on {day}, after which I need {gap} minutes to reprice. Till that's behind me I can't face a rearranged meeting.
      - Valuation | The valuer reports at {at} on {day} and will talk for {gap} minutes. You wanted every gap kept clear until the end of that.
      - boss | Election count | The staff ballot is declared at {at} on {day}; my statement will take {gap} minutes more. No open slot before it's out is really open.
      - Weather brief | Your {day} shipping brief is at {at} and lasts {gap} minutes. As usual, you take nothing new before it has ended.
  early_finish:
    train:
      - boss | School pick-up | It's my turn on {day}s this term, so I'm out of the door at {start} whatever the calendar says.
      - Your car on {day} | Your driver is confirmed for {start} on {day}, from the front entrance to the awards dinner. There's no return trip to the office.
      - Late slots | Point taken about last week's late call. I didn't know that you never meet after {start} on a {day}, and I won't ask again.
      - boss | Anniversary | I've sworn to be out of here at {start} on {day}, and this year I mean to keep my word.
      - Factory visit | We collect you at {start} on {day}. The tour runs into the evening, so bring your coat and bag.
      - boss | Eye test | The optician is putting drops in on {day}, so I leave at {start} and will be no good for anything afterwards.
      - Trustees | Thank you for giving the charity your {day}s from {start} onwards. It has made all the difference.
      - boss | Moving house | I get the keys on {day} and am off at {start} for the rest of the day. I haven't put it in the diary.
      - Guest lecture | The students expect you on {day}. Leaving at {start}, as you planned, is right, and dinner follows.
      - boss | Coaching | The under-tens train on {day}s, and their coach has to go at {start}. That's me, heaven help them.
      - Match tickets | I'll meet you in the lobby at {start} on {day}. We won't be back before the office shuts.
      - boss | Doctor's orders | I've been told to cut my {day}s short, so from now on they end at {start}.
    test:
      - boss | Choir | Rehearsals have started again on {day}s, which means I'm gone for the day at {start}. I missed two last year and never heard the end of it.
      - Visiting hours | I hope your father is mending. Of course we all understand that you're leaving at {start} on {day}s this month.
      - boss | Graduation | My niece graduates on {day}. I'll slip away at {start} and stay for the party.
      - Golf on {day} | We set off at {start} on {day}, and you've promised me all that's left of the day.
      - boss | Boiler | Someone has to be home for the engineer on {day}, so I clock off at {start}, with no phone.
      - Studio booking | The car for the recording comes at {start} on {day}, and will drop you home afterwards.
  early_finish_derived:
    train:
      - Your train on {day} | You're booked on the {at} on {day}, returning the next day. You need to leave the office {gap} minutes before it goes.
      - boss | School play | Curtain up is at {at} on {day}, and it takes me {gap} minutes to get there. I've promised not to miss a second, and I won't be coming back.
      - Flight details | Bag drop shuts at {at} on {day}, and the airport is {gap} minutes from your desk. You're away overnight.
      - boss | The vet | The cat is due at the vet's at {at} on {day}. Allowing {gap} minutes to get there, that's me done for the day.
      - Gala seating | You're expected at the hall at {at} on {day}, and through the evening. It's {gap} minutes from the office.
      - boss | Parents' evening | I have to be at the school by {at} on {day}, a drive of {gap} minutes, and I'll go home from there.
      - Coach to the retreat | The coach leaves the depot at {at} on {day}, for two nights. Getting to the depot takes {gap} minutes.
      - boss | Wedding rehearsal | It starts at {at} on {day}, {gap} minutes across town, and will eat the rest of the day.
      - Hospital check-in | Admission is at {at} on {day}, and you'll stay the night. The journey from work is {gap} minutes.
      - boss | Meeting my sister | She lands at {at} on {day} and I'll be at the gate, which is {gap} minutes away. I'm not returning afterwards.
      - Site opening | You cut the ribbon at {at} on {day} and stay until dark. Reckon on {gap} minutes to reach us.
      - boss | Exam | My sailing exam begins at {at} on {day} and lasts till evening. The club is {gap} minutes off.
    test:
      - Ferry booking | Check-in for your overnight crossing on {day} closes at {at}. The taxi from the office takes {gap} minutes.
      - boss | Opera | Doors close at {at} on {day}, and it's five hours long. I need {gap} minutes to get to my seat.
      - Sleeper reservation | Your sleeper pulls out at {at} on {day}. From your office to the platform is {gap} minutes.
      - boss | Citizenship ceremony | My partner's ceremony is at {at} on {day}, a walk of {gap} minutes, and we'll celebrate till late.
      - Helicopter slot | Lift-off for the rig is {at} on {day}, back the following morning. The helipad is {gap} minutes out.
      - boss | Allotment show | Judging opens at {at} on {day}, {gap} minutes away by bike. I shan't be seen again that day.
  time_out:
    train:
      - boss | Knee | The physio wants to see me every {day} from {start} to {end}. I'd rather it didn't show on the shared calendar.
      - Table on {day} | I've booked our usual table for {start} on {day}, and I'll have you back at your desk at {end}. It's off the calendar, as you asked.
      - boss | Running on empty | Two {day}s running, something has landed between {start} and {end}, and I got no break at all. I was foul by the evening.
      - Spanish lesson | See you on {day} from {start} until {end}, as every week. Do try the homework this time.
      - boss | Bank | I'm at the bank about the mortgage on {day}, between {start} and {end}. Nobody else needs to know.
      - Running club | We head out at {start} on {day}, and you'll be showered and back by {end}. Glad you're joining us.
      - boss | Mum | I sit with my mother on {day}s from {start} to {end}. It's the one thing I won't give up.
      - Quiet word | Thanks for agreeing to see me off the record on {day}, {start} to {end}. I haven't sent an invitation.
      - boss | Headhunter | Between us, I'm meeting a possible finance chief on {day} at {start}, and I'm back at {end}.
      - Blood donation | Your appointment on {day} takes you out of the building from {start} till {end}, biscuit included.
      - boss | Deep work | I switch everything off from {start} to {end} on {day}s. Whoever gets booked then will be talking to an empty chair.
      - Reading scheme | The children are looking forward to {day}. You're with us from {start}, and at work again by {end}.
    test:
      - Swimming | Good to hear you're keeping it up. I'll see you at the pool on {day} as ever; we leave at {start} and we're back at {end}.
      - boss | Dog | The walker can't do {day}s, so that's when I dash home, from {start} until {end}. Please don't advertise it.
      - Fitting | The tailor will need you on {day}. Door to door, that's {start} to {end}.
      - boss | Meditation | My {day} sitting runs from {start} to {end}, and I come out a nicer person.
      - Piano | Your teacher has confirmed {day}, so you'll be gone at {start} and return at {end}.
      - boss | Viewing | I'm looking round a flat on {day}. Expect my office to be empty between {start} and {end}.
  time_out_planned:
    train:
      - boss | Private appointment | I'm out for {length} minutes from {was} on {day}, for my {errand}. It isn't on the calendar.
      - boss | An errand on {day} | I have to slip out at {was} on {day} for my {errand}, which takes {length} minutes.
      - boss | Popping out | My {errand} is at {was} on {day}, and takes me away for {length} minutes.
      - boss | My {errand} | My slot is {was} on {day}. I'll be gone {length} minutes in all.
      - boss | Not in the diary | I have my {errand} on {day} at {was}, for {length} minutes.
      - boss | Between ourselves | I'm away for {length} minutes from {was} on {day}. It's only my {errand}.
      - boss | Booked at last | I've finally fixed my {errand} for {was} on {day}. It'll take {length} minutes.
      - boss | Out for a bit | Because of my {errand} on {day}, I'm away from {was} for {length} minutes.
      - boss | Back soon | I leave for my {errand} at {was} on {day}, and can be back after {length} minutes.
      - boss | Personal | I've set aside {length} minutes from {was} on {day} for my {errand}.
      - boss | A gap on {day} | My {errand} is at {was} on {day}. Count on {length} minutes without me.
      - boss | Long overdue | I can't put off my {errand} again. It's on {day}, starting at {was} and lasting {length} minutes.
    test:
      - boss | Off the record | I go to my {errand} at {was} on {day} and will be gone for {length} minutes.
      - boss | Stepping away | My {errand} needs {length} minutes of {day}, from {was}.
      - boss | An outing | There's my {errand} at {was} on {day}, an outing of {length} minutes.
      - boss | Vanishing act | At {was} on {day} I'll vanish for {length} minutes, on account of my {errand}.
      - boss | Life admin | My {errand} is {length} minutes long, beginning at {was} on {day}.
      - boss | Unreachable | I'm booked for my {errand} at {was} on {day}, and unreachable for {length} minutes.
  time_out_changed:
    train:
      - boss | Change of plan | My {errand} on {day} now starts at {start}, not {was}. Same length as before.
      - boss | Rebooked | They've rung to move my {errand} on {day} from {was} to {start}. It takes just as long.
      - boss | Correction to my note | I misread my own writing. My {errand} on {day} is at {start} rather than {was}, and lasts as long as I said.
      - boss | New time | Forget {was} on {day}; I now go out for my {errand} at {start}, for as long as I said.
      - boss | Shifted | My {errand} on {day} has slid from {was} to {start}. The length hasn't changed.
      - boss | One more thing | I've switched my {errand} on {day} from {was} to {start}. It's no shorter and no longer.
      - boss | Update on {day} | I won't be leaving at {was} after all. My {errand} begins at {start} instead, and is the same length.
      - boss | Sorry, again | Make that {start} for my {errand} on {day}. It was {was}, and lasts the same.
      - boss | They double-booked | So my {errand} at {was} on {day} is now at {start}, with the duration unchanged.
      - boss | Diary note | Where I said {was} on {day} for my {errand}, read {start}. I'm still out for the same number of minutes.
      - boss | Moved | My {errand} on {day} is no longer at {was}. It's at {start}, and equally long.
      - boss | A better slot | For my {errand}, I've taken {start} on {day} in place of {was}. I'll be away just as long.
    test:
      - boss | About my time away | Scrap {was} on {day} for my {errand}. It can only be at {start}, for just as long.
      - boss | Rearranged | My {errand} on {day} keeps its length but begins at {start}; {was} fell through.
      - boss | Amendment | For my {errand} on {day}, strike out {was} and write in {start}. How long it lasts is unaltered.
      - boss | Cancellation came up | That lets me go to my {errand} at {start} on {day} instead of {was}. It takes exactly as long, sadly.
      - boss | Second thoughts | I couldn't make {was} work for my {errand} on {day}, so it starts at {start}. I'll be gone for as many minutes as I told you.
      - boss | Latest | The {was} plan for {day} is off. My {errand} is the same length, but runs from {start}.
  overrun:
    train:
      - boss | About the {title} | The last {title} ran half an hour over, like every one before it, and I kept the next person waiting. Mortifying.
      - Timing of the {title} | A warning that the {title} on {day} will run 30 minutes past the end shown on the calendar. They want you there throughout.
      - boss | Debriefs | After each {title} I ring the chair for half an hour. It's never in the diary, but it always happens.
      - Questions afterwards | We've added half an hour of questions straight after the {title} on {day}. The invitation won't show it.
      - boss | Recovery | I'm wrung out after any {title}, and useless to others for the next 30 minutes.
      - Photos | Please stay on for 30 minutes when the {title} ends on {day}, for photographs.
      - boss | Actions | The half hour that follows the {title} is when I send out the actions. Last time I lost it, and nothing got done.
      - Longer agenda | The agenda for {day}'s {title} has grown by half an hour at the end. I can't change the booking.
      - boss | Hangers-on | People always corner me after the {title}, and it's a good 30 minutes before I get away.
      - Wash-up | As agreed, you and I will do a wash-up in the 30 minutes following the {title} on {day}.
      - boss | Never on time | No {title} has ever ended when it should. Add half an hour and you'll be right.
      - Sign-off | We need you for half an hour directly after {day}'s {title}, to approve the record of it.
    test:
      - boss | Decompressing | I always spend the half hour after the {title} writing up what was promised. When I skip that, things get lost.
      - Coffee with the visitors | They'll expect 30 minutes of your company once the {title} closes on {day}.
      - boss | Walking it off | Whenever the {title} finishes, I take half an hour outdoors before I speak to anyone.
      - Extra item | A late item will keep you in {day}'s {title} for 30 minutes beyond its listed finish.
      - boss | Reporting back | The owners want a call the moment the {title} is over, and it takes half an hour.
      - Spillover | Going by the papers, the {title} on {day} will spill into the following half hour, with you in the chair.
  run_up:
    train:
      - boss | Before the {title} | I walked into the last {title} straight from another meeting, and it showed. I'm only any good with the half hour before it to myself.
      - Set-up for the {title} | We'll need you for the 30 minutes just before the {title} on {day}, for a run-through. I haven't sent a separate invitation.
      - boss | Nerves | I go over my notes for half an hour before every {title}. Without that I fall apart.
      - Sound check | Please come 30 minutes ahead of the {title} on {day}, so that we can test the microphones.
      - boss | Pre-brief | Finance always briefs me in the half hour leading up to the {title}, though it's never booked.
      - Greeting the guests | You're down to welcome people for the half hour before {day}'s {title} begins.
      - boss | Lesson learned | Never again will I do the {title} without 30 clear minutes right before it.
      - Lines to take | I'll drop by half an hour before the {title} on {day}, and we'll use all of it on the tricky questions.
      - boss | Numbers | I refresh the numbers in the last 30 minutes before any {title}, and can't be disturbed.
      - Security check | Clearance for the {title} on {day} takes the half hour before it, and you have to be present.
      - boss | Quiet please | The half hour ahead of the {title} looks free, but it's when I work out what to say.
      - Rehearsal | As you asked, the team will rehearse with you for 30 minutes, ending as {day}'s {title} starts.
    test:
      - Briefing pack | The pack for the {title} will be on your desk half an hour before it starts, since you always keep that time for reading it.
      - boss | Warming up | My voice needs the 30 minutes preceding any {title}. I shut the door and do exercises.
      - Huddle | Our side gathers half an hour prior to the {title} on {day}, and it won't work without you.
      - boss | Ritual | Superstition, perhaps, but I see nobody in the final half hour before any {title}.
      - Make-up | They're filming {day}'s {title}, so you're in the chair for the 30 minutes beforehand.
      - boss | Sounding out | I phone round the others during the half hour up to the {title}. It's how the votes are won.
  protected:
    train:
      - boss | About {guest} | We've bumped {guest} three times running, and I could tell it stung. I gave my word that {day}'s time would hold.
      - A word about {guest} | {guest} has arranged a whole trip around the time of your meeting on {day}. I passed on your promise that it won't change.
      - boss | A promise | I told {guest} that our slot on {day} is set in stone, whatever else has to give.
      - Childcare | {guest} has paid a sitter for exactly the time you're meeting on {day}, on your assurance that it stays put.
      - boss | Bridges | I'm mending fences with {guest}, and moving our {day} meeting would undo it all.
      - Interpreter booked | The interpreter for {guest} can only come at the time now booked with you on {day}.
      - boss | Not again | If {guest} gets one more changed invitation from me on {day}, I'll never be forgiven.
      - Dialling in | {guest} will be at sea on {day}, with a satellite link only for the slot that you already have.
      - boss | Last day | {day} is a packed day for {guest}, who can see me at the booked time and no other.
      - Thank you | It meant a lot to {guest} when you said that your {day} meeting would not be moved.
      - boss | Priorities | Shuffle whoever else you like on {day}, but {guest} keeps the time we agreed.
      - Between shifts | {guest} is coming in on {day} just for your meeting, and can't do a minute earlier or later.
    test:
      - boss | Keeping people | I hear {guest} is thinking of leaving because I keep rescheduling. I'd sooner upset anyone else on {day}.
      - Hospital run | {guest} has fitted treatment around your slot on {day}, so it really does have to stand.
      - boss | My word | I shook hands with {guest} on our {day} time, and I don't go back on a handshake.
      - Flying in | {guest} lands just before your {day} meeting and flies out straight after, so there's no play in it.
      - boss | Owed one | After last month's fiasco, {guest} gets exactly the slot in the diary on {day}.
      - Court dates | Jury duty leaves {guest} one window on {day}, and it's the one you have already.
  ask_time:
    train:
      - Our {title} on {day} | It looks as if our {title} on {day} clashes with something of yours. What time will it start, once that's sorted out?
      - Is {day} still on? | I hear {day} is double-booked. Could you confirm the final start time for the {title}?
      - What time for the {title}? | Your calendar shows two things at once on {day}. When should I turn up for the {title}?
      - Planning my {day} | Someone said the {title} might have to shift. What start time should I plan for?
      - Clash on {day} | I spotted a clash over the {title}. When will it begin in the end?
      - Final time | Once {day}'s diary is straightened out, could you send me the start of the {title}?
      - Which slot? | You seem to be in two places during the {title}. What time are we really starting?
      - Start of the {title} | I'd like to tell the others when the {title} begins on {day}. What's the settled time?
      - Diary query | The {title} overlaps another of your meetings on {day}. When is it going to start?
      - Quick check | Is the {title} staying where it is on {day}? Either way, please give me its start.
      - When do you want me? | I know {day} is being reshuffled. At what time does the {title} get going?
      - Firming up {day} | Could you let me have a firm start for the {title}, after the double booking is fixed?
    test:
      - Checking on the {title} | I gather there's an overlap in your diary on {day}. When the dust settles, at what time do we begin the {title}?
      - Regarding the {title} | Your office mentioned a double booking on {day}. Once it's untangled, when does our {title} start?
      - Slot on {day} | The invitation for the {title} is showing a warning. Which start time is the real one going to be?
      - Kick-off | With {day} so congested, what will the kick-off be for the {title}?
      - Where we stand | Two of your meetings collide on {day}, ours among them. When shall I arrive for the {title} to begin?
      - Nailing it down | Would you tell me the definite starting time of {day}'s {title}?
  ask_room:
    train:
      - Room for the {title} | I'm setting up the screen for the {title} on {day}. Which room is it in?
      - Coffee order | Catering has an order for {day}'s {title} but no location. Which room should it go to?
      - Extra chairs | I've been asked for more chairs at the {title} on {day}. Which room needs them?
      - Signage | I'm printing door signs for {day}. What room is the {title} using?
      - Handouts | The handouts for the {title} are ready. In which room shall I leave them on {day}?
      - Video link | To test the link for {day}'s {title} I need the room. Which is it?
      - Cleaning rota | We'd like to tidy up ahead of the {title} on {day}. Which room will that be?
      - Step-free access | Someone at the {title} on {day} needs a ramp. What room is it being held in?
      - Flip chart | Where does the flip chart go for {day}'s {title}? Just the room's name will do.
      - Radiators | I'll warm the room for the {title} on {day}, if you tell me which one it is. Could you?
      - Taking minutes | I'm minuting the {title} on {day} but wasn't sent the place. Which room do I go to?
      - Name cards | I have name cards to put out for the {title}. Which room has it got on {day}?
    test:
      - Visitor badges | Reception has to escort someone to the {title} on {day}. What room do they take them to?
      - Hearing loop | A hearing loop is wanted for {day}'s {title}. Which room should have it fitted?
      - Water jugs | Could you name the room for the {title} on {day}, so that I can stock it?
      - Fire list | The wardens' list needs a room against the {title} on {day}. What shall I put?
      - Samples | A box of samples has come for the {title}. To which room do I carry it on {day}?
      - Key | I unlock for the {title} on {day}. Which room's key do I need?
  room_changed:
    train:
      - Room swap | Because of a leak, {day}'s {title} will be in the {room} room, whatever time it runs. The calendar entry is out of date.
      - Broken projector | I've switched the {title} on {day} to the {room} room, where the projector works. The diary still shows the old one.
      - Bigger room | Numbers have grown, so the {title} takes the {room} room on {day}. I couldn't update the invitation.
      - Air conditioning | With the cooling down, we've relocated {day}'s {title} to the {room} room, despite what the calendar says.
      - Carpet fitters | The fitters need the usual place on {day}. The {title} goes to the {room} room instead.
      - Booking error | The system gave the {title} the wrong room for {day}. It's really in {room}.
      - Noise | Drilling next door means that the {title} on {day} is now in the {room} room. Ignore the listing.
      - Traded rooms | I've traded with another team, which puts {day}'s {title} in the {room} room. The entry won't refresh.
      - Door lock | A jammed lock has sent the {title} to the {room} room for {day}, though the diary doesn't know it.
      - Change of venue | For {day} only, the {title} meets in the {room} room and not the one shown.
      - Network work | Cabling work displaces the {title} on {day}. Its new home is the {room} room.
      - Facilities notice | Please note that the {room} room replaces the one booked for {day}'s {title}.
    test:
      - Decorators | The painters are in on {day}, so I've put the {title} in the {room} room. I can't edit the invitation.
      - Wasps | There's a nest by the window, so on {day} the {title} decamps to the {room} room, calendar notwithstanding.
      - Exams | The booked room is an exam hall on {day}. Use {room} for the {title}.
      - Lighting fault | Until the lights are mended the {title} is rehoused, and on {day} that means the {room} room.
      - Furniture delivery | Crates fill the listed room on {day}, so the {title} has been given {room}.
      - Reallocation | We've reassigned the {title} to the {room} room for {day}; the old booking lingers in the diary.
  figure:
    train:
      - Budgets approved | For your records, the committee has approved {budgets}.
      - Sign-off complete | The paperwork is through, with {budgets}. Nothing is needed from you.
      - Committee outcome | The meeting settled on {budgets}.
      - Good news | Finance has agreed to {budgets}.
      - Spending limits | The approved budgets are {budgets}.
      - Decision | After some haggling, we were granted {budgets}.
      - For the file | The board's minute records approval of {budgets}.
      - Money | Both requests went through, at {budgets}.
      - Budget round | This round ended with approval for {budgets}.
      - Green light | We have the go-ahead to spend {budgets}.
      - Ledger updated | I've entered the approved sums, namely {budgets}.
      - Confirmed amounts | The controller has authorised {budgets}.
    test:
      - Funding round-up | Next quarter's allocations came out at {budgets}.
      - Purse strings | The panel has released {budgets}.
      - Envelopes | The agreed envelopes stand at {budgets}.
      - Vote result | Members voted through {budgets}.
      - Awarded | The investment group awarded {budgets}.
      - Settled | It's official, with {budgets} set aside.
  figure_changed:
    train:
      - Correction | I copied the wrong line earlier. The approved budget for {project} is {amount}; the other one was right.
      - My mistake | The sum I gave for {project} was a draft. The approved one is {amount}.
      - Revised | The committee met again and changed {project} to {amount}.
      - Typo | Please read {amount} for {project} in my last mail.
      - Budget update | Since I wrote, {project} has been reset to {amount}. The other stands.
      - Second look | On checking the minutes, {project} was approved at {amount}.
      - Late adjustment | The controller has adjusted {project}, which now has {amount}.
      - Ignore my figure | My earlier number for {project} is superseded by {amount}.
      - Amended approval | The approval for {project} has been reissued at {amount}.
      - Wrong column | I read from last year's column for {project}. It should be {amount}.
      - Final word | After an appeal, the budget for {project} ends up as {amount}.
      - One change | Only {project} is affected, and its budget becomes {amount}.
    test:
      - One amendment | Finance has since revised the {project} allocation to {amount}, and that is final.
      - Erratum | What I sent for {project} was out of date; {amount} is the true allocation.
      - Recount | A recount leaves {project} with {amount}, in place of what I told you.
      - Overruled | The chair has overruled the panel on {project}, fixing it at {amount}.
      - Spoke too soon | The ink wasn't dry on {project}. It has closed at {amount}.
      - Restated | Kindly replace my {project} number with {amount}.
  ask_figure:
    train:
      - Budget for {project} | I'm about to raise the purchase order. How much was approved for {project}?
      - Quick number | I wasn't copied on the outcome. What is the final budget for {project}?
      - How much? | The supplier is pressing me. What budget does {project} have?
      - Slide gap | One slide still lacks the approved sum for {project}. What is it?
      - Hiring plan | Before I hire, could you tell me the budget agreed for {project}?
      - Missed the meeting | I was off when it was decided. How much did {project} get?
      - Cost centre | I'm opening the cost centre for {project}. What amount was approved?
      - Tracker | What figure should the tracker show as the budget of {project}?
      - Contract value | I can't draft the contract without the approved total for {project}. What was it?
      - Rumours | I've heard three different numbers. What's the real budget for {project}?
      - Team update | The team keeps asking what {project} has to spend. Can you give me the amount?
      - Audit trail | For the audit file, what sum is approved for {project}?
    test:
      - Planning for {project} | My forecast has one blank left. What sum did {project} end up with?
      - Ceiling | What's the ceiling that was set for {project}?
      - Tender notice | The tender must state the allocation for {project}. How large is it?
      - Out of the loop | Nobody has told me what {project} was awarded. Would you?
      - Cash plan | How many dollars should I pencil in as the final allocation to {project}?
      - Grant form | The form wants our own funding for {project}. What does that come to?
  owners:
    train:
      - boss | Who does what | Since the reorganisation, these are the people I hand things to:{owners}
      - Updated contacts | Here is who now takes urgent matters off your plate:{owners}
      - boss | My deputies | When something blows up, it goes to one of these:{owners}
      - Responsibilities | The areas are now shared out like this:{owners}
      - boss | For your wall | Keep this list of owners somewhere handy:{owners}
      - New structure | Under the new structure, the leads are:{owners}
      - boss | Delegating more | I'm trying to let go of things, and these people have agreed to catch them:{owners}
      - First ports of call | For anything pressing, the first ports of call are:{owners}
      - boss | Owners | Each of these has one owner from now on:{owners}
      - Duty list | The current duty list is as follows:{owners}
      - boss | Handing off | Work that I can't take goes to:{owners}
      - Team changes | After the recent moves, these colleagues are in charge:{owners}
    test:
      - Escalation list | The escalation list has been refreshed and now reads:{owners}
      - boss | Lieutenants | I rely on the following, by subject:{owners}
      - Portfolios | Portfolios have been confirmed as below:{owners}
      - boss | Where things go | Trouble should be steered as follows:{owners}
      - Accountabilities | The people accountable this year are:{owners}
      - boss | Safe hands | These are my safe pairs of hands:{owners}
  away:
    train:
      - Day off | I'm on leave on {date}, just for the day. {cover} takes anything of mine while I'm out.
      - Training day | I'm on a course for the whole of {date}, and {cover} is covering my area that day.
      - Out for a day | On {date} I'm at a funeral. Anything for me should go to {cover} until the next morning.
      - Cover | {cover} has my duties on {date}, the one day that I'm away.
      - Minor operation | I'll be in hospital on {date} only. Please use {cover} in my place.
      - Moving day | I move house on {date}, so for that day my work sits with {cover}.
      - Volunteering | My volunteering day is {date}. {cover} will pick up whatever comes in then.
      - Offline | I'm offline all through {date}, and back the day after. {cover} deputises.
      - Trade fair | I'm on our stand on {date} and can't take anything on. {cover} can, for that day.
      - Time in lieu | I'm taking {date} in lieu, and have handed that day to {cover}.
      - School trip | I'm helping on a school trip on {date}. For that day, my work goes to {cover}.
      - Long flight | I spend {date} in the air. {cover} owns my area from morning to night.
      - Marathon | I'm running for charity on {date}, and {cover} runs my area until the day is out.
      - Nursery closed | The nursery is shut on {date}, so I'm at home. {cover} handles my work that day.
      - Supplier visit | I'm touring a plant for all of {date}. Send that day's matters to {cover}.
      - Birthday | I never work on my birthday, which is {date}. {cover} has agreed to cover the day.
      - Interview panel | I'm interviewing from dawn to dusk on {date}, so {cover} has my area for the day.
      - First aid | My first-aid refresher takes up {date}. For that one day, go to {cover}.
    test:
      - Jury service | I've been called for {date} only and will be unreachable. On that day, {cover} stands in for me.
      - Wedding | My brother marries on {date}, so {cover} minds the shop for the day.
      - Sitting an exam | I'm shut in an exam hall on {date}. Direct that day's matters to {cover}.
      - Reservist duty | The reserves have me for {date}, and {cover} holds the fort till it's over.
      - One-day absence | Count me absent on {date}; {cover} acts for me on that date alone.
      - Retreat | No phones are allowed where I'll be on {date}. {cover} is my substitute for the day.
      - Polling station | I'm staffing a polling station on {date}, which leaves {cover} in charge for the day.
      - Builders | The power is off at home on {date} and I have to be there. {cover} fields my work that day.
      - Degree ceremony | I collect my degree on {date}. Until the following morning, {cover} does my job.
      - Regatta | I'm on the water throughout {date}, and {cover} takes the helm here for that day.
      - Tribunal | I give evidence on {date}, all day. Whatever would come to me then is for {cover}.
      - New puppy | We fetch the puppy on {date}, so {cover} has my responsibilities for that day only.
  legal:
    train:
      - Redlines from {customer} | {customer} have struck out the liability clause and want our position before they sign today.
      - Terms for {customer} | The confidentiality agreement with {customer} lapses tonight, and the new wording hasn't been checked.
      - Dispute with {customer} | {customer} are threatening to sue over the termination clause.
    test:
      - Letter from {customer} | Solicitors for {customer} claim that we've breached the exclusivity terms, and expect a response today.
      - Indemnity for {customer} | {customer} won't countersign until a lawyer has reworded the indemnity.
      - Trademark of {customer} | {customer} say that our new logo infringes their trademark, and will go to court this week.
  press:
    train:
      - Story about {customer} | A reporter is running a piece on our work with {customer} and wants a quote before lunch.
      - Interview on {customer} | A newspaper wants an interview this morning about our partnership with {customer}.
      - Headline on {customer} | A trade magazine has printed a wrong story about us and {customer}, and its editor will take a correction today.
    test:
      - Radio item on {customer} | A news programme is covering the {customer} deal tonight and has asked us for a statement.
      - Camera crew and {customer} | Television journalists are outside, asking for a spokesperson on {customer}.
      - Column on {customer} | A columnist is writing about us and {customer}, and files at noon with or without our comment.
  billing:
    train:
      - Double charge to {customer} | {customer} were charged twice for last month and want the money back today.
      - Invoice for {customer} | Our invoice to {customer} has the wrong tax on it, and they can't pay until it's reissued.
      - Credit note for {customer} | {customer} overpaid last quarter and need a credit note before their books close.
    test:
      - Remittance from {customer} | The transfer from {customer} has bounced, and their account will be frozen unless it's reconciled today.
      - Direct debit of {customer} | We collected the wrong amount from the bank account of {customer}, and it must be refunded.
      - Statement for {customer} | {customer} dispute three charges on their statement, and are withholding payment until it's corrected.
  security:
    train:
      - Odd logins at {customer} | Someone abroad has been signing in to the {customer} portal all night with a stolen password.
      - Phishing and {customer} | Several of our staff clicked a phishing link that posed as {customer}, and their accounts may be compromised.
      - Exposed server for {customer} | A scan has found the server that we run for {customer} open to hackers.
    test:
      - Laptop with {customer} keys | A laptop holding the {customer} access keys has turned out to be infected with malware.
      - Ransomware near {customer} | Ransomware is spreading through the shared drive for {customer}.
      - Leaked passwords of {customer} | The passwords for our {customer} accounts have appeared on a hackers' forum.
  shipping:
    train:
      - Order stuck for {customer} | The lorry with the {customer} order has broken down, and the pallets need another carrier today.
      - Missed collection for {customer} | The courier never collected the parcels for {customer}, which are due there tomorrow.
      - Container for {customer} | The container for {customer} missed its ship and needs space on another.
    test:
      - Consignment for {customer} | The crates for {customer} went to the wrong warehouse and have to be rerouted this morning.
      - Van for {customer} | The van bound for {customer} was loaded with someone else's goods and must be turned round.
      - Freight for {customer} | The air freight for {customer} was left on the tarmac and needs another flight today.
  summons:
    train:
      - Urgent {title} | This has just come up, and you're needed at {start} today. I've put it in your calendar. It can't move, so whatever is there will have to.
      - Today's {title} | Sorry for the short notice. {start} is the only time that everyone can do, so I've booked it over what you had.
      - Just booked | The {title} is now in your diary at {start}, and it takes priority.
      - Can't wait | We need you at {start} for the {title}. Your other meeting will have to find a new time.
      - New at {start} | I've dropped the {title} on top of your {start}. There was no alternative.
      - Short notice | The {title} has been called for {start}, and that time is not negotiable.
      - You're needed | Please clear {start} for the {title}, which I've just added.
      - Sorry to barge in | The {title} has to be at {start} today, although I can see you're booked.
      - Diary change | I've fixed the {title} for {start}. What was there needs shifting.
      - Top priority | Everything else at {start} gives way to the {title}, I'm afraid.
      - Called this morning | They've insisted on {start} for the {title}, so it's in, clash and all.
      - Heads up | You'll find the {title} at {start} on today's calendar, and it is immovable.
    test:
      - Added to today | Things moved overnight. I've fixed half an hour at {start}, and I'm afraid your existing meeting has to give way.
      - Breaking | Events have forced the {title} on us at {start}. Do rehouse whoever had that slot.
      - No choice | The {title} is locked in for {start}, right over another booking of yours.
      - Summoned | Your presence is required at {start} for the {title}; the prior engagement must yield.
      - Overnight development | Hence the {title}, pinned at {start}. Apologies to whoever gets displaced.
      - Make room | I've claimed your {start} for the {title}, and can't offer any other time.
  dropout:
    train:
      - Can't make the {title} | Something has come up and I'm out from {start} to {end} today. Could you move our {title} to any other time, and tell me when it will start?
      - New time for the {title} | I've been pulled into an incident review between {start} and {end}. Please find the {title} another slot today. What time will it be?
      - Called away | A customer needs me from {start} until {end}. Could the {title} move, and when would it begin?
      - Boiler trouble | I have to be at home from {start} to {end} today. Please rebook the {title} and send me the new start.
      - Apologies | I'm no longer free between {start} and {end}. What other time today can you give the {title}?
      - School rang | I must fetch my son, so I'm gone from {start} till {end}. Please shift the {title}; when shall I come?
      - Problem with today | My own manager has claimed {start} to {end}. Can you move the {title} and let me know its start?
      - Dentist | A broken tooth takes me out from {start} to {end}. When else today could the {title} start? Please book it.
      - Need to move | I'm covering for a colleague between {start} and {end}. Please put the {title} elsewhere, and tell me the time.
      - Delivery | I have to sign for equipment off site, {start} to {end}. Would you rearrange the {title} and say when it starts?
      - Double-booked myself | Stupidly, I'm promised elsewhere from {start} to {end}. Please move the {title}. What's the new start?
      - Inspection | An inspector wants me from {start} until {end} today. Could you reschedule the {title} and confirm when?
    test:
      - Sorry, {title} | The clinic has just called me in, so I'm away from {start} until {end}. Can the {title} go elsewhere today? Let me know the new start.
      - Flat tyre | The garage can only fit me in between {start} and {end}. Please relocate the {title} within today; at what time will we begin?
      - Witness | I'm giving a statement from {start} to {end}. Kindly rebook the {title} and reply with its start.
      - Unavoidable | I've lost {start} to {end} to an emergency. Where in the day can the {title} go? Move it and tell me.
      - Locked out | I'm meeting a locksmith, and absent from {start} till {end}. Do find the {title} a fresh slot, and say which.
      - Stand-in duty | I've been drafted onto a panel, {start} to {end}. Might the {title} be moved, and to when?
