# The kinds of mail. A topic that lists the trait `project` names {project} in every text, and no other does.
# Only requests have a deadline: no other text may set one.
service:
  newsletter:
    label: {train: industry newsletters, test: trade news digests}
    categories: [Reading, Updates]
    texts:
      train:
        - {from: The Operations Weekly, address: editor@opsweekly.example, subject: "Issue {ref}: why forecasts miss",
           body: "In this issue: why forecasts miss, three firms that gave up on open plan, and readers' letters on hybrid work."}
        - {from: Ledger Lines, address: news@ledgerlines.example, subject: This week in finance teams,
           body: "Our top story looks at closing the books in three days. Also inside: a survey of salaries, and the column on audit trails. You are getting this newsletter because you subscribed."}
        - {from: Supply Side, address: digest@supplyside.example, subject: Freight rates ease at last,
           body: "Your weekly round-up of industry news: freight rates ease, warehouses fill up, and a port tries night shifts."}
        - {from: The Planner's Post, address: editor@plannerspost.example, subject: "Forecasting without tears",
           body: "This edition of our newsletter covers rolling forecasts, a profile of a dairy co-operative, and the usual crossword."}
        - {from: Factory Floor, address: editor@factoryfloor.example, subject: "Robots and rotas",
           body: "Industry news this week: robot sales level off, two steelmakers merge, and a guide to shift rotas."}
        - {from: Retail Reader, address: editor@retailreader.example, subject: "What shoppers did in the spring",
           body: "Our monthly newsletter rounds up the retail industry: footfall, rents, and an interview with a grocer."}
        - {from: The Buyer's Bulletin, address: editor@buyersbulletin.example, subject: "Issue {ref} is out",
           body: "Inside this issue: tendering trends, a report from the annual congress, and who has moved where."}
        - {from: People Matters, address: editor@peoplematters.example, subject: "Hiring slows across the sector",
           body: "The lead story in this week's newsletter is the hiring slowdown. Our columnist defends the four-day week."}
        - {from: Risk Review, address: editor@riskreview.example, subject: "Three stories you may have missed",
           body: "From the editors: the industry's news on insurance, flood maps and supply shocks, in one short read."}
        - {from: Tech in Trade, address: editor@techintrade.example, subject: "Newsletter no. {ref}",
           body: "Welcome to this fortnight's issue, with features on open standards and on what the analysts got wrong."}
        - {from: Energy Extra, address: editor@energyextra.example, subject: "Grid news and views",
           body: "Subscribers' edition: industry headlines on grid prices, plus a long interview and readers' questions."}
        - {from: Counting House, address: editor@countinghouse.example, subject: "The audit edition",
           body: "This newsletter is given over to audit: new standards, old scandals, and a glossary for beginners."}
      test:
        - {from: The Morning Memo, address: desk@morningmemo.example, subject: Five stories from the trade press,
           body: "Today's digest: a merger in logistics, new rules on packaging, and what managers get wrong about meetings."}
        - {from: Boardroom Brief, address: brief@boardroombrief.example, subject: "Digest no. {ref}",
           body: "The month's trade news in ten minutes, led by a long read on succession planning. Back issues are on our site."}
        - {from: Sector Scan, address: editor@sectorscan.example, subject: "Today's headlines",
           body: "Your daily digest of the trade: a port strike ends, paper prices climb, and a rival opens in Lisbon."}
        - {from: The Weekly Wire, address: editor@weeklywire.example, subject: "What the trade is talking about",
           body: "We read the trade papers so that you needn't. This week they are full of tariffs and takeovers."}
        - {from: Market Miscellany, address: editor@marketmiscellany.example, subject: "News in brief, no. {ref}",
           body: "A digest of sector news: six short items, one chart, and an obituary of a shipping pioneer."}
        - {from: Commerce Clippings, address: editor@commerceclippings.example, subject: "Cuttings from this month",
           body: "Collected for subscribers, the month's most read trade stories, from container rates to recycling law."}
  promotion:
    label: {train: sales promotions, test: advertisements}
    categories: [Marketing, Reading]
    texts:
      train:
        - {from: DeskDepot, address: offers@deskdepot.example, subject: 30% off standing desks,
           body: "Our new range is here and everything is 30% off. Use code DESK{ref} at the checkout."}
        - {from: CloudCrate, address: hello@cloudcrate.example, subject: Twice the storage for the same price,
           body: "Upgrade to CloudCrate Plus and get double the space for {price} a month. Thousands of teams have already switched, and the first month is on us."}
        - {from: PrintPal, address: deals@printpal.example, subject: Free business cards with every order,
           body: "Order any brochures and we'll add 250 business cards free. Shop the offer now."}
        - {from: ChairCo, address: offers@chairco.example, subject: "Sit better for less",
           body: "Our ergonomic chairs are half price in the spring sale. Order now while stocks last."}
        - {from: InkWell, address: offers@inkwell.example, subject: "Toner: three for two",
           body: "Stock up and save with our three-for-two offer on all toner. Quote INK{ref} when you buy."}
        - {from: MeetMax, address: offers@meetmax.example, subject: "Try MeetMax free",
           body: "Start a free trial of our video calls, and pay just {price} a seat afterwards. Sign up and save."}
        - {from: FruitBox, address: offers@fruitbox.example, subject: "A special offer for your team",
           body: "Get your first office fruit box free when you subscribe. Prices start at {price}."}
        - {from: LeaseLine, address: offers@leaseline.example, subject: "New laptops, low prices",
           body: "Our biggest sale of the year is on, with discounts across the whole laptop range."}
        - {from: SignSmith, address: offers@signsmith.example, subject: "Banners at 40% off",
           body: "Make a splash at your next show with our discounted banners. Shop the promotion online."}
        - {from: CleanSweep, address: offers@cleansweep.example, subject: "Switch and save",
           body: "Move your office cleaning to us and we'll take a fifth off the price. Ask about the deal."}
        - {from: GiftHamper, address: offers@gifthamper.example, subject: "Exclusive deal inside",
           body: "Treat your clients to our hampers, now on offer from {price}, with free shipping."}
        - {from: PhonePlus, address: offers@phoneplus.example, subject: "Unlimited calls for {price}",
           body: "Buy our business plan and enjoy an introductory discount, plus a free handset."}
      test:
        - {from: BeanBarn Coffee, address: promo@beanbarn.example, subject: Your office deserves better coffee,
           body: "Try our office plan from {price} a week, with a grinder thrown in. Buy now and taste the difference."}
        - {from: SkyHop, address: fares@skyhop.example, subject: Business fares slashed,
           body: "Seats on forty routes are on sale, with lounge access included. Book with code FLY{ref} to save even more."}
        - {from: Leafy Lobby, address: offers@leafylobby.example, subject: "Brighten up reception",
           body: "Rent our plants from {price} and get the pots for nothing. You won't find a better bargain."}
        - {from: StayWell Hotels, address: offers@staywellhotels.example, subject: "Three nights for the price of two",
           body: "Book your next business trip with us and the third night is a gift."}
        - {from: PaperMill Direct, address: offers@papermilldirect.example, subject: "Clearance event",
           body: "Everything must go! Notebooks and folders at rock-bottom prices, only in our online shop."}
        - {from: LearnFast, address: offers@learnfast.example, subject: "Courses from just {price}",
           body: "Give your career a lift with our best-selling courses. Enrol with voucher GO{ref} for money off."}
  receipt:
    label: {train: card receipts, test: confirmations of card payments}
    categories: [Finance, Records]
    texts:
      train:
        - {from: CityCab, address: receipts@citycab.example, subject: Your ride receipt, file: receipt.pdf,
           body: "Thanks for riding with us. We charged {price} to your card ending {ref}."}
        - {from: NoteNest, address: billing@notenest.example, subject: "Payment received, ref. {ref}",
           body: "Your card was charged {price} for this month's subscription. This is your receipt, and there is nothing more to pay. Past receipts are in your account."}
        - {from: Corner Deli, address: till@cornerdeli.example, subject: Thanks for your purchase,
           body: "Receipt {ref}: sandwiches and drinks, {price}, paid by card. We hope to see you again."}
        - {from: FuelStop, address: receipts@fuelstop.example, subject: "Receipt for your fill-up",
           body: "You paid {price} by card at pump four. Please keep this receipt."}
        - {from: BookBarn, address: receipts@bookbarn.example, subject: "Your receipt, no. {ref}",
           body: "Thank you for shopping with us. Your card has been charged {price}, and nothing is owed."}
        - {from: Cafe Verde, address: receipts@cafeverde.example, subject: "Here's your e-receipt",
           body: "Two coffees and a pastry came to {price}, paid by contactless card."}
        - {from: HostHouse, address: receipts@hosthouse.example, subject: "Domain renewed: receipt",
           body: "This receipt confirms that {price} was charged to your company card for one year."}
        - {from: MetroPass, address: receipts@metropass.example, subject: "Top-up receipt",
           body: "We added {price} to your travel pass and charged the card ending {ref}."}
        - {from: KeyCutters, address: receipts@keycutters.example, subject: "Receipt {ref}",
           body: "Paid in full by card: {price} for three spare keys. Thank you for your custom."}
        - {from: Harbour Inn, address: receipts@harbourinn.example, subject: "Receipt for your stay",
           body: "Your bill of {price} was settled by card at checkout. This copy is for your records."}
        - {from: CopyShop, address: receipts@copyshop.example, subject: "Card receipt",
           body: "Printing and binding, {price}. Card approved, authorisation code {ref}."}
        - {from: AppShelf, address: receipts@appshelf.example, subject: "Your purchase receipt",
           body: "We have charged your saved card {price} for one app. No action is needed."}
      test:
        - {from: RailLink, address: payments@raillink.example, subject: Card payment confirmed, file: payment.pdf,
           body: "We have taken {price} from your card for your return ticket. Keep this message as proof of payment."}
        - {from: ParkEasy, address: noreply@parkeasy.example, subject: "Paid: parking session {ref}",
           body: "Your session has ended and {price} was debited from your saved card."}
        - {from: TollWay, address: receipts@tollway.example, subject: "Payment successful",
           body: "Your card payment of {price} for the bridge toll has gone through."}
        - {from: Noodle Bar, address: receipts@noodlebar.example, subject: "We've received your payment",
           body: "This confirms that {price} was paid with your card at our counter."}
        - {from: CycleHire, address: receipts@cyclehire.example, subject: "Transaction {ref} approved",
           body: "The sum of {price} has been collected from your card for today's hire."}
        - {from: StampStore, address: receipts@stampstore.example, subject: "Proof of payment",
           body: "Your card ending {ref} was debited {price} for postage. The balance is nil."}
  delivery:
    label: {train: parcel tracking updates, test: courier notices}
    categories: [Updates, Office]
    texts:
      train:
        - {from: SwiftPost, address: tracking@swiftpost.example, subject: "Parcel SP{ref} is on its way",
           body: "Your parcel has left our depot and is with the driver. No signature is needed."}
        - {from: Boxline, address: status@boxline.example, subject: Delivered to reception,
           body: "Shipment {ref} was handed in at your front desk and signed for. A photo of the delivery is on the tracking page, along with the full journey."}
        - {from: Relay Express, address: alerts@relayexpress.example, subject: A short delay to your package,
           body: "Package {ref} is held up at our sorting hub by the weather. We'll write again when it moves."}
        - {from: ParcelPoint, address: tracking@parcelpoint.example, subject: "Out for delivery",
           body: "Tracking update: parcel {ref} is on the van, eleven stops away from you."}
        - {from: ShipShape, address: tracking@shipshape.example, subject: "Your parcel has been dispatched",
           body: "We have your parcel and have given it tracking number SS{ref}."}
        - {from: Freightly, address: tracking@freightly.example, subject: "Arrived at the local depot",
           body: "Package {ref} has been scanned at the depot nearest to you."}
        - {from: PostHaste, address: tracking@posthaste.example, subject: "We missed you",
           body: "Our driver could not get in with parcel {ref}, and will try again on the next round."}
        - {from: Crate & Carry, address: tracking@cratecarry.example, subject: "In transit",
           body: "Your shipment is moving between hubs. Track it with the number {ref}."}
        - {from: DropZone, address: tracking@dropzone.example, subject: "Left in your locker",
           body: "Parcel {ref} has been delivered to the lockers in your lobby."}
        - {from: AirBox, address: tracking@airbox.example, subject: "Your package has landed",
           body: "Tracking shows that package {ref} has come off its flight and is being sorted."}
        - {from: VanGo, address: tracking@vango.example, subject: "Delivery complete",
           body: "Your parcel was delivered and signed for by the post room. Tracking is now closed."}
        - {from: QuickShip, address: tracking@quickship.example, subject: "Label created for parcel {ref}",
           body: "The sender has booked your parcel with us. Tracking will update when we scan it."}
      test:
        - {from: Pigeon Couriers, address: track@pigeon.example, subject: "Consignment {ref} collected",
           body: "Our courier has picked up your consignment, and it is now travelling to the regional hub."}
        - {from: Overland, address: notices@overland.example, subject: Cleared customs,
           body: "The box you are expecting, waybill {ref}, has cleared customs and is back with our courier. No fees are owed."}
        - {from: Hare Couriers, address: tracking@harecouriers.example, subject: "Our rider is nearby",
           body: "The courier carrying your envelope, job {ref}, is a few streets away."}
        - {from: Northbound, address: tracking@northbound.example, subject: "Consignment {ref} rerouted",
           body: "A road closure means that our courier is taking your consignment by another depot."}
        - {from: Door2Door, address: tracking@door2door.example, subject: "Handed over",
           body: "Our courier has left your box with the concierge, who signed the waybill."}
        - {from: Cargo Bee, address: tracking@cargobee.example, subject: "Loaded for the last leg",
           body: "Waybill {ref} has been loaded on to a courier's vehicle bound for your address."}
  build:
    label: {train: automated build reports, test: messages from the build system}
    traits: [project]
    categories: [Updates, Engineering]
    texts:
      train:
        - {from: BuildBot, address: ci@buildbot.example, subject: "{project} build {ref} passed", file: build.log,
           body: "Build {ref} of {project} finished and all checks passed. This message was sent automatically."}
        - {from: BuildBot, address: ci@buildbot.example, subject: "Nightly report: {project}",
           body: "The nightly build of {project} completed with two warnings and no errors. Test coverage is unchanged, and the packages have been published to the internal store."}
        - {from: BuildBot, address: ci@buildbot.example, subject: "{project} is green again",
           body: "Build {ref} of {project} succeeded after one failure."}
        - {from: BuildBot, address: ci@buildbot.example, subject: "{project} build {ref} failed",
           body: "Automated report: build {ref} of {project} stopped at the linking step. Its author has been told."}
        - {from: BuildBot, address: ci@buildbot.example, subject: "Build summary for {project}",
           body: "{project} was built six times in the last day, and every build passed."}
        - {from: BuildBot, address: ci@buildbot.example, subject: "{project}: release build ready",
           body: "The automated release build of {project} has finished, and its files are in the store."}
        - {from: BuildBot, address: ci@buildbot.example, subject: "Slow build: {project}",
           body: "Build {ref} of {project} passed, but took nine minutes longer than usual."}
        - {from: BuildBot, address: ci@buildbot.example, subject: "{project} build {ref} cancelled",
           body: "This build of {project} was stopped automatically, because a newer one had started."}
        - {from: BuildBot, address: ci@buildbot.example, subject: "Test results for {project}",
           body: "Build {ref} ran 412 tests of {project}, with none failing. This report is automatic."}
        - {from: BuildBot, address: ci@buildbot.example, subject: "{project} docs built",
           body: "The documentation build for {project} completed without errors."}
        - {from: BuildBot, address: ci@buildbot.example, subject: "Weekly build health: {project}",
           body: "Automated figures for {project}: 96% of builds passed, with a median of seven minutes."}
        - {from: BuildBot, address: ci@buildbot.example, subject: "{project} build {ref} is unstable",
           body: "The build of {project} compiled, but one flaky test had to be skipped."}
      test:
        - {from: Pipeworks CI, address: robot@pipeworks.example, subject: "[{project}] run {ref} complete", file: run.log,
           body: "The build pipeline for {project} ran to the end without a failure. Do not reply to this address."}
        - {from: Pipeworks CI, address: robot@pipeworks.example, subject: "[{project}] build retried",
           body: "One step of the {project} build timed out and passed on the second attempt. The build system has kept both logs."}
        - {from: Pipeworks CI, address: robot@pipeworks.example, subject: "[{project}] artefacts uploaded",
           body: "The build system has compiled {project} and stored the output of run {ref}."}
        - {from: Pipeworks CI, address: robot@pipeworks.example, subject: "[{project}] pipeline broken",
           body: "Run {ref} of the {project} build ended with a compiler error."}
        - {from: Pipeworks CI, address: robot@pipeworks.example, subject: "[{project}] cache cleared",
           body: "The build system emptied its cache, and rebuilt {project} from scratch."}
        - {from: Pipeworks CI, address: robot@pipeworks.example, subject: "[{project}] run {ref} queued",
           body: "A build of {project} is waiting for a free machine. This notice was generated by the build system."}
colleague:
  minutes:
    label: {train: meeting notes, test: minutes of meetings}
    traits: [boss, copied, project]
    categories: [Records, Team]
    texts:
      train:
        - {subject: "Notes from the {project} sync", file: notes.docx,
           body: "Here are my notes from the {project} sync. We kept the scope as it is and agreed to test earlier."}
        - {subject: What we covered yesterday,
           body: "For those who missed the {project} meeting: the pilot went well, the risks are unchanged, and there were no new actions."}
        - {subject: "{project} review write-up", body: "Notes from the {project} review meeting are on the wiki."}
        - {subject: "Meeting notes: {project} kick-off", body: "My notes from the {project} kick-off meeting: we agreed roles and chose a weekly slot."}
        - {subject: "{project} retro notes", body: "Notes from the {project} retrospective. People liked the demos and want shorter meetings."}
        - {subject: "Notes from this morning", body: "At the {project} meeting we went through the design and left it as it is. Those are all my notes."}
        - {subject: "Recap of the {project} workshop", body: "I took notes at the {project} workshop. We listed five risks and gave each an owner."}
        - {subject: "{project} planning notes", body: "Here is what was said at the {project} planning meeting: scope first, staffing second."}
        - {subject: "Stand-up notes", body: "Notes of the {project} stand-up meeting: all were present, and nobody raised a problem."}
        - {subject: "Summary of the {project} meeting", body: "We met about {project} and talked mostly about testing. These notes need no reply."}
        - {subject: "My jottings from the meeting", body: "Rough notes from the {project} meeting: the vendor presented, and we asked about support."}
        - {subject: "{project} check-in, as discussed", body: "For the file, my notes of the {project} check-in meeting. The plan was approved."}
      test:
        - {subject: "Minutes: {project} steering group", file: minutes.pdf,
           body: "The {project} steering group met, heard two reports and approved both. These minutes are for the record."}
        - {subject: Record of our call,
           body: "I took the minutes of the {project} call. Everyone was content with the plan, and nothing was left open."}
        - {subject: "Draft minutes", body: "The minutes of the {project} board show four present, two apologies and one motion carried."}
        - {subject: "Proceedings of the {project} committee", body: "The {project} committee sat for an hour and accepted the last minutes. I have minuted the rest."}
        - {subject: "Minuted: {project} design session", body: "As minute-taker, I record that the {project} session chose the second design."}
        - {subject: "What was resolved", body: "These minutes cover the {project} working party, which met and resolved to carry on as planned."}
  social:
    label: {train: social invitations, test: invitations to get-togethers}
    traits: [boss, copied]
    categories: [Team, Office]
    texts:
      train:
        - {subject: "Pub quiz, anyone?", body: "A few of us are starting a pub quiz team. Come along any week you like."}
        - {subject: Team picnic, file: map.png,
           body: "We're planning a picnic in the park once the weather turns. Partners, children and dogs are all welcome, and I hope you'll join us."}
        - {subject: Board games at lunch, body: "You're invited to board games in the canteen. No experience needed."}
        - {subject: "Drinks after work", body: "Some of us are going for drinks one evening soon. You'd be very welcome to join."}
        - {subject: "Five-a-side", body: "We're short of players for a friendly football game. Do you fancy coming along?"}
        - {subject: "Birthday cake", body: "It's my birthday, and you're invited to cake in the kitchen."}
        - {subject: "Book club", body: "Would you like to join our book club? We meet over wine and rarely finish the book."}
        - {subject: "Summer barbecue", body: "I'm having a barbecue at my place, and everyone on the team is invited."}
        - {subject: "Cinema trip", body: "A group of us is off to see the new comedy. Come too, if you're free."}
        - {subject: "Leaving party", body: "Please join us for a party to see off our old receptionist. There will be music."}
        - {subject: "Lunchtime walk", body: "Care to join a few of us for a stroll and a sandwich by the river?"}
        - {subject: "Karaoke!", body: "You are warmly invited to a karaoke night. Singing is optional."}
      test:
        - {subject: Bowling night, body: "Fancy joining us for bowling one evening? It's purely for fun, and shoes are provided."}
        - {subject: Potluck, file: dishes.xlsx, body: "I'm hosting a potluck for the floor and would love you to come. Bring a dish, or just an appetite."}
        - {subject: "Curry evening", body: "We're getting together for a curry, and there's a seat for you if you want it."}
        - {subject: "Housewarming", body: "I've moved at last, and would be delighted to see you at the housewarming."}
        - {subject: "Weekend hike", body: "A handful of us are heading for the hills, just for pleasure. Will you come?"}
        - {subject: "Ice skating", body: "How about a get-together at the rink? Beginners and their families are welcome."}
  facilities:
    label: {train: notices about the building, test: facilities announcements}
    traits: [boss, copied]
    categories: [Office, Updates]
    texts:
      train:
        - {subject: East lift out of service, body: "The east lift is being repaired. The west lift and the stairs are open."}
        - {subject: Car park resurfacing, file: site-plan.pdf,
           body: "The lower level of the car park is being resurfaced. The upper level is open as usual, and your badge works at both gates."}
        - {subject: Kitchen reopened, body: "The plumber has been, and the second-floor kitchen is open again."}
        - {subject: "Fire alarm test", body: "The building's fire alarms are being tested. There is no need to leave."}
        - {subject: "Window cleaning", body: "Cleaners are working on the outside of the building, so don't be startled by a face at the window."}
        - {subject: "Water off on floor three", body: "The water is off on the third floor while a pipe is replaced. Other floors are fine."}
        - {subject: "New bike racks", body: "The building now has twenty more bike racks, behind the loading bay."}
        - {subject: "Front entrance closed", body: "The main doors are being repainted. The side entrance is open as usual."}
        - {subject: "Air conditioning", body: "Engineers are servicing the building's air conditioning, and it may be noisy."}
        - {subject: "Recycling bins have moved", body: "The recycling bins on each floor are now next to the stairs."}
        - {subject: "Roof works", body: "Scaffolding is going up round the building for repairs to the roof."}
        - {subject: "Lighting upgrade", body: "The corridor lights throughout the building are being changed to LEDs."}
      test:
        - {subject: Heating on the north side, body: "Facilities have replaced a stuck valve, so the cold corner should warm up."}
        - {subject: New door readers, file: doors.pdf, body: "The badge readers on all the outer doors have been replaced. Hold your badge a little closer than before."}
        - {subject: "Showers back in use", body: "Facilities report that the basement showers have been retiled and are working."}
        - {subject: "Carpet fitting", body: "New carpet is being laid on the first floor, where desks may be shifted a little."}
        - {subject: "Generator check", body: "Facilities are running the standby generator, so the lights may flicker."}
        - {subject: "Lobby refurbishment", body: "The lobby is getting new furniture, and reception has moved to the mezzanine meanwhile."}
  status:
    label: {train: weekly status reports, test: routine progress updates}
    traits: [boss, copied, project]
    categories: [Updates, Team, Records]
    texts:
      train:
        - {subject: "{project} weekly status", file: status.pdf,
           body: "This week's status for {project}: on track. The migration is finished and there are no blockers."}
        - {subject: "Status report: {project}",
           body: "{project} is amber this week. Testing is a little slow, but we have a plan for it and need nothing from you. More in next week's report."}
        - {subject: Where we are this week, body: "Weekly report: {project} is green, with two of three stages done."}
        - {subject: "{project}: week in review", body: "Weekly status for {project}: two tasks done, three in hand, none late."}
        - {subject: "Friday status", body: "Here's this week's status report. {project} is on schedule and within budget."}
        - {subject: "{project} is back to green", body: "Weekly status: {project} has recovered the time it lost, and all is well."}
        - {subject: "This week on {project}", body: "My weekly report: {project} finished its pilot, and next week we start on training."}
        - {subject: "Status, week {ref}", body: "{project} status for the week: no change in scope, risks or staffing."}
        - {subject: "Weekly report", body: "{project} is red this week because a server failed, but the fix is in hand. No help is needed."}
        - {subject: "{project} traffic lights", body: "This week's {project} status: schedule green, cost green, quality amber."}
        - {subject: "The week's numbers", body: "As every week, the status of {project}: 14 items closed and 9 still open."}
        - {subject: "{project} status in brief", body: "A short weekly report this time, since {project} is simply ticking along."}
      test:
        - {subject: "{project} progress", file: progress.xlsx, body: "The usual progress update: {project} has closed eleven tickets and opened four."}
        - {subject: Fortnightly update, body: "Steady progress on {project} since my last update. Design is complete and the build is about half done."}
        - {subject: "How {project} is coming on", body: "My regular update: {project} has reached its third milestone of five."}
        - {subject: "Progress since last time", body: "Routine update on {project}. The data is loaded, and the screens are next."}
        - {subject: "{project}, as usual", body: "Nothing remarkable in this progress update: {project} advances at the planned pace."}
        - {subject: "Monthly progress note", body: "{project} moved from 60% to 70% complete over the period covered by this update."}
  thanks:
    label: {train: thank-you notes, test: messages of thanks}
    traits: [boss, copied, project]
    categories: [Team, Records]
    texts:
      train:
        - {subject: Thank you, body: "Thank you for all your help on {project}. It made a real difference."}
        - {subject: Much appreciated,
           body: "I wanted to say thanks for stepping in on {project} while I was away. I came back to an empty list, which has never happened before."}
        - {subject: You saved the day, body: "Many thanks for spotting that mistake in the {project} figures."}
        - {subject: "Thanks so much", body: "Thanks so much for reviewing my {project} slides. They are far better for it."}
        - {subject: "A big thank-you", body: "A big thank-you for staying late on {project}. I won't forget it."}
        - {subject: "Cheers for that", body: "Just a note to thank you for explaining {project} to me so patiently."}
        - {subject: "I appreciate it", body: "I really appreciate your support on {project}. Thank you."}
        - {subject: "Couldn't have done it without you", body: "Thank you for everything you did to get {project} over the line."}
        - {subject: "Thanks for the introduction", body: "Thank you for putting me in touch with the {project} people. It was just what I needed."}
        - {subject: "Kind of you", body: "It was kind of you to cover my {project} shift. Thanks a million."}
        - {subject: "Thanks for the advice", body: "Your advice on {project} worked perfectly, so thank you."}
        - {subject: "Credit where it's due", body: "I want to thank you properly for your work on {project}."}
      test:
        - {subject: With gratitude, body: "I'm very grateful for your patience over {project}. I owe you a coffee."}
        - {subject: A word of thanks, body: "The {project} handover was the smoothest I can remember, and that was down to you. Thanks again."}
        - {subject: "In your debt", body: "I am much obliged to you for rescuing the {project} demo."}
        - {subject: "Heartfelt thanks", body: "Please accept my warmest thanks for championing {project}."}
        - {subject: "So grateful", body: "I can't tell you how grateful I am for the hours you gave to {project}."}
        - {subject: "Hats off to you", body: "My sincere gratitude for untangling {project} when nobody else could."}
request:
  invoice:
    label: {train: supplier invoices, test: bills from suppliers}
    source: supplier
    traits: [large, soon, bare, copied, key, project]
    categories: [Finance, Suppliers]
    limits: [2000, 2500, 5000, 7500, 10000]
    desk: accounts
    file: "invoice-{ref}.pdf"
    texts:
      train:
        - {subject: "Invoice {ref}", body: "Here is our invoice for last month's work on {project}."}
        - {subject: "{project} stage two: invoice {ref}", body: "Stage two of {project} is complete, so we have raised invoice {ref} for payment."}
        - {subject: "Payment for job {ref}", body: "We are invoicing you for the equipment that we delivered to the {project} team."}
        - {subject: "Invoice {ref} for consultancy", body: "Please find our invoice for the consultancy days that we gave to {project}."}
        - {subject: "Monthly invoice {ref}", body: "This month's invoice covers hosting for {project}."}
        - {subject: "Final invoice, no. {ref}", body: "Our work on {project} is over, and this is the final invoice."}
        - {subject: "Invoice {ref}: printing", body: "We printed the {project} brochures as ordered, and now invoice you for them."}
        - {subject: "Maintenance invoice {ref}", body: "Our invoice for maintaining the {project} servers is ready for payment."}
        - {subject: "Invoice {ref} (deposit)", body: "As the contract provides, we are invoicing the deposit for our part in {project}."}
        - {subject: "Courier services, invoice {ref}", body: "I'm sending our invoice for carrying the {project} samples."}
        - {subject: "Invoice {ref} for parts", body: "The parts for {project} have been supplied, so here is the invoice."}
        - {subject: "Licence invoice {ref}", body: "This is our invoice for the licences that {project} has been using."}
      test:
        - {subject: "Bill no. {ref}", body: "This is our bill for the support hours that {project} used last quarter."}
        - {subject: "Amount owing on site job {ref}", body: "Our engineers have finished on site for {project}, and bill {ref} is now payable."}
        - {subject: "Our bill {ref}: catering", body: "We fed the {project} team at its away day, and this is the bill."}
        - {subject: "Bill {ref} for design work", body: "Having handed over the {project} artwork, we are billing you for it."}
        - {subject: "Charges payable, ref. {ref}", body: "You owe us for the equipment hired to {project}, as this bill sets out."}
        - {subject: "Bill {ref}, security audit", body: "We completed the {project} audit that you commissioned, and present our bill."}
  quote:
    label: {train: supplier quotes, test: estimates from suppliers}
    source: supplier
    traits: [large, soon, bare, copied, key, project]
    categories: [Purchasing, Suppliers]
    limits: [3000, 4000, 8000, 12000, 20000]
    desk: purchasing
    file: "quote-{ref}.pdf"
    texts:
      train:
        - {subject: "Quote Q{ref}", body: "As requested, we have priced the extra licences for {project}, and the quote is ready for your decision."}
        - {subject: "Our price for training (enquiry {ref})", body: "Thanks for asking us to quote for training the {project} team. We'd be glad to go ahead if you accept."}
        - {subject: "Quotation {ref} for testing", body: "Here is quotation {ref}, for an outside test of {project}, for you to accept or decline."}
        - {subject: "Quote {ref} for hosting", body: "Here is our quote for hosting {project}. Tell us if you'd like to proceed."}
        - {subject: "Your enquiry {ref}: our quote", body: "We are pleased to quote for supplying laptops to {project}."}
        - {subject: "Quotation {ref}: printing", body: "This quotation is for printing the {project} brochures, should you choose us."}
        - {subject: "Quote {ref}, as promised", body: "I've put together a quote for the {project} survey. There is no obligation."}
        - {subject: "Pricing for your tender {ref}", body: "In answer to your tender, we quote as follows for supporting {project}."}
        - {subject: "Quote {ref} for furniture", body: "Our quote for fitting out the {project} room is ready for you to consider."}
        - {subject: "Quotation {ref}: data migration", body: "We would be happy to migrate the {project} data, and this is our quotation."}
        - {subject: "Quote {ref} (consultancy)", body: "You wanted a quote for ten days' advice on {project}, so here it is."}
        - {subject: "Maintenance quote {ref}", body: "We can offer to maintain the {project} equipment on the terms of this quote."}
      test:
        - {subject: "Estimate {ref}", body: "We have drawn up an estimate for the cabling that {project} needs, and await your yes or no."}
        - {subject: "Translation costs, enquiry {ref}", body: "You asked what we would charge to translate the {project} manuals, and our estimate is ready to accept."}
        - {subject: "Estimate {ref}: filming", body: "Our estimate for a short film about {project} follows. We start only if you agree."}
        - {subject: "What it would cost, ref. {ref}", body: "If you engage us to audit {project}, this is our estimate of the price."}
        - {subject: "Estimate {ref} for storage", body: "We have estimated the cost of warehousing the {project} stock, for your approval."}
        - {subject: "Proposed price, no. {ref}", body: "Here is our estimate for catering the {project} event, in case you wish to book us."}
  expenses:
    label: {train: expense claims, test: staff claims for reimbursement}
    source: colleague
    traits: [large, soon, bare, copied, boss, project]
    categories: [Finance, Team]
    limits: [200, 250, 400, 500, 750]
    desk: accounts
    file: "claim-{ref}.pdf"
    texts:
      train:
        - {subject: "Expense claim {ref}", body: "I'm claiming my travel expenses for the {project} site visit."}
        - {subject: "Workshop expenses, claim {ref}", body: "I paid for the {project} workshop catering myself and would like to claim it back."}
        - {subject: "Conference expenses (claim {ref})", body: "Here is my expense claim for the hotel and trains when I presented {project}."}
        - {subject: "Mileage claim {ref}", body: "I drove to the {project} site in my own car, and am claiming the expense."}
        - {subject: "Claim {ref}: flights", body: "This expense claim is for the flights that I paid for to visit the {project} client."}
        - {subject: "My expenses, no. {ref}", body: "I'm submitting last month's expenses, all of them for {project}."}
        - {subject: "Expenses for the trade show ({ref})", body: "I bought the {project} stand materials with my own money, and here is my claim."}
        - {subject: "Claim {ref} for course fees", body: "I paid the {project} course fee personally, so I'm putting it in as an expense."}
        - {subject: "Late expense claim {ref}", body: "Sorry that this expense claim is late. It covers my week away on {project}."}
        - {subject: "Team lunch, claim {ref}", body: "I picked up the tab for the {project} team lunch and would like it repaid as expenses."}
        - {subject: "Expense form {ref}", body: "Please approve my expenses for the {project} customer visits that I made."}
        - {subject: "Claim {ref}: postage and printing", body: "I'm claiming back what I spent on posting the {project} packs."}
      test:
        - {subject: "Out of pocket: form {ref}", body: "I covered the {project} client dinner on my own card and am asking to be reimbursed."}
        - {subject: "Reimbursement, form {ref}", body: "Please could I be paid back for the taxis and meals on the {project} trip?"}
        - {subject: "Repayment of my costs, form {ref}", body: "I laid out my own cash for the {project} venue, and seek reimbursement."}
        - {subject: "Form {ref}: hotel paid by me", body: "The company card failed on the {project} trip, so I paid and need reimbursing."}
        - {subject: "Money I'm owed, form {ref}", body: "Would you reimburse me for the {project} cables that I bought last week?"}
        - {subject: "Reimbursement {ref}, visa fees", body: "I met the visa fees for the {project} visit myself, and am claiming them."}
  purchase:
    label: {train: colleagues' requests to buy something, test: staff requests for approval to spend}
    source: colleague
    traits: [large, soon, bare, copied, boss, project]
    categories: [Purchasing, Team]
    limits: [500, 800, 1000, 1500, 3000]
    desk: purchasing
    file: "request-{ref}.pdf"
    texts:
      train:
        - {subject: "Purchase request {ref}", body: "I'd like approval to buy test devices for {project}."}
        - {subject: "New monitors (request {ref})", body: "The {project} team needs new monitors. May we go ahead and buy them?"}
        - {subject: "Request {ref}: OK to buy design software?", body: "We want to buy a design tool for {project}, and need a sign-off before we do."}
        - {subject: "Request {ref}: headsets", body: "Can I buy headsets for the {project} team? I haven't ordered yet."}
        - {subject: "May I order a printer? (request {ref})", body: "{project} could do with its own printer, and I'm asking to buy one."}
        - {subject: "Purchase request {ref}: books", body: "I'd like to purchase some reference books for {project}, with your approval."}
        - {subject: "Request {ref} to buy a camera", body: "We need a camera for {project}. Please approve the purchase."}
        - {subject: "Buying a data set (request {ref})", body: "I'm requesting permission to buy a market data set for {project}."}
        - {subject: "Request {ref}: whiteboards", body: "Would you OK the purchase of whiteboards for the {project} room?"}
        - {subject: "Purchase request {ref} for a laptop", body: "Our new starter on {project} has no laptop, and I want to buy one."}
        - {subject: "Request {ref}: cloud credits", body: "Please may we buy more cloud credits for {project}?"}
        - {subject: "Tools for the lab (request {ref})", body: "I propose to buy a set of tools for the {project} lab, once you say yes."}
      test:
        - {subject: "Approval to spend, no. {ref}", body: "Before I commit us, may I have approval to hire recording kit for {project}?"}
        - {subject: "Requisition {ref}", body: "I'm asking for the go-ahead to spend on a spare server for {project}. Nothing is ordered yet."}
        - {subject: "Spending approval {ref}", body: "I seek authority to spend on a projector for {project}, before anything is bought."}
        - {subject: "Requisition {ref}: temporary help", body: "Will you authorise me to spend on a temp for {project}?"}
        - {subject: "Permission to spend, no. {ref}", body: "I'd like clearance to put money into user testing for {project}."}
        - {subject: "Requisition {ref} for signage", body: "{project} needs signs, and I can't commit the spend until it is approved."}
  refund:
    label: {train: customers' refund requests, test: customers asking for money back}
    source: customer
    traits: [large, soon, bare, copied, key, project]
    categories: [Customers, Finance]
    limits: [300, 600, 1000, 2000, 2500]
    desk: accounts
    file: "statement-{ref}.pdf"
    texts:
      train:
        - {subject: "Charged twice on account {ref}", body: "You charged us twice for {project} last month, and we'd like the duplicate refunded."}
        - {subject: "Refund request {ref}", body: "We cancelled our {project} seats before the renewal but were still charged. Please refund us."}
        - {subject: "Cancelled workshop, booking {ref}", body: "The {project} workshop we paid for was called off, so we are asking for a refund."}
        - {subject: "Refund for the outage, account {ref}", body: "{project} was down for a week, and we are requesting a refund for that time."}
        - {subject: "Wrong plan charged ({ref})", body: "You charged us for the premium {project} plan, not the basic one. Please refund the difference."}
        - {subject: "Refund, please: order {ref} never came", body: "The {project} kit that we paid for never arrived, so we want a refund."}
        - {subject: "Unused seats, account {ref}", body: "Our contract lets us have unused {project} seats refunded, and we are asking for that."}
        - {subject: "Refund of deposit {ref}", body: "As the {project} trial has ended, please refund our deposit."}
        - {subject: "Discount missed on account {ref}", body: "Our {project} discount was not applied when we paid, and we'd like it refunded."}
        - {subject: "Request {ref} for a refund", body: "{project} does not do what we were told, and we must ask you for a refund."}
        - {subject: "Damaged shipment {ref}", body: "The {project} units reached us broken. We would like a refund, not replacements."}
        - {subject: "Tax charged in error ({ref})", body: "We are exempt from the tax that you collected on {project}. Kindly refund it."}
      test:
        - {subject: "Overpayment on account {ref}", body: "Our books show that we overpaid you for {project}, and we would like the excess returned."}
        - {subject: "Returned goods, note {ref}", body: "The faulty {project} units have gone back to you, and we now want our money back."}
        - {subject: "Money back under guarantee {ref}", body: "We are invoking your money-back guarantee on {project}."}
        - {subject: "Paid by mistake, ref. {ref}", body: "We sent you a payment for {project} that was meant for another firm, and need it back."}
        - {subject: "Repayment sought, case {ref}", body: "You never held the {project} training that we bought, so please return our money."}
        - {subject: "Credit balance on account {ref}", body: "Our {project} account has closed in credit, and we'd like that paid back to us."}
  order:
    label: {train: new orders from customers, test: customer orders}
    source: customer
    traits: [large, soon, bare, copied, key, project]
    categories: [Customers, Sales]
    limits: [5000, 6000, 10000, 15000, 25000]
    desk: sales
    file: "order-{ref}.pdf"
    texts:
      train:
        - {subject: "Order {ref}", body: "We'd like to order more {project} seats for our second office, and need you to confirm."}
        - {subject: "Going ahead: order {ref}", body: "Good news: our board has said yes, so please take this as our order for {project}."}
        - {subject: "Another year of support (order {ref})", body: "We are placing an order for a further year of {project} support."}
        - {subject: "New order {ref}", body: "Please supply us with twenty {project} licences. This is a new order."}
        - {subject: "Purchase order {ref}", body: "We are ordering {project} for our warehouse staff, as discussed with your sales team."}
        - {subject: "Order {ref}: training days", body: "We wish to order three days of {project} training from you."}
        - {subject: "Repeat order {ref}", body: "We were pleased with {project}, and are ordering the same again."}
        - {subject: "Order {ref} for the add-on", body: "Kindly enter our order for the {project} reporting add-on."}
        - {subject: "First order, no. {ref}", body: "After a good trial, we're placing our first order for {project}."}
        - {subject: "Order {ref}: upgrade", body: "We'd like to order the upgrade to the full edition of {project}."}
        - {subject: "Bulk order {ref}", body: "Here is our order for {project} units for all of our branches."}
        - {subject: "Order {ref} for spares", body: "We need spare parts for our {project} machines, and this is the order."}
      test:
        - {subject: "Our order, ref. {ref}", body: "Please book an order from us for the larger {project} package."}
        - {subject: "Order {ref} for the northern sites", body: "We have decided to buy {project} from you for our northern sites too. This email is our firm order."}
        - {subject: "We'll take it: order {ref}", body: "We accept your offer on {project} and hereby order it."}
        - {subject: "Order {ref}, overseas office", body: "Our overseas office is buying {project} from you, so please process this order."}
        - {subject: "Firm order {ref}", body: "Put us down for fifty more {project} subscriptions."}
        - {subject: "Order {ref} with installation", body: "We are purchasing {project}, installation included, and ask you to fulfil this order."}
question:
  question:
    label: {train: "colleagues' questions about a project's budget, launch or room", test: "colleagues' queries that the project notes cover"}
    source: colleague
    traits: [boss, project]
    categories: [Team, Planning]
    texts:
      train:
        - {asks: budget, subject: "{project} budget", body: "Could you tell me what the budget for {project} is? I need it for my forecast."}
        - {asks: launch, subject: "Launch date?", body: "On what date does {project} launch? I want to brief the support team."}
        - {asks: room, subject: "Which room?", body: "I'm sitting in on the {project} meetings from now on. Which room are they in?"}
        - {asks: budget, subject: Quick question, body: "How much do we have in the budget for {project}? I can't find the figure."}
        - {asks: launch, subject: "{project} timing", body: "I'm drafting the announcement. What is the launch date for {project}?"}
        - {asks: room, subject: "Finding the {project} team", body: "Which room does the {project} team meet in? I have a visitor to send there."}
        - {asks: budget, subject: "Budget check",
           body: "What is the current budget of {project}? Finance has asked me."}
        - {asks: launch, subject: "When do we launch?",
           body: "Can you give me the launch date of {project}? A customer wants to know."}
        - {asks: room, subject: "Room for {project}",
           body: "Where does {project} hold its meetings? I need the name of the room."}
        - {asks: budget, subject: "How big is the pot?",
           body: "I'm costing some extra work. How large is the {project} budget?"}
        - {asks: launch, subject: "Date for the diary",
           body: "Which day is {project} due to launch? I'd like to put it in my diary."}
        - {asks: room, subject: "Where to bring the sandwiches",
           body: "Catering wants to know which room the {project} meetings use. Can you say?"}
      test:
        - {asks: budget, subject: A figure for my slides, body: "What budget has {project} been given? Just the number will do."}
        - {asks: launch, subject: Go-live, body: "Remind me, which date is the {project} launch? I'm planning leave around it."}
        - {asks: room, subject: Lost again, body: "In which room are the {project} meetings held? I went to the wrong floor last time."}
        - {asks: budget, subject: "Funding query",
           body: "Do you know the size of the {project} budget? The auditors are curious."}
        - {asks: launch, subject: "Press release",
           body: "The press release has a blank for the day that {project} launches. What goes there?"}
        - {asks: room, subject: "Setting up a screen",
           body: "I have to install a screen wherever {project} meets. What's the room called?"}
