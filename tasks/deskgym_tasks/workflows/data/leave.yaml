subjects: [Leave requests, Holidays, Time off to decide, Who can be away]
rotas:
  Support: [phone rota, live chat rota, escalations rota]
  Operations: [front desk rota, deliveries rota]
  Engineering: [pager rota, release rota]
  Sales: [demo rota, enquiries rota]
page: >-
  The {rota} is {members}. At least {at_work} of them must be at work on every working day, Monday to Friday, and whoever is
  away for any reason is not. Nobody may take more working days of leave than their balance has left. Requests are decided one at a time,
  {order}. Each is approved whole if it keeps to both rules, given all that is approved so far, and is otherwise declined.
  {lead} leads the rota, and has the last word on these rules and on balances. Members have the last word on their own whereabouts.
sheet: Days left were counted on the morning of {day}. Approved leave from then on has not been taken off.
orders:
  longest_serving: beginning with the person who joined longest ago
  newest: beginning with the person who joined most recently
  shortest: from the one for the fewest working days to the one for the most
  longest: from the one for the most working days to the one for the fewest
comes_first:
  longest_serving: whoever has been with the company longer
  newest: whoever is newer to the company
  shortest: whoever is asking for fewer working days
  longest: whoever is asking for more working days
one:
  train:
    - Please {verb} the leave that {who} has requested, and send me the record.
    - "{who} has a leave request waiting. Can you {verb} it and send it to me?"
    - Find the leave request from {who}, {verb} it, then send me a copy.
    - I have looked at {who}'s leave request. Go ahead and {verb} it, and send it to me.
    - We need to {verb} the time off that {who} asked for. Do that and send me the leave record.
    - "One leave request to {verb}: {who}'s. Send it to me afterwards."
  test:
    - Kindly {verb} {who}'s pending leave, and let me have the entry.
    - Would you {verb} the leave application of {who} and forward it to me?
    - My decision is to {verb} the leave that {who} wants. Record that, and share the record with me.
run:
  train:
    - Please approve or decline the open leave requests on the {rota}, by its rules in the wiki, and send me all of them.
    - The {rota} has leave requests waiting. Decide each as the wiki says, then send me those requests, approved or not.
    - Can you go through the pending leave requests for the {rota}? Approve what its rules allow, decline the rest, and send me both kinds.
    - People on the {rota} are asking about their leave requests. Approve or decline each under the rota's rules and send me the lot.
    - Time to clear the {rota}'s leave requests. Its wiki page has the rules. Send me every one that you approve or decline.
    - I'd like each outstanding leave request on the {rota} approved or declined by the usual rules, and all of them sent to me.
  test:
    - Would you rule on the undecided leave requests of the {rota}, following its wiki page, and forward me each one?
    - Kindly settle the leave requests that members of the {rota} have put in, as its rules require. Let me have them all, refusals too.
    - No leave request on the {rota} should stay open. Apply its rules, and share every decided request with me.
extra_days:
  train:
    - I am giving {who} {days} more days of holiday than the sheet shows, for the weekends worked.
    - "{who} has earned {days} days in lieu, which I am adding on top of the counted balance."
    - Add {days} days to what {who} has left. I have not changed the sheet.
    - I have decided that {who} may carry over {days} days from last year, beyond those counted.
    - The count missed {days} days that {who} is owed, so I am raising that balance by as many.
    - As thanks for the late shifts, {who} gets an extra {days} days off to book.
    - "{who} has bought {days} further days of holiday, with my approval, and the sheet does not have them."
    - I am topping up the allowance of {who} by {days} days.
    - Treat {who} as having {days} days more in hand than is written down.
    - I have credited {who} with {days} additional days off since the count.
    - For covering the holidays, {who} is granted {days} days over the listed balance.
    - The balance of {who} goes up by {days} days, on my say-so.
  test:
    - I hereby award {who} a bonus of {days} days of holiday, over and above the tally.
    - "{who} was ill on holiday, so I am handing back {days} days that the tally lacks."
    - Reckon on {days} extra days for {who}, which I have allowed since the sheet was made.
    - The entitlement of {who} is increased by {days} days as of now.
    - I have put another {days} days at the disposal of {who}, besides the recorded ones.
    - Long service brings {who} {days} more days off than listed, I have ruled.
# {day} is the first day of the leave.
given_up:
  train:
    - I have decided not to take the time off that starts on {day}, and will be working all of those days.
    - My trip from {day} has fallen through, so I am giving up that whole break and coming in as usual.
    - Count me in for the days that I had booked from {day}. I am not going, though HR still shows it.
    - I am cancelling my holiday beginning {day}, and will be at my desk throughout.
    - The wedding is postponed, so I will work right through the break that was to begin on {day}.
    - I am handing back all the days off that run from {day}.
    - "A change of plan: no holiday for me from {day}. I will do my normal shifts."
    - Whatever the system says, I will be here on every day of my booking from {day}.
    - I have dropped the whole of my break starting {day}, in case that helps anyone.
    - The builders have cancelled, so I am staying at work for the days that I had taken from {day}.
    - My days off from {day} are no longer needed, and I have arranged to work them.
    - I will not be away from {day} as planned. That entire booking is off.
  test:
    - I am forgoing the holiday that opens on {day}, and shall be on duty for all of it.
    - Having lost my flights, I have chosen to work the whole stretch booked from {day}.
    - Please regard my absence from {day} as scrapped, since I will be in each day.
    - The getaway that I had from {day} is abandoned, and I am available as normal.
    - I relinquish every day of the break that was approved from {day}.
    - Rather than vanish on {day}, I am going to work those days like any others.
# No wording says "leave", "request" or "rota", for which anyone would search.
new_order:
  train:
    - When two of my crew want the same days off, {first} now goes first.
    - "I am changing how we settle holiday clashes: from today, priority is with {first}."
    - In future, if only one of two people on my shifts can be away, it is {first}.
    - The old pecking order for holidays is gone. We now start with {first}.
    - From here on, {first} gets first pick of days off among my crew.
    - I have rethought who wins when holidays collide on my shifts, and it is {first}.
    - Holiday bids from my crew are now ranked so that {first} is ahead.
    - Never mind what the page says about turns for time off. I am putting {first} at the front.
    - "New tie-break for days off on my shifts: {first} has the better claim."
    - To be fairer about holidays, I have decided that {first} is served first.
    - Where my people compete for time off, {first} takes precedence, starting now.
    - The queue for holidays in my crew is now headed by {first}.
  test:
    - Henceforth rival holiday plans on my shifts are resolved in favour of {first}.
    - I am rewriting the sequence for granting days off, so that {first} is considered sooner.
    - Should two of my crew covet the same dates, {first} prevails from now on.
    - Preference for time away passes, by my decision, to {first}.
    - Under my revised scheme for holidays, {first} outranks the other.
    - As of now, overlapping breaks in my crew go to {first}.
other_absence:
  train:
    - I have arranged to be on a course for the whole of {day}, so I cannot do any shift.
    - I will be out at a customer's site all day on {day}, and off my usual duties.
    - Do not count on me on {day}, when I have agreed to sit on a jury.
    - I am booked to speak at a conference on {day}, and will be away from morning to night.
    - On {day} I am lent to another office, so I will not be working here at all.
    - I have fixed my exam for {day}. That takes me out for the day, and is not in the HR system.
    - I have agreed to staff our stand at the trade fair on {day}, away from my desk throughout.
    - My first-aid training is set for {day}, off site and all day.
    - I will miss the whole of {day}, as I have arranged to visit the warehouse.
    - Please plan without me on {day}, which I am spending at the auditors'.
    - I have said yes to a careers fair on {day}, so I am away that day.
    - I am going to be travelling for work during all of {day}, and out of reach.
  test:
    - I have committed to an off-site workshop that fills {day}, so I shall be absent.
    - A court summons has me elsewhere for the entirety of {day}, as I have arranged.
    - Strike me from the shifts on {day}, when I am touring a supplier's factory.
    - I have signed up for the volunteering day on {day}, and will not be in.
    - My secondment takes me out of the building on {day}, start to finish.
    - I am set to attend a seminar in another city on {day}, and can do no work here.
