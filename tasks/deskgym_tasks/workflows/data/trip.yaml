subjects: [Cancelled journey, Rebooking needed, Travel trouble, A trip to rescue]
towns:
  train: [Aldmere, Brisca, Corlen, Dunvar, Estrel, Falmoor, Gressen, Halvik, Istrand, Korvau, Lunden, Morlac, Norvik, Ostrel, Pelsen, Ruvane]
  test: [Arvenna, Belcast, Cravik, Dorsund, Elvane, Fenwar, Galmont, Hestrup, Ilvara, Jornac, Kalvern, Lisbrook, Merrano, Nyborn, Orvast, Prenna]
carriers:
  train: [Skylark, Bluejay, Kestrel, Redwing, Plover, Curlew]
  test: [Osprey, Linnet, Petrel, Avocet, Siskin, Dunlin]
rules:
  - Book the cheapest way that meets these rules, on the day of the original journey, with one reservation for each journey.
    If several cost the same, any will do.
  - Travellers keep every meeting that they have that day. They leave at least {margin} minutes after one ends, and arrive at
    least {margin} minutes before one starts. They change once at most, with at least {change} minutes to do it.
  - Seats are standard, and a journey that is full or cancelled cannot be booked. All times are the office's.
  - A traveller's unexpired credit with a carrier comes off that carrier's fare by itself, and what counts is the cost after it.
  - A traveller may rule out a mode of travel, and the Head of Operations a carrier or a place to change.
one:
  train:
    - Please reserve the cheapest journey from {origin} to {destination} for {traveller}, and send me the reservation.
    - "{traveller} must get from {origin} to {destination}. Make a reservation on the cheapest journey and send it to me."
    - Can you add a reservation for {traveller} on the cheapest {origin} to {destination} journey, then send it to me?
    - Find the lowest fare from {origin} to {destination}, reserve that journey for {traveller}, and send me the reservation.
    - Put {traveller} on the cheapest journey from {origin} to {destination}. Send me the reservation.
    - I need a reservation for {traveller}, {origin} to {destination}, on whichever journey costs least. Send it to me.
  test:
    - Would you reserve the least costly journey from {origin} to {destination} for {traveller}, and let me have the reservation?
    - "{traveller} is going from {origin} to {destination}. Reserve the journey with the lowest fare and forward me the reservation."
    - Kindly book {traveller} the cheapest journey from {origin} to {destination}, and share the reservation with me.
rebook:
  train:
    - "{traveller}'s journey to {destination} has been cancelled. Please rebook as cheaply as our policy allows, mark the old reservation cancelled, and send me the old and the new."
    - The carrier has dropped {traveller}'s journey to {destination}. Can you book the cheapest replacement that works, set the old reservation to cancelled, and send me it and the new ones?
    - "{traveller} has lost their ride to {destination}. Reserve the cheapest way within policy, mark the dead reservation cancelled, and send me all of those reservations."
    - Please get {traveller} to {destination} another way, as their journey is off. Keep it as cheap as the rules let you, set the old reservation to cancelled, and send me old and new.
    - The journey that {traveller} had to {destination} is not running. Rebook at least cost, mark its reservation cancelled, then send me that and whatever you book.
    - Can you rescue {traveller}'s trip to {destination}? The journey was cancelled. Book the cheapest that fits, set the old reservation to cancelled, and send me the reservations, old one too.
  test:
    - "{traveller}'s journey to {destination} has been scrapped. Would you reserve the least costly permitted alternative, put the former reservation down as cancelled, and let me have former and new?"
    - With {traveller}'s journey to {destination} withdrawn, kindly rebook for as little as policy permits, mark the original reservation cancelled, and forward me it and its replacements.
    - "{traveller} needs a fresh way to {destination}, the first having fallen through. Take the cheapest acceptable one, record the first reservation as cancelled, and share old and new with me."
refused_mode:
  train:
    - I have decided not to travel by {what} for work any more.
    - Please never book me by {what}, even for part of the way.
    - On my doctor's advice I am ruling out going by {what} until further notice.
    - Whatever it saves, I will not go anywhere by {what} from now on.
    - For any trip of mine, travel by {what} is out.
    - I get ill when I go by {what}, so leave that out of all my bookings.
    - From today, no leg of my travel is to be by {what}.
    - Anything but going by {what} suits me, so please rule that out for good.
    - I am giving up travelling by {what}, work trips included.
    - When you arrange my travel, skip everything that goes by {what}.
    - "A standing wish about my trips: nothing by {what}, please."
    - After last time, I refuse to be sent anywhere by {what}.
  test:
    - Henceforth I decline to make any part of a trip by {what}.
    - Kindly exclude going by {what} from whatever is arranged for me.
    - I have sworn off travel by {what}, and that covers business too.
    - No itinerary of mine may include a stretch by {what}.
    - Take it as settled that I do not go by {what}.
    - Getting about by {what} is no longer an option for me.
closed_hub:
  train:
    - Nobody is to change at {what} until I say otherwise.
    - Too many connections have been missed at {what}, so we no longer route anyone through it.
    - I am ruling out {what} as a place to change, until further notice.
    - Because of the building works, book no connection at {what} this year or next.
    - From now on, keep our people from changing at {what}.
    - "{what} is off the list of places where staff may change."
    - Do not send anyone via {what}, however cheap it is.
    - Any route with a change at {what} is forbidden from today.
    - We are avoiding transfers at {what} until I announce an end to it.
    - Connections through {what} are not to be booked any more.
    - I have barred {what} as a stop-over for all staff.
    - Whatever the timetable offers, changing at {what} is out.
  test:
    - Henceforth no member of staff is to transfer at {what}.
    - I am striking {what} from our permitted interchanges.
    - Routes that connect in {what} are prohibited, pending word from me.
    - Steer everyone clear of a change in {what} from here on.
    - Going by way of {what} is no longer allowed.
    - Until I revoke this, {what} may not serve as a connecting point.
barred_carrier:
  train:
    - We are not buying tickets from {what} any more.
    - Our insurer no longer covers {what}, so nobody is to ride with them.
    - I have taken {what} off our list of approved operators.
    - Until our dispute with {what} is settled and I say so, we give them no business.
    - From today, put nobody on a {what} service.
    - "{what} has let us down once too often, and is not to be used."
    - However low their prices, {what} is barred from now on.
    - No more seats with {what}, for anyone, until further notice.
    - I am suspending all use of {what} by our staff.
    - Any service run by {what} is off limits to us.
    - We have dropped {what} as an operator, for every route.
    - After the safety report, staff are not to be sent with {what}.
  test:
    - Henceforth {what} gets none of our custom.
    - I am blacklisting {what} for all staff, pending word from me.
    - Seats on {what} may no longer be purchased.
    - We are boycotting {what}, on every leg and at any price.
    - Until I revoke this, no one of ours boards anything that {what} operates.
    - "{what} is struck from the operators that we may use."
earlier_meeting:
  train:
    - I am bringing "{title}" on {day} forward to {start}, though the calendar still has the old time.
    - '"{title}" on {day} will now begin at {start}.'
    - We have the room earlier, so "{title}" starts at {start} on {day}.
    - Please note that I have moved "{title}" to {start}, still on {day}.
    - The new start for "{title}" on {day} is {start}, whatever the invitation says.
    - I need to leave early on {day}, so we will open "{title}" at {start}.
    - Come to "{title}" for {start} on {day}, and not at the time in the calendar.
    - On {day}, "{title}" kicks off at {start} instead.
    - I have decided to hold "{title}" sooner on {day}, at {start}.
    - Our guests asked for an earlier slot, so "{title}" on {day} is at {start}.
    - Count on {start} for "{title}" on {day}. I cannot edit the invitation.
    - '"{title}" keeps its day, {day}, but shifts to {start}.'
  test:
    - I am advancing "{title}" on {day} to {start}.
    - '"{title}" is to commence at {start} on {day}, ahead of the hour in the diary.'
    - Be ready for "{title}" at {start} on {day}, as I have pulled it earlier.
    - The revised hour for "{title}" on {day} is {start}.
    - On {day} we convene for "{title}" at {start}, sooner than planned.
    - Disregard the diary for "{title}" on {day}, as I have reset it to {start}.
