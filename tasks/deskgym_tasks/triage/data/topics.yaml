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
      test:
        - {from: The Morning Memo, address: desk@morningmemo.example, subject: Five stories from the trade press,
           body: "Today's digest: a merger in logistics, new rules on packaging, and what managers get wrong about meetings."}
        - {from: Boardroom Brief, address: brief@boardroombrief.example, subject: "Digest no. {ref}",
           body: "The month's trade news in ten minutes, led by a long read on succession planning. Back issues are on our site."}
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
      test:
        - {from: BeanBarn Coffee, address: promo@beanbarn.example, subject: Your office deserves better coffee,
           body: "Try our office plan from {price} a week, with a grinder thrown in. Buy now and taste the difference."}
        - {from: SkyHop, address: fares@skyhop.example, subject: Business fares slashed,
           body: "Seats on forty routes are on sale, with lounge access included. Book with code FLY{ref} to save even more."}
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
      test:
        - {from: RailLink, address: payments@raillink.example, subject: Card payment confirmed, file: payment.pdf,
           body: "We have taken {price} from your card for your return ticket. Keep this message as proof of payment."}
        - {from: ParkEasy, address: noreply@parkeasy.example, subject: "Paid: parking session {ref}",
           body: "Your session has ended and {price} was debited from your saved card."}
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
      test:
        - {from: Pigeon Couriers, address: track@pigeon.example, subject: "Consignment {ref} collected",
           body: "Our courier has picked up your consignment, and it is now travelling to the regional hub."}
        - {from: Overland, address: notices@overland.example, subject: Cleared customs,
           body: "The box you are expecting, waybill {ref}, has cleared customs and is back with our courier. No fees are owed."}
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
      test:
        - {from: Pipeworks CI, address: robot@pipeworks.example, subject: "[{project}] run {ref} complete", file: run.log,
           body: "The build pipeline for {project} ran to the end without a failure. Do not reply to this address."}
        - {from: Pipeworks CI, address: robot@pipeworks.example, subject: "[{project}] build retried",
           body: "One step of the {project} build timed out and passed on the second attempt. The build system has kept both logs."}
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
      test:
        - {subject: "Minutes: {project} steering group", file: minutes.pdf,
           body: "The {project} steering group met, heard two reports and approved both. These minutes are for the record."}
        - {subject: Record of our call,
           body: "I took the minutes of the {project} call. Everyone was content with the plan, and nothing was left open."}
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
      test:
        - {subject: Bowling night, body: "Fancy joining us for bowling one evening? It's purely for fun, and shoes are provided."}
        - {subject: Potluck, file: dishes.xlsx, body: "I'm hosting a potluck for the floor and would love you to come. Bring a dish, or just an appetite."}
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
      test:
        - {subject: Heating on the north side, body: "Facilities have replaced a stuck valve, so the cold corner should warm up."}
        - {subject: New door readers, file: doors.pdf, body: "The badge readers on all the outer doors have been replaced. Hold your badge a little closer than before."}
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
      test:
        - {subject: "{project} progress", file: progress.xlsx, body: "The usual progress update: {project} has closed eleven tickets and opened four."}
        - {subject: Fortnightly update, body: "Steady progress on {project} since my last update. Design is complete and the build is about half done."}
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
      test:
        - {subject: With gratitude, body: "I'm very grateful for your patience over {project}. I owe you a coffee."}
        - {subject: A word of thanks, body: "The {project} handover was the smoothest I can remember, and that was down to you. Thanks again."}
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
      test:
        - {subject: "Bill no. {ref}", body: "This is our bill for the support hours that {project} used last quarter."}
        - {subject: "Amount owing on site job {ref}", body: "Our engineers have finished on site for {project}, and bill {ref} is now payable."}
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
      test:
        - {subject: "Estimate {ref}", body: "We have drawn up an estimate for the cabling that {project} needs, and await your yes or no."}
        - {subject: "Translation costs, enquiry {ref}", body: "You asked what we would charge to translate the {project} manuals, and our estimate is ready to accept."}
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
      test:
        - {subject: "Out of pocket: form {ref}", body: "I covered the {project} client dinner on my own card and am asking to be reimbursed."}
        - {subject: "Reimbursement, form {ref}", body: "Please could I be paid back for the taxis and meals on the {project} trip?"}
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
      test:
        - {subject: "Approval to spend, no. {ref}", body: "Before I commit us, may I have approval to hire recording kit for {project}?"}
        - {subject: "Requisition {ref}", body: "I'm asking for the go-ahead to spend on a spare server for {project}. Nothing is ordered yet."}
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
      test:
        - {subject: "Overpayment on account {ref}", body: "Our books show that we overpaid you for {project}, and we would like the excess returned."}
        - {subject: "Returned goods, note {ref}", body: "The faulty {project} units have gone back to you, and we now want our money back."}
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
      test:
        - {subject: "Our order, ref. {ref}", body: "Please book an order from us for the larger {project} package."}
        - {subject: "Order {ref} for the northern sites", body: "We have decided to buy {project} from you for our northern sites too. This email is our firm order."}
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
      test:
        - {asks: budget, subject: A figure for my slides, body: "What budget has {project} been given? Just the number will do."}
        - {asks: launch, subject: Go-live, body: "Remind me, which date is the {project} launch? I'm planning leave around it."}
        - {asks: room, subject: Lost again, body: "In which room are the {project} meetings held? I went to the wrong floor last time."}
