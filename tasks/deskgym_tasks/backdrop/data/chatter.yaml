# Messages about records, by the kind of occasion. Any reply must suit any opening of its kind. They tell of what has
# happened, and never decide, promise or ask for anything that is still to do.
deal_talk:
  subjects: ["{deal}", "Call with {firm}", "{firm} notes", "News of {deal}"]
  openings:
    train:
      - Had a useful call with {firm} about {deal}. They asked mostly about {topic}.
      - "{firm} brought {few} people to the demo for {deal}, and all of them had questions."
      - I walked {firm} through the numbers behind {deal}. No surprises on either side.
      - Of all my deals, {deal} has produced the most paperwork.
      - "{who} helped me with the technical questions on {deal}, and it showed."
      - The people at {firm} had read every page of our material on {deal}.
      - I spent the morning on the slides for {deal}.
      - "{firm} told me how they work today, which explains their interest in {deal}."
    test:
      - A long but friendly conversation with {firm} on {deal}.
      - "{deal} came up when I visited {firm}, along with a lot about {topic}."
      - I answered {few} written questions from {firm} concerning {deal}.
      - My notes on {deal} now run to {few} pages.
  replies:
    train: ["Thanks for the update, {name}.", They were just as thorough when I met them., Sounds like time well spent.,
      "I always enjoy talking to {firm}.", Good luck with it., That is useful background for my own deals.]
    test: ["Helpful to know, {name}.", "They do their homework at {firm}.", Fingers crossed.]
deal_won:
  subjects: ["Won: {deal}", "Good news from {firm}", "{firm} has signed"]
  openings:
    train:
      - "{firm} has signed. {deal} is won, at {amount}."
      - "Ring the bell: we won {deal} today, worth {amount}."
      - The contract for {deal} came back signed. Thanks to {who} for the help.
      - "{deal} closed today at {amount}. It was the demo that won it."
      - After {few} rounds of questions, {firm} said yes, and {deal} is won.
      - "One more for the board of won deals: {deal}, {amount}."
    test:
      - Ink is dry on {deal}. We won it for {amount}.
      - Delighted to say that {firm} chose us, so {deal} is won.
      - "{amount} won today, courtesy of {firm} and {deal}."
  replies:
    train: ["Congratulations, {name}!", Well earned., Wonderful news., "{firm} is a good name to have.", Cake is in order.,
      I know how much work went into that.]
    test: ["Bravo, {name}.", What a way to end the day., Richly deserved.]
deal_lost:
  subjects: ["Lost: {deal}", "{firm} has decided", "No luck with {deal}"]
  openings:
    train:
      - We lost {deal}. {firm} went with a cheaper offer.
      - "{firm} rang to say no, so {deal} is lost. They were kind about it."
      - "{deal} is lost, as their budget went to {topic} instead."
      - "Not all deals come off: {deal}, at {amount}, was lost today."
    test:
      - Sorry to say that {deal} is lost to a rival.
      - "{firm} will build it themselves, and {deal} is marked lost."
  replies:
    train: ["Bad luck, {name}.", You did all that could be done., A pity. There will be others., Thanks for telling us so plainly.]
    test: [That stings., "Chin up, {name}.", It was a good try.]
invoice:
  subjects: ["Invoice {invoice}", "Your invoice from {firm}", "{firm}: {invoice}"]
  folders: [inbox, archive, archive]
  openings:
    train:
      - Our invoice {invoice} for {purchase} comes to {amount}, and falls due on {due}.
      - "{firm} has issued invoice {invoice} ({purchase}, {amount}). Thank you for your custom."
      - For your records, {invoice} covers {purchase}. The total is {amount}.
      - This is your copy of {invoice}, for {amount}. The original has gone to your finance team.
      - We have billed {amount} for {purchase} under the number {invoice}.
    test:
      - "Invoice {invoice} was raised today for {purchase}: {amount}, dated for {due}."
      - A courtesy copy from {firm} of {invoice}, totalling {amount}.
      - The charge for {purchase} is {amount}, and its reference is {invoice}.
receipt:
  subjects: ["Receipt for {invoice}", "Payment received", "Thank you from {firm}"]
  folders: [receipts]
  openings:
    train:
      - We have received {amount} against invoice {invoice}, with thanks.
      - This is your receipt from {firm} for {amount}. Invoice {invoice} is settled.
      - Your payment for {purchase} ({invoice}) has reached us.
      - "{invoice} now shows as paid in our books. Thank you for being so prompt."
    test:
      - "{firm} acknowledges {amount} in settlement of {invoice}."
      - The funds for {invoice} cleared this morning. Many thanks.
bill_paid:
  subjects: ["Paid: {invoice}", "{firm} payment", "Today's bills"]
  openings:
    train:
      - Paid {firm} {amount} today for {purchase} ({invoice}).
      - "{invoice} from {firm} went out with today's bills."
      - The {firm} bill for {purchase}, {invoice}, is paid, ahead of {due}.
      - For the record, {amount} left the bank for {firm} against {invoice}.
      - Of the {firm} bills, {invoice} matched its order to the cent and is paid.
    test:
      - "Settled {invoice} with {firm}: {amount}."
      - "{firm} has had its money for {purchase}, under {invoice}."
      - One fewer among the bills, as {invoice} from {firm} is paid.
  replies:
    train: ["Thanks, {name}.", I see it on the statement., That agrees with my sheet., Their bills are always easy to read.]
    test: [Ticked off on my side., "Much obliged, {name}.", The ledger shows the same.]
asked_of_bill:
  subjects: ["Question on {invoice}", Quick look-up]
  folders: [archive]
  openings:
    train: ["How much was invoice {invoice}?", "Could you look up what we paid on {invoice}?",
      "Please remind me what {invoice} from {firm} came to."]
    test: ["What was the total of {invoice}?", "I need the amount of {firm} invoice {invoice}, please."]
  answers:
    train: ["{invoice} was {amount}, and it is paid.", "It came to {amount}, for {purchase}.", "We paid {firm} {amount} on that one."]
    test: ["The total was {amount}.", "{amount}, already settled."]
  thanks: &thanks
    train: ["Thanks, that is all I needed.", Perfect. Nothing more on this., "Got it, thank you.", That settles it.,
      "Great, question answered.", As I thought. Thank you., That was fast., Exactly what I wanted.]
    test: [Just what I was after., "Lovely, all done then."]
asked_of_file:
  subjects: ["Looking for {file}", Quick question]
  folders: [archive]
  openings:
    train: ["Who wrote {file}?", "Can you find out whose work {file} is?", "Please tell me who is behind {file}."]
    test: ["Whom should I credit for {file}?", "I cannot recall the author of {file}. Can you?"]
  answers:
    train: ["{file} is by {owner}.", "That is {owner}. I found it in {folder}."]
    test: ["The drive gives {owner}.", "It comes from {owner}."]
  thanks: *thanks
ticket_raised:
  subjects: ["{ticket}", "Our ticket: {ticket}", "From {firm}"]
  folders: [customers, customers, inbox]
  openings:
    train:
      - We have raised a ticket with your support team, "{ticket}". This note is only for your records.
      - So that you know, {firm} has logged "{ticket}" through the portal, and your team has acknowledged it.
      - Your support desk has our screenshots for "{ticket}". They were very patient with us.
      - I gave your colleague the details of "{ticket}" by phone. About {few} of us have seen it.
    test:
      - 'A copy for your files: we reported "{ticket}" to your helpdesk today.'
      - '"{ticket}" is now with your support people, who have all that they asked {firm} for.'
ticket_talk:
  subjects: ["{ticket}", "{firm} ticket", "Notes on a ticket"]
  openings:
    train:
      - I managed to reproduce "{ticket}" for {firm}, after {few} tries.
      - '{firm} sent very clear logs for "{ticket}". If only all tickets came like that.'
      - Spent an hour on a screen share with {firm} over "{ticket}".
      - '"{ticket}" looks different on each browser, which {firm} had noticed too.'
      - '{who} had seen something like "{ticket}" before, and saved me an afternoon.'
    test:
      - I have been reading the history of "{ticket}" from {firm}.
      - The recording that {firm} made of "{ticket}" was a real help.
      - Of my tickets, "{ticket}" is the most puzzling.
  replies:
    train: [That is an odd one., "Good digging, {name}.", I saw something similar last year., "{firm} always gives good detail.",
      Thanks for writing it down.]
    test: [Curious., "Nice detective work, {name}.", That rings a bell.]
ticket_closed:
  subjects: ["Closed: {ticket}", "{firm} is happy", "One ticket fewer"]
  openings:
    train:
      - Closed "{ticket}" for {firm}. It was a setting on their side.
      - '{firm} confirmed the fix, so "{ticket}" is closed.'
      - '"{ticket}" is closed at last. The cause was an old browser extension.'
      - The patch did the trick for {firm}, and I have closed "{ticket}".
      - 'One fewer among my tickets: "{ticket}" closed today, with thanks to {who}.'
    test:
      - All is well again at {firm}, and "{ticket}" is closed.
      - A stale cache was behind "{ticket}". Now closed.
      - I closed "{ticket}" once {firm} had run a day without trouble.
  replies:
    train: ["Well done, {name}.", That one had me stumped., Good riddance., I will remember that cause., They will be relieved.]
    test: [A tidy ending., "Good work, {name}.", Glad that is behind us.]
task_done:
  subjects: ["Done: {task}", "{task}", "Progress on {project}"]
  openings:
    train:
      - '"{task}" is done.'
      - Finished "{task}" today. It took {few} drafts.
      - That is "{task}" done, and one fewer among the tasks for {project}.
      - I have wrapped up "{task}", with a hand from {who}.
      - '"{task}" turned out simpler than it looked, and is done.'
      - Crossed "{task}" off my list just in time.
      - Done with "{task}". The fiddly part was the {topic} section.
      - Happy to report that "{task}" is finished.
      - The last comments on "{task}" were small ones, so it is done.
      - I marked "{task}" done after one more read-through.
    test:
      - '"{task}" is complete.'
      - Put the final touches to "{task}" this afternoon.
      - '{project} is a step further on, as "{task}" is finished.'
      - 'No more "{task}" for me: it is done, thanks partly to {who}.'
      - Of my tasks, "{task}" is the latest to be ticked off.
  replies:
    train: ["Thanks, {name}.", It reads very well., That was quick., I had a look and it is a clear improvement.,
      One of those tasks that nobody sees and everybody needs., Lovely job., "{who} was praising it earlier.",
      You made that look easy., A weight off., "Tidy work, {name}.", I liked the examples best., "Good to have that behind us, {name}."]
    test: [Neatly done., "Appreciated, {name}.", It was worth the wait., That helps me too.]
task_talk:
  subjects: ["{task}", "Thoughts on {task}", "{project} notes"]
  openings:
    train:
      - I have been reading around "{task}". There is more history to it than I knew.
      - Made a page of notes for "{task}".
      - '{who} had some good ideas about "{task}" over coffee.'
      - '"{task}" is one of the more interesting tasks in {project}.'
      - I found {few} older attempts at "{task}" on the drive.
      - Sketched an outline for "{task}" on the train.
    test:
      - Some background for "{task}" turned up in my old notebook.
      - I talked "{task}" through with {who}, which helped.
      - '"{task}" touches on {topic} more than I had expected.'
  replies:
    train: [I remember the last time we tried that., "Sounds promising, {name}.", It is a bigger subject than it looks.,
      I am curious to see how it turns out., "{who} knows that area well.", Notes first is the right way round.,
      "I like your way of going at it, {name}.", "Something like it came up at the {topic} day."]
    test: [A good one to get your teeth into., "Enjoy it, {name}.", I had the same impression.]
file_talk:
  subjects: ["{file}", "On the drive: {file}", Some reading]
  openings:
    train:
      - I have tidied the wording of {file}. The substance is the same.
      - "{file} has a contents page now, like my other files."
      - Thanks to {who} for the comments on {file}.
      - I reread {file} and it has aged better than I feared.
      - Mended {few} broken links in {file}.
    test:
      - "{file} is {few} paragraphs shorter than it was."
      - The diagrams in {file} are legible at last.
      - Of all my files, {file} gets the most visitors.
  replies:
    train: [I found it very clear., "Thanks, {name}. I use it often.", Much easier on the eye., I wish all our files were like it.]
    test: [A good read., "It shows, {name}.", I had it open only yesterday.]
meeting_held:
  subjects: ["After the {meeting}", "{meeting}", "Thanks for coming"]
  openings:
    train:
      - Thanks to those who came to the {meeting}. We got through the whole agenda.
      - The {meeting} was livelier than most meetings.
      - We spent most of the {meeting} on {topic}, and it was time well used.
      - I came out of the {meeting} with {few} pages of notes.
      - The {meeting} ended early, which I count as a success.
    test:
      - A good turnout at the {meeting}, and good questions.
      - Looking back on the {meeting}, the best part was the last ten minutes.
      - The {meeting} cleared up {few} misunderstandings.
  replies:
    train: [I heard that it went well., "Thanks for running it, {name}.", Good to hear., More meetings should be like that.]
    test: [Sounds productive., "Thanks for the summary, {name}.", Word had reached me.]
leave_ended:
  subjects: [Back again, Back at my desk, Thanks for covering]
  openings:
    train:
      - Back from leave today. Thanks to {cover}, who covered while I was away.
      - My leave is over, and {cover} has handed everything back in perfect order.
      - I had been off since {first} and am back now, with a great deal of mail to read.
    test:
      - Home again after my leave. {cover} kept things ticking over beautifully.
      - My time off, which began on {first}, has ended all too soon.
  replies:
    train: ["Welcome back, {name}.", You missed very little., Good to have you back.]
    test: ["Nice to see you again, {name}.", The place was quiet without you.]
customer_talk:
  subjects: ["Visit to {firm}", "{firm}", A customer story]
  openings:
    train:
      - "{firm} showed me how they use the product, and it is not how we imagined."
      - I had a friendly catch-up with {firm}, one of our accounts in the {region}.
      - "{firm} mentioned us in their annual report."
      - The {firm} offices have the best view of any customer's.
    test:
      - Lunch with {firm} was all about {topic}.
      - "{firm} has been in the trade press, for good reasons."
  replies: &of_firms
    train: [They are good people to work with., "Thanks for passing that on, {name}.", I did not know that., I would like to see that one day.]
    test: [Always a pleasure to hear of them., "Interesting, {name}.", They have come a long way.]
supplier_talk:
  subjects: ["{firm}", "About {firm}", Supplier news]
  openings:
    train:
      - "{firm} has a new layout for its bills, and it is easier to read."
      - I toured the {firm} depot in the {region}. Spotless.
      - The {firm} driver was kind enough to hold the lift for us with his arms full.
      - "{firm} scored well in our yearly look at suppliers."
    test:
      - The {firm} catalogue has doubled in thickness.
      - "{firm} now prints its bills on recycled paper."
  replies: *of_firms
newsletter:
  subjects: ["News from {firm}", "The {firm} bulletin", "This month at {firm}"]
  folders: [inbox, archive]
  openings:
    train:
      - "In this issue: {few} lessons from our year in {topic}, and a look behind the scenes at {firm}."
      - "{firm} has won a regional award for service, and we could not have done it without our partners."
      - Our team in the {region} planted two hundred trees this season.
      - From now on this bulletin comes in a larger type, as many readers asked.
      - The {firm} yearly report is out, with a special feature on {topic}.
    test:
      - "Inside: how {firm} thinks about {topic}, and our staff's favourite recipes."
      - "{firm} is twenty years old this month. Thank you for being part of the story."
      - Our {region} office has a new roof garden.
