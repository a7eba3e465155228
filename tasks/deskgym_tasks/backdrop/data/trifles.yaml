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
      - The view from {place} is surprisingly good at sunset.
      - "{who} lent me a book on {topic}, and I have barely put it down."
      - I tried the stairs all week and regret nothing.
      - Somebody has drawn a very good horse on the board in the {room}.
      - The {roles} make the best coffee in the building, in my experience.
      - It took me {few} goes to get the projector in the {room} to wake up.
      - My first week here, I thought that {records} were somebody else's problem.
      - The manager of the cafe downstairs knows all our orders by heart.
      - I got caught in the rain with {who} and one small umbrella.
      - An old photo of the {roles} has surfaced, haircuts and all.
    test:
      - The echo in {place} is quite something.
      - "{who} has the neatest handwriting that I have ever seen."
      - I came across a leaflet on {topic} from ten years ago.
      - The {roles} won the tug of war by a mile.
      - A bee toured the {room} and left unharmed.
      - I have walked past {place} for years and only now noticed the clock.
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
      - Exchange rates were kind to us last month.
      - I filed {few} folders of old bills and found a lottery ticket.
      - The bank's new website hides the statements rather well.
      - The {topic} line came in a whisker under budget.
      - Expense receipts have been more legible lately.
      - My depreciation sheet has lost {few} needless columns.
      - The tax office answered the phone on the second ring.
      - I explained accruals to {who}, who stayed awake throughout.
      - Last year's payments make a surprisingly pretty chart.
      - The month-end checklist went faster than it ever has.
    test:
      - The insurance renewal papers ran to {few} envelopes.
      - "{who} found the bracket that was breaking my formula."
      - Bank charges were lower than the month before.
      - I have been reading up on how other firms cost {topic}.
      - My calculator has outlived {few} laptops.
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
      - The welcome lunch was a cheerful affair.
      - I read {few} cover letters that were actually about us.
      - The {roles} had the best turnout at the wellbeing talk.
      - Our careers page loads properly on phones at last.
      - A former apprentice wrote to say how much {who} taught her.
      - The benefits leaflet is {few} pages shorter than it was.
      - The university fair was loud, hot and worthwhile.
      - I sat through a webinar on {topic} and took one good idea from it.
      - Every manager I spoke to liked the shorter review form.
      - The long-service pins have arrived, and they are tiny.
    test:
      - The flu jab clinic saw a steady queue.
      - "{who} gave a lovely talk to the school leavers."
      - Our job adverts read better without the jargon.
      - I sorted {few} years of training certificates.
      - "The suggestion box held one suggestion: a bigger box."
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
      - The demo account behaved itself all day.
      - I got through to {few} people on the first try, a personal best.
      - A competitor's brochure on {topic} looks oddly like ours.
      - Referrals brought our friendliest deals last year.
      - "{who} played the difficult buyer in practice, a little too well."
      - The case study on {topic} goes down well on calls.
      - I have whittled my opening slides down to {few}.
      - The conference badge printer renamed me again.
      - Morning calls seem to go better than afternoon ones.
      - One prospect asked for a longer demo, which is new.
    test:
      - A lead from the spring fair remembered my name.
      - "{who} tells our founding story better than anyone."
      - I listened back to {few} of my calls and talk too fast.
      - Questions about {topic} are coming up more often.
      - The new one-pager fits on one page.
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
      - The satisfaction scores made pleasant reading.
      - A customer solved her own problem while describing it to me.
      - I retired {few} saved replies that nobody had used in a year.
      - Most tickets last month came by the portal and not by phone.
      - "{who} has a wonderful way with anxious callers."
      - The search on the help site is finding the right pages now.
      - Somebody wrote in only to say that everything works.
      - I learned {few} keyboard shortcuts from a customer.
      - Mondays have always brought the longest tickets.
      - The chat widget's new chime is far less alarming.
    test:
      - A caller sang me the error sound.
      - "{who} drew a diagram that explains logins perfectly."
      - Our article on {topic} got its first five-star vote.
      - I had {few} conversations in a row with no complaint in them.
      - The headset cushions make a long day easier.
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
      - The meter readings were just as expected.
      - I labelled {few} mystery keys, and one remains a mystery.
      - The new bins in {place} are being used correctly, mostly.
      - The landlord's manager called in and admired the plants.
      - "{who} worked out why the {room} hums."
      - The courier shelf has been clear by evening all week.
      - Toner is lasting longer since we went double-sided.
      - I measured {place} and it is bigger than the plan says.
      - The gutters were cleared without drama.
      - The badge reader accepted everyone first time.
    test:
      - The pest inspector found nothing, and seemed sorry.
      - "{who} spotted a loose tile in {place}, since fixed."
      - I flattened {few} enormous boxes.
      - The lights in the {room} now dim properly.
      - Our water use has dropped since the taps were changed.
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
      - The dependency upgrade broke nothing, which makes me suspicious.
      - I found a comment of mine from {few} years back, and it was right.
      - The slow query needed only an index.
      - "{who} left the most helpful review I have had all year."
      - The test suite has passed {few} runs in a row.
      - The profiler blamed the one function that I was proud of.
      - Log files are half the size since the tidy-up.
      - I read a good paper on {topic} at lunch.
      - The on-call phone slept through the night.
      - The new linter found {few} typos and one real mistake.
    test:
      - A missing comma cost me an hour.
      - "{who} drew the whole architecture on one napkin."
      - The compiler update shaved a little off start-up.
      - I closed {few} browser tabs and feel reborn.
      - The load test was an anticlimax.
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
      - The podcast had its best week so far.
      - I cut {few} adjectives from the home page and nobody missed them.
      - The tote bags came out exactly the right orange.
      - A journalist quoted our {topic} piece, and spelled our name right.
      - "{who} turns out to be a natural on camera."
      - Short subject lines have always done best for us.
      - The stock photo of the laughing salad has been retired.
      - Our {topic} guide was downloaded in {few} new countries.
      - The printer's proofs matched the screen for once.
      - The manager of the venue sent photos from our last event.
    test:
      - The stickers went faster than the brochures.
      - "{who} came up with a slogan in the lift."
      - I compared {few} shades of blue until they all looked grey.
      - Search traffic for {topic} has crept up.
      - The anniversary film made somebody cry, in a good way.
      - The {topic} video has been watched to the end surprisingly often.
      - I sketched {few} covers and like one of them.
      - A quote from {who} lifted the whole leaflet.
