# Talk that shares its words with the complications, and bears on no record. Nothing here may say where anyone is,
# when they are free, whom they work for, or what is to be done with a record.
slots:
  few: [two, three, four, five, six, a dozen]
  place: [the kitchen, the post room, the lobby, the basement, the print room, the top floor, the back corridor]
  records: [bills, tasks, tickets, deals, files, meetings, payments, accounts]
# These three fill the complications' own wordings. No table holds such things, and no directory such people.
objects:
  train: ["the {firm} sample boxes", "the {firm} banner in {place}", "the whiteboard in the {room}", "the {firm} gift hamper",
    "the spare monitors in {place}", "the {topic} posters", "the crates in {place}", "the framed {firm} photo"]
  test: ["the {firm} mugs", "the flip chart in the {room}", "the {firm} display stand", "the old lamps in {place}"]
paperwork:
  train: [parking permits, visitor badges, locker keys, library loans, bicycle tags, canteen vouchers, door fobs, raffle prizes]
  test: [gym passes, lanyards, taxi chits, desk plants, parcel slips]
temps:
  train: [summer interns, night cleaners, visiting students, agency porters]
  test: [weekend caretakers, school volunteers, seasonal gardeners]
decisions:
  train:
    - From now on the milk order goes in on Mondays.
    - The {firm} brochures are to live in {place}, not on the front desk.
    - Old paper copies of {records} always go in the locked shredding bin, please.
    - I am putting the repainting of the {room} on hold.
    - Our lunchtime talk on how we used to track {records} will be recorded.
    - Visitors from {firm} should report to reception for a badge like anyone else.
    - Hold the door of {place} open only with the proper wedge, never a chair.
    - The wall chart of {records} is moving to {place}.
    - "{who} gets the casting vote on the new sofa."
    - In what I said about the quiz, I should have named {who} as scorer.
    - "One change to the cake order: leave out the walnuts."
    - We will send {firm} a paper card this year in place of an electronic one.
    - The building manager is to be told of any dripping tap, however small.
    - The poster about our assistant and {records} is coming down from {place}.
    - Whenever the {room} runs out of pens, refills come from {place}.
    - Biscuits left over from the {firm} visit go to {place}.
    - Nobody is to adjust the thermostat in the {room} until I say so.
    - The {topic} reading group will take one chapter at a time in future.
  test:
    - Henceforth the fruit box is shared between floors.
    - The {firm} calendar is to hang in {place}.
    - Printouts of last year's {records} are always to be recycled, not binned.
    - New curtains for the {room} are on hold.
    - Couriers must report to the side door from now on.
    - "{who} will judge the photo contest."
    - The cartoon about {records} stays on the fridge.
    - Our thank-you to {firm} will be flowers and not chocolates.
    - The canteen manager gets the spare key to {place}.
proposals:
  train:
    - Could we move the {firm} brochures to {place}?
    - I think we should hold the next quiz in the {room}.
    - "{who} told me that oat milk should be included in the kitchen order too."
    - How about a wall chart of {records} for {place}?
    - I suggest that the {roles} choose the next team lunch.
    - Shall we always switch the screens off in the {room} at night?
  test:
    - Might the {firm} plaque go up in {place}?
    - I spoke to {who}, who wants herbal tea stocked like the others.
    - What if the {roles} picked the party music?
of_roles:
  train:
    - As of today, all of the {roles} get first pick of the new lockers.
    - The {roles} should report to reception for new badge photos when it suits them.
    - "{who} will present the long-service awards to the {roles}."
    - The coat hooks for the {roles} move to {place}, with immediate effect.
    - From now on the {roles} take their turn at watering the plants.
    - The {roles} are to be offered the standing desks first.
    - Each manager is to get a copy of the group photo of the {roles}.
    - The next staff magazine will have a page on the {roles}.
  test:
    - The {roles} take over the games cupboard, starting now.
    - "{who} is to interview the {roles} for the anniversary film."
    - New headsets go to the {roles} before anyone else.
    - The {roles} can report a wobbly chair straight to the caretaker.
replies:
  train: [Good to know., "Thanks, that made my day.", I had wondered about that., Same here., "Ha, well spotted.",
    That matches what I have seen., Nice one., Interesting. I would not have guessed., Thanks for sharing., Noted with a smile.]
  test: [Glad to hear of it., Who knew?, Much as I thought., That explains a lot., Cheers for the news.]
notes:
  anyone:
    train:
      - There are {few} unclaimed mugs in {place}.
      - Thanks to {who} for the help with my {topic} slides.
      - The screen in the {room} works if you hold the cable just so.
      - I sat in with the {roles} for an hour and learned a great deal about {records}.
      - A parcel from {firm} turned out to be {few} boxes of leaflets.
      - I always forget how cold {place} gets.
      - Found a pair of glasses in the {room}. They are at reception.
      - "{who} explained {topic} to me in five minutes, after I had read about it for days."
      - The assistant found some old {records} for me in seconds the other week.
      - There are doughnuts in {place}, or there were.
      - I counted {few} different spellings of my name in the post.
      - The annual report looks handsome in print.
    test:
      - Somebody has left {few} cables in the {room}.
      - Hats off to {who} for a clear word on {topic}.
      - I never knew that the {roles} saw so many {records}.
      - The light in {place} has stopped flickering.
      - A postcard from {firm} is pinned up in {place}.
      - There is a tray of flapjacks in the {room}.
  Finance:
    train:
      - The bank reconciliation took {few} passes, but it balances.
      - Most bills came in electronically last month, which saved a lot of typing.
      - The auditors had only {few} questions on {topic} spending.
      - I traced the stray cent to a rounding in the {topic} forecast.
      - Petty cash agrees with the tin, for once.
      - "{who} showed me a quicker way to sort payments by month."
    test:
      - The accruals for {topic} were closer than I feared.
      - I dug out {few} boxes of bills from before the move.
      - The trial balance came right on the first go.
  People:
    train:
      - We had {few} strong applications from the careers fair.
      - The {roles} gave the induction day top marks.
      - The {topic} course got better feedback than last time.
      - "{who} was a great help on the interview panel."
      - The manager training handouts are back from the printer.
      - Our advert for more {roles} was read twice as often as the last.
    test:
      - The wellbeing poll drew {few} pages of comments.
      - A candidate praised the {roles} whom she met.
      - The mentoring pairs seem to be enjoying {topic}.
  Sales:
    train:
      - The webinar on {topic} brought in {few} good conversations.
      - Deals with a demo early on have tended to move faster.
      - "{who} gave me a neat answer to the usual price objection."
      - I was on hold for twenty minutes with a prospect's switchboard.
      - I practised the new pitch {few} times and it is growing on me.
      - A prospect quoted our own {topic} article back at me.
    test:
      - The trade stand drew {few} familiar faces.
      - Smaller deals have been the pleasant surprise of the year.
      - My cold calls went better after a tip from {who}.
  Support:
    train:
      - Tickets were lighter than usual over lunch.
      - We had {few} thank-you notes from customers in a row.
      - The help article on {topic} has been read more than any other.
      - "{who} spotted a typo in one of our saved replies, now mended."
      - A caller said that our hold music is the best she has heard.
      - Screenshots really do halve the time that tickets take.
    test:
      - The phones were oddly quiet for an hour.
      - I reread {few} old tickets and winced at my own prose.
      - A customer sent {who} a drawing of a cat.
  Operations:
    train:
      - The stock check of {place} turned up {few} spare keyboards.
      - The air conditioning in the {room} has been serviced.
      - Deliveries have been arriving earlier since the gate was mended.
      - "{who} helped me shift the shelves in {place}."
      - We recycled {few} more sacks than the month before.
      - The heating bills were lower last year than the year before.
    test:
      - The alarms in {place} all passed their test.
      - I oiled {few} hinges and feel like a craftsman.
      - The table in the {room} no longer wobbles.
  Engineering:
    train:
      - The build is {few} minutes faster since the cache was mended.
      - That flaky test was a clock problem all along.
      - I deleted {few} unused files from the repository and nothing noticed.
      - "{who} asked a question about {topic} that found a real bug."
      - Background tasks used less memory after the upgrade.
      - The crash report dashboard has been pleasantly dull.
    test:
      - The nightly run was green {few} times running.
      - Pairing with {who} cleared up the logging puzzle.
      - The staging database restored without complaint.
  Marketing:
    train:
      - The {topic} post did better than anything else last month.
      - We tried {few} headlines and the plainest won.
      - The photos of the {roles} came out beautifully.
      - "{who} caught a stray apostrophe just before printing."
      - The last newsletter was opened by nearly half its readers.
      - The logo files look sharp even on the big banner.
    test:
      - The {topic} video has been watched to the end surprisingly often.
      - I sketched {few} covers and like one of them.
      - A quote from {who} lifted the whole leaflet.
