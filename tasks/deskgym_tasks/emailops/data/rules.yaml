# Mail for the sorting rules. No two topics overlap, so that any four can share a mailbox.
address:
  senders:
    train: {Deskside Digest: deskside, The Monday Memo: mondaymemo, Workwise Weekly: workwise, Ledger Notes: ledgernotes, Signal and Noise: signalnoise}
    test: {The Corner Office: corneroffice, Teamcraft: teamcraft, Briefing Room: briefingroom}
  addresses: ["news@{stem}.example", "newsletter@{stem}.example", "news@{stem}-mail.example", "editor@{stem}.example", "news@mail.{stem}.example", "digest@{stem}.example"]
  folders: [Newsletters, Reading, Subscriptions]
  asks:
    train: ["everything from the address {address}", "all mail sent from exactly {address}"]
    test: ["whatever has come from {address} (that address only)"]
  mail:
    train:
      - {subject: Five habits of calm teams, body: "This week we visit three teams that gave up status meetings, and ask what they do with the time. Read the full piece online."}
      - {subject: Your monthly round-up, body: "Our most-read stories this month covered hybrid rotas, pay transparency and the return of the paper notebook."}
      - {subject: "New podcast: hiring slowly", body: "In our latest episode, a founder explains why she left a key job open for a year and would do it again."}
      - {subject: What our readers told us, body: "Two thousand of you answered our poll. Most would give up a pay rise for a shorter week, but only just."}
      - {subject: The trouble with dashboards, body: "More charts have not made for better decisions. Our columnist makes the case for a single weekly number."}
      - {subject: From the archive, body: "Ten years on, we reread our predictions for the office of the future. We were right about the standing desks."}
      - {subject: A short guide to saying no, body: "Turning work down is a skill. Here are four ways to do it that leave the relationship in good shape."}
      - {subject: Books for the commute, body: "Our editors choose six short books on management, none of which mentions climbing a mountain."}
      - {subject: Inside a four-day week, body: "A year after the change, an engineering firm opens its books and shows us what happened to output."}
    test:
      - {subject: Why memos beat slides, body: "Writing it out exposes the gaps that bullet points hide. Three executives describe making the switch."}
      - {subject: The quiet office returns, body: "Architects say that clients are asking for walls again. We tour two buildings that put them back."}
      - {subject: Letters to the editor, body: "Our piece on annual reviews drew a record postbag. Here is a selection, including the rude ones."}
      - {subject: Chart of the week, body: "Commutes are longer than they were five years ago, and people make fewer of them. See the figures by city."}
      - {subject: How to hand over well, body: "A good handover note takes an hour and saves a fortnight. We share the outline that our readers swear by."}
      - {subject: An interview with a night manager, body: "She runs a depot while the rest of us sleep, and has firm views about email."}
      - {subject: Jargon we could do without, body: "You nominated four hundred phrases. The winner will surprise nobody who has sat through a kick-off."}
      - {subject: The season in review, body: "We look back at the quarter's biggest workplace stories and pick the two that will still matter next year."}
domain:
  trades:
    train: [Events, Print, Catering, Lettings]
    test: [Couriers, Interiors, Signs]
  folders: [Suppliers, Vendors, Partners]
  asks:
    train: ["all mail from anyone at {company} (@{domain})", "everything sent from an @{domain} address"]
    test: ["whatever the staff of {company} have sent from @{domain}"]
  mail:
    train:
      - {subject: Our holiday opening hours, body: "Our offices will close at noon on the public holiday. The emergency line stays open throughout."}
      - {subject: Your new account contact, body: "I've taken over your account from my colleague, who has moved to our northern office. Nothing else changes."}
      - {subject: Portal maintenance this weekend, body: "Our customer portal will be offline on Saturday morning while we upgrade it. Your login stays the same."}
      - {subject: We've moved, body: "Our head office is now on Canal Street, two minutes from the station. Phone numbers are unchanged."}
      - {subject: Updated privacy notice, body: "We've rewritten our privacy notice in plainer language. How we handle your data has not changed."}
      - {subject: Good to meet you, body: "It was a pleasure to put a face to the name at last. I hope the journey back wasn't too slow."}
      - {subject: Our annual report, body: "Our annual report is now on our website. You get a mention on page twelve, among our longest-standing clients."}
      - {subject: New phone system, body: "We've replaced our switchboard, so you should spend less time listening to music. Direct lines still work."}
    test:
      - {subject: Twenty years in business, body: "We turn twenty this month, and wanted to thank the clients who got us here."}
      - {subject: Away next week, body: "I'm walking in the hills next week, with no signal. The rest of the team knows your account well."}
      - {subject: Our new look, body: "You'll notice a new logo on our letters from now on. It's the same people behind it."}
      - {subject: Certification renewed, body: "We've passed our quality audit for another three years. The certificate is on our website."}
      - {subject: Longer helpdesk hours, body: "Our helpdesk now answers until eight in the evening on weekdays, at no extra charge."}
      - {subject: Going paperless, body: "From next quarter our letters will come by email only. There's nothing to set up at your end."}
      - {subject: A new depot, body: "We've opened a second depot south of the river, which should shorten our response times."}
  gossip:
    train:
      - {subject: "{stem} visit", body: "Their people were in the building yesterday and seemed happy with how things are going. Just so you know."}
      - {subject: "Notes from the {stem} call", body: "Nothing surprising came up. I've put the notes on the wiki with the others."}
    test:
      - {subject: "{stem} in the news", body: "There's a profile of their founder in the trade press this week. It's a better read than I expected."}
reference:
  prefixes:
    train: [PO, REQ, CASE]
    test: [JOB, REF]
  folders: [Purchasing, Procurement, Paperwork]
  asks:
    train: ["every email with {code} in its subject", "all mail whose subject mentions {code}"]
    test: ["whatever carries {code} on its subject line"]
  mail:
    train:
      - {subject: "{code} raised", body: "This is now in the purchasing system, under our usual cost centre."}
      - {subject: "Re: {code}", body: "I've checked the line items against what we asked for, and they match."}
      - {subject: "Cost centre for {code}", body: "Finance had this against the wrong team. I've had it corrected."}
      - {subject: "{code}: paperwork", body: "The signed copy is on the shared drive, in this year's folder."}
      - {subject: "Query on {code}", body: "Legal asked about the warranty wording, and they're content with the answer."}
      - {subject: "Fwd: {code} status", body: "Passing this on for the record. It has cleared the second review."}
      - {subject: "{code} description changed", body: "I've reworded the description so that the auditors can tell what it is."}
      - {subject: "Who owns {code}", body: "It turns out that this one sits with Operations, so I've put their name on it."}
      - {subject: "Duplicate of {code}", body: "This was entered twice by mistake. I've removed the second entry."}
    test:
      - {subject: "{code} logged", body: "It's on the tracker now, so it will show up in the monthly summary."}
      - {subject: "Tax code on {code}", body: "The rate was wrong on one line. Accounts have put it right."}
      - {subject: "Re: {code} sign-off", body: "Both signatures are in place, and the original is in the cabinet."}
      - {subject: "{code}, for the record", body: "We chose the longer warranty in the end, as the difference was small."}
      - {subject: "History of {code}", body: "I traced this back to last spring's refit, in case anyone asks."}
      - {subject: "{code} reassigned", body: "I'm looking after this one while its owner is on leave."}
      - {subject: "Address on {code}", body: "It still showed the old building. I've updated it."}
      - {subject: "Notes added to {code}", body: "I've recorded why we went with a single source, as the policy requires."}
author:
  folders: [Projects]
  asks:
    train: ["everything from {name} about {project}", "the emails that {name} sent about {project}"]
    test: ["whatever {name} has written on the subject of {project}"]
  mail:
    train:
      - {subject: "{project} test results", body: "The overnight run for {project} passed, apart from two cases that we already knew about."}
      - {subject: "{project} risk log", body: "I've closed three of the {project} risks and added one about holiday cover."}
      - {subject: "Slides for {project}", body: "The {project} deck is in the shared folder. I cut it down to ten slides."}
      - {subject: "Re: {project} scope", body: "We agreed to leave reporting out of the first {project} release."}
      - {subject: "{project} user interviews", body: "We've finished the {project} interviews. People like it, but nobody can find the settings."}
      - {subject: "New starter on {project}", body: "We have another pair of hands on {project} from Monday, which should help."}
      - {subject: "{project} demo went well", body: "The steering group saw {project} this morning and had only small comments."}
      - {subject: "Thoughts on {project}", body: "Having slept on it, I think the simpler design for {project} is the right one."}
      - {subject: "{project} documentation", body: "The {project} guide is up to date again, screenshots included."}
    test:
      - {subject: "{project} glossary", body: "I've started a list of {project} terms, since we use three words for everything."}
      - {subject: "Load figures for {project}", body: "{project} coped with twice the expected traffic before it slowed down."}
      - {subject: "{project} translations", body: "The French and German text for {project} is back from the agency."}
      - {subject: "Re: {project} naming", body: "Marketing are happy for us to keep calling it {project}."}
      - {subject: "{project} dry run", body: "We rehearsed the {project} switch-over, and it took forty minutes."}
      - {subject: "Lessons from {project}", body: "The main one from {project} so far is to involve support earlier."}
      - {subject: "{project} backlog", body: "I've cleared the stale items out of the {project} backlog."}
      - {subject: "Training for {project}", body: "The first group has been through the {project} course and found it easy."}
      - {subject: "{project} access", body: "The contractors can now reach the {project} test system, but not the live one."}
meaning:
  train:
    - from: outsider
      folders: [Support, Tickets]
      subjects: ["Ticket {n}", "Re: Ticket {n}", "Update on ticket {n}", "Support ticket {n}"]
      sides:
        - verbs: [file, flag]
          asks: [support tickets where the customer still has the problem, support tickets that are not yet solved for the customer]
          bodies:
            - Thanks for the fix, which worked for a day. This morning the export came out blank again.
            - Your team marked this as resolved, but half of our staff are still sent back to the login page.
            - We followed all the steps that you sent. The totals on the report are no different from before.
            - It's working on my laptop now. Unfortunately the other eleven people here see the same error.
            - I'd love to say that the update did it, but the app has frozen twice since breakfast.
        - verbs: [file, delete]
          asks: [support tickets where the customer says the problem is gone, support tickets that the customer now considers solved]
          bodies:
            - The export was still failing yesterday, but it has run cleanly ever since your patch. Nothing more needed.
            - I was about to complain again when we found the cause in our own firewall. Everyone can log in now.
            - That error was driving us mad. Clearing the cache, as you suggested, has seen it off for good.
            - Not a single crash in a week, so I don't think there's any reason to keep this open.
            - The totals looked broken until we ran the repair tool. They now match ours to the penny.
    - from: outsider
      folders: [Finance, Invoices]
      subjects: ["Invoice {n}", "Re: Invoice {n}", "Your invoice {n}", "About invoice {n}"]
      sides:
        - verbs: [file, flag]
          asks: [invoices on which we still owe something, invoices that we have not yet paid in full]
          bodies:
            - Thank you for your payment, which covered the first half. The remainder is due at the end of the month.
            - Your transfer was returned by our bank because of a typing error, so the balance stands as before.
            - Last month's invoice is settled, with thanks. This one is on the usual thirty-day terms.
            - Your colleague thought that this had been paid, but we've checked twice and nothing has reached us.
            - We tried the card that we hold for you and it was declined. A bank transfer would be fine.
        - verbs: [file, delete]
          asks: [invoices on which we owe nothing more, invoices with nothing left to pay]
          bodies:
            - Please ignore the overdue notice that we sent. Your payment had arrived, and we had misfiled it.
            - The outstanding amount was covered entirely by the credit on your account, so this is for your records.
            - The first attempt to charge your card failed, but the second went through for the full amount.
            - We've now had the second of the two instalments, which brings the balance to zero.
            - This was due last Friday, and your transfer reached us that same afternoon. Thank you.
    - from: colleague
      folders: [Hiring, Recruitment]
      subjects: ["Candidate {n}", "Re: Candidate {n}", "Update on candidate {n}", "Application {n}"]
      sides:
        - verbs: [file, flag]
          asks: [mail about job candidates who are still in the running, hiring updates where the candidate is still being considered]
          bodies:
            - She nearly withdrew over the commute, but after a chat she's keen to come in for the final round.
            - He has turned down the other firm's offer and is waiting to hear from our panel.
            - The panel said no at first, then reread her exercise and asked to see her again.
            - He couldn't make the interview because of a cancelled train, so we're finding another slot.
            - One reference is slow to answer. Otherwise there's nothing standing between her and an offer.
        - verbs: [file, delete]
          asks: [mail about job candidates who are out of the running, hiring updates where the candidate has dropped out or been turned down]
          bodies:
            - She was excellent, and we'd have made an offer, but she has accepted a job nearer home.
            - The panel enjoyed meeting him. In the end they want more experience, and I've let him know.
            - We'd booked the final interview, but her employer has promoted her and she's staying put.
            - He liked the team very much. We couldn't get near his salary, so we've wished him well.
            - Her references were glowing, which makes it more of a pity that she has pulled out.
    - from: outsider
      folders: [Deliveries, Shipping]
      subjects: ["Shipment {n}", "Re: Shipment {n}", "Your delivery {n}", "Delivery update {n}"]
      sides:
        - verbs: [file, flag]
          asks: [mail about deliveries that have not reached us yet, delivery updates where the goods are still on their way]
          bodies:
            - Our system shows this as delivered, but the driver left it at the wrong firm. We're collecting it today.
            - The driver reached your building after reception had closed, and will try again.
            - Good news, the boxes have cleared customs and are on a lorry heading your way.
            - The pallet arrived safely at our own depot last night. The last leg is still to be booked.
            - Everything is packed and signed off at our end, and the courier picks it up this afternoon.
        - verbs: [file, delete]
          asks: [mail about deliveries that have already reached us, delivery updates where we have received the goods]
          bodies:
            - Sorry for the long delay at customs. Your reception signed for all the boxes yesterday.
            - The tracking page still says in transit, but our driver handed it to your post room in person.
            - After two failed attempts, we got it to your loading bay on the third.
            - We had reported this as lost. It turns out that your facilities team has had it for days.
            - The missing carton followed on a later van, so you now have the whole order.
  test:
    - from: outsider
      folders: [Travel, Bookings]
      subjects: ["Booking {n}", "Re: Booking {n}", "Your reservation {n}", "Reservation {n}"]
      sides:
        - verbs: [file, flag]
          asks: [mail about reservations that still stand]
          bodies:
            - Our system sent you a cancellation by mistake. Your rooms are safe, and we look forward to seeing you.
            - We were full when you asked, but someone else has dropped out and the table is yours.
            - The spa will be closed during your stay. Your reservation itself is unaffected.
            - You asked what it would cost to cancel, and then told us not to, so we've left everything in place.
            - We couldn't give you the garden side, so you'll be on the second floor for the same nights.
        - verbs: [file, delete]
          asks: [mail about reservations that are no longer going ahead]
          bodies:
            - We had confirmed this, but a burst pipe has closed the building. Your deposit is on its way back.
            - As you asked on the phone, we've released the rooms. We hope to welcome you another time.
            - We held the table for as long as we could, and have now had to give it to another party.
            - Thank you for choosing us. Sadly we were double-booked, and can't take your group after all.
            - The deposit didn't reach us in time, so the reservation has lapsed.
    - from: colleague
      folders: [Access, IT]
      subjects: ["Access request {n}", "Re: Access request {n}", "Your access request {n}"]
      sides:
        - verbs: [file, flag]
          asks: [mail about access requests that were granted in the end]
          bodies:
            - Security turned this down at first, but changed their minds once they saw the reason. You're in.
            - There were no objections, so you'll find the share in your list the next time that you log in.
            - I said that we had no licences left. One has come free, and I've given it to you.
            - It isn't something that we normally allow, but your director vouched for it and it's now switched on.
            - Sorry that this sat in the queue. Your badge opens the lab from today.
        - verbs: [file, delete]
          asks: [mail about access requests that were refused in the end]
          bodies:
            - Your team lead approved this, but the data owner has the last word and said no.
            - I'd be glad to help, but that system is for payroll staff only and there are no exceptions.
            - I told you yesterday that it was fine. I spoke too soon, and have had to close it unapproved.
            - We gave it a fair hearing. The group felt that the weekly report already gives you enough.
            - Every licence is in use and we aren't buying more, so I can't add you.
amount:
  train:
    - from: colleague
      folders: [Expenses, Claims]
      subjects: ["Expense claim {n}", "My expenses, claim {n}", "Claim {n} for travel"]
      limits: [400, 500, 750, 1000]
      sides: {file: [over, under], flag: [over]}
      over: ["expense claims that come to more than {limit}", "expense claims for over {limit} in all"]
      under: ["expense claims that come to less than {limit}", "expense claims for under {limit} in all"]
      bodies:
        - "I've put in a claim for {total} for the client visit. Receipts are in the expense tool."
        - "This claim is for {count} nights in the hotel at {each} a night, and nothing else."
        - "My claim has two lines: {part} for the train and {rest} for the hotel."
        - "I first put down {decoy}, but I had misread a receipt. The claim is for {total}."
        - "The trip cost {gross}. The organisers paid {part} of that, and I'm claiming the remainder."
        - "Last year this trip cost {decoy}. This time I'm claiming {total}."
        - "I'm claiming for {count} return fares to the northern office, at {each} each."
    - from: outsider
      folders: [Quotes, Estimates]
      subjects: ["Quote {n}", "Your quote, number {n}", "Quotation {n}"]
      limits: [2000, 3000, 5000, 8000]
      sides: {delete: [over], file: [over, under], flag: [over, under]}
      over: ["quotes that come to more than {limit}", "quotes for over {limit} in all"]
      under: ["quotes that come to less than {limit}", "quotes for under {limit} in all"]
      bodies:
        - "We can do the whole job for {total}, with tax and travel included."
        - "The work would take {count} days at {each} a day, with no other charges."
        - "Materials come to {part} and labour to {rest}. Both figures include tax."
        - "I said {decoy} on the phone, before I'd seen the site. Our firm price is {total}."
        - "Our list price is {gross}, from which we'll take {part} as you're a returning client."
        - "A similar job last spring was {decoy}. For yours, we're quoting {total}."
        - "You would need {count} units at {each} each, and fitting is free."
  test:
    - from: colleague
      folders: [Training, Courses]
      subjects: ["Training request {n}", "Course funding, request {n}"]
      limits: [600, 900, 1200, 1500]
      sides: {delete: [over], file: [over, under], flag: [over, under]}
      over: ["training requests that would cost us above {limit}"]
      under: ["training requests that would cost us below {limit}"]
      bodies:
        - "I'd like to take the negotiation course, which is {total} with everything included."
        - "The programme has {count} modules, priced at {each} apiece, and I want to do them all."
        - "Tuition is {rest}, and the exam is another {part} on top."
        - "The brochure says {decoy}, but that is out of date. The fee is now {total}."
        - "The fee is {gross}, though a bursary will cover {part} of it."
        - "Of the two courses, at {decoy} and {total}, it's the second that I'm asking for."
        - "I'm asking for {count} coaching sessions, which are {each} a time."
deadline:
  train:
    - from: outsider
      folders: [Questionnaires, Compliance]
      subjects: ["Questionnaire {n}", "Supplier questionnaire {n}", "Due diligence questionnaire {n}"]
      sides: {file: [before, after], flag: [before]}
      before: ["questionnaires that are due back before {cutoff}", "questionnaires with a deadline earlier than {cutoff}"]
      after: ["questionnaires that are not due until after {cutoff}", "questionnaires with a deadline later than {cutoff}"]
      bodies:
        - "Our yearly questionnaire is waiting in the portal. The deadline is {due}."
        - "We've opened a short security questionnaire for you. It's due {days} calendar days from the date of this email."
        - "The questionnaire was due on {decoy}, but our auditors have rescheduled and the deadline is now {due}."
        - "Our questionnaire was to close on {week_before}. We're giving everyone exactly one more week."
        - "The form shows {decoy} as the deadline, which is a misprint for {due}."
        - "It's the same questionnaire as last year, with fewer questions. We need it back on {due}."
        - "You have {days} calendar days from today to return our insurance questionnaire."
    - from: outsider
      folders: [Events, Invitations]
      subjects: ["Invitation: client seminar", "Invitation: breakfast briefing", "Invitation: open day", "Invitation: industry panel", "Invitation: evening reception"]
      sides: {delete: [before, after], file: [before, after], flag: [before, after]}
      before: ["invitations to events that take place before {cutoff}", "invitations for a date earlier than {cutoff}"]
      after: ["invitations to events that take place after {cutoff}", "invitations for a date later than {cutoff}"]
      bodies:
        - "We'd be delighted to see you at our offices on {due}. There's no charge."
        - "It takes place {days} calendar days from the date of this email, and we've kept you a seat."
        - "We had planned this for {decoy}, but the speaker's diary has moved it to {due}."
        - "This was set for {week_before} and has been put back by exactly a week. I hope you can come."
        - "The printed card says {decoy}, which is a mistake. We look forward to seeing you on {due}."
        - "A few of our clients are getting together on {due}, and you'd be very welcome."
        - "There are just {days} calendar days to go as I write, and a few places are left."
  test:
    - from: outsider
      folders: [Licences, Renewals]
      subjects: ["Licence {n}", "Software licence {n}", "Notice for licence {n}"]
      sides: {delete: [after], file: [before, after], flag: [before]}
      before: ["notices about licences that run out sooner than {cutoff}"]
      after: ["notices about licences that run beyond {cutoff}"]
      bodies:
        - "This is a courtesy note to say that your licence expires on {due}."
        - "Counting from the day of this message, your licence has {days} calendar days left."
        - "Your account page gives {decoy} as the expiry date. The contract, which is what counts, says {due}."
        - "Your licence was to end on {week_before}, and we've added seven days as a goodwill gesture."
        - "We told you {decoy} in error. The last day of your licence is {due}."
        - "Your seats remain usable until {due}, when the licence ends."
        - "The licence that you took out last year ends {days} calendar days from today."
roster:
  train:
    - from: outsider
      title: Key accounts
      folders: [Accounts, Clients]
      subjects: [Feature request, Feature request from our team, A feature request, Another feature request]
      asks: ["feature requests from our current key accounts ({keeper} has emailed me which they are)", "feature requests from companies that are now key accounts (see the mail from {keeper})"]
      lists:
        - "Our key accounts this year are {companies}."
        - "After the review, we have three key accounts: {companies}."
        - "The board has named {companies} as our key accounts."
        - "Please treat {companies} as key accounts, and no others."
        - "You asked which accounts are key. They are {companies}."
        - "Key account status goes to {companies}."
        - "We've cut the list of key accounts down to {companies}."
        - "For your records, the key accounts are {companies}."
        - "Only {companies} made the key account list."
        - "Sales have chosen their key accounts, namely {companies}."
        - "The list of key accounts now reads {companies}."
        - "Going by last year's orders, {companies} are our key accounts."
      bodies:
        - It would help us a great deal if reports could be scheduled to run overnight.
        - Several of our people have asked for a dark theme. Is that something you'd consider?
        - We'd like to be able to export straight to a spreadsheet, with the filters kept.
        - Could a future version let two people edit the same record at once?
        - Our managers would love a weekly summary by email, so that they needn't log in.
        - A way to undo a bulk change would save us some nervous moments.
        - We have staff in three countries now, and would welcome a choice of language.
  test:
    - from: outsider
      title: Approved resellers
      folders: [Resellers, Channel]
      subjects: [Request for brochures, Brochure request, More brochures please]
      asks: ["brochure requests from resellers who are approved at present ({keeper} keeps me posted on who is)"]
      lists:
        - "The resellers that passed this year's checks, and are approved, are {companies}."
        - "Approval as a reseller has been given to {companies}."
        - "Our approved resellers are {companies}, and nobody else."
        - "The panel has met, and approved {companies} to resell for us."
        - "Here is the full list of approved resellers: {companies}."
        - "Of all who applied to be resellers, we approved {companies}."
      bodies:
        - We have a trade show coming up and would like two boxes of the product brochure.
        - Our showroom has run out of your brochures. Could you top us up?
        - Is the brochure available in Spanish? We could use fifty copies.
        - The brochures that we have show the old prices, so we'd like the new edition.
        - We're opening a second branch and need brochures for the counter.
        - A client has asked for printed brochures to pass round their board.
        - Our last box of brochures got wet in the van. May we have another?
# The second email about a list, which has {old} on it and not {new}.
roster_changes:
  train:
    - "One change: {new} joins the list, and {old} comes off it."
    - "{old} is no longer on the list. {new} takes its place."
    - "We meant to keep {old}, but the review went the other way, and {new} replaces {old}."
    - "Please cross out {old} and write in {new}, with effect from today."
    - "The board has agreed to swap {old} for {new}. The others are unaffected."
    - "{new} has finally qualified, just as {old} has ceased to."
    - "After some argument, we've dropped {old} and taken on {new}."
    - "The objection to {new} was withdrawn, so {new} has replaced {old}."
    - "You may have heard that {new} is in and {old} is out. That's correct."
    - "There's room for only three, and {new} has now edged out {old}."
    - "{old} asked to stay on, without success. {new} has the vacancy."
    - "The switch from {old} to {new}, planned for next year, has happened already."
  test:
    - "After considering it twice, we have withdrawn approval from {old}, and given it to {new}."
    - "{old} failed its second look, whereas {new} has now been accepted."
    - "Count {new} among them from now on, and stop counting {old}."
    - "The appeal by {new} succeeded, at the expense of {old}, which is off the list."
    - "It was close, but {old} has lost its place to {new}."
    - "{new} has been admitted, and {old} has been struck off."
roster_stands:
  train:
    - "No change: {new} won't be joining the list, and {old} stays on it."
    - "{old} is still on the list. {new} isn't taking its place."
    - "We meant to replace {old} with {new}, but the review went the other way."
    - "Please don't cross out {old} or write in {new}, whatever you've heard."
    - "The board has declined to swap {old} for {new}. The others are unaffected too."
    - "{new} very nearly qualified, and {old} very nearly ceased to."
    - "After some argument, we've kept {old} and turned down {new}."
    - "The objection to {new} was upheld, so {new} hasn't replaced {old}."
    - "You may have heard that {new} is in and {old} is out. That's only a rumour."
    - "There's room for only three, and {new} has failed to edge out {old}."
    - "{old} asked to stay on, and may. That leaves no vacancy for {new}."
    - "The switch from {old} to {new}, planned for this month, has been abandoned."
  test:
    - "We considered withdrawing approval from {old} and giving it to {new}, and chose not to."
    - "{old} passed its second look, whereas {new} has been refused again."
    - "Go on counting {old} among them, and don't start counting {new}."
    - "The appeal by {new} failed, to the relief of {old}, which stays on the list."
    - "It was close, but {old} has held its place against {new}."
    - "{new} hasn't been admitted, and {old} hasn't been struck off."
