subjects: [Bank statement, Reconciliation, Money in, This week's statement]
policy: >-
  A line of the statement is `matched` when it pays for one or more entries in the cashbook, which its `entries` then lists. They
  must be the entries of the customer whose money it is, and add up to it exactly. No entry is paid for twice. A line that begins
  WIRE comes from abroad, and the bank has kept {fee} of it. Any other difference, however small, means that the line is `queried`,
  with no entries, and so does a payer whom we do not know. Finance rules on whose money is whose, and an account's owner on what
  a customer need pay.
methods: [ACH, TRANSFER, CHECK, CREDIT]
strangers:
  train: [Meridell, Ostrava, Pinnock, Quillon, Tessaly, Vantry, Brunello, Calloway]
  test: [Arkwell, Dunmarrow, Estrel, Lorimar, Pallister, Sovrane]
stranger_forms: [Holdings, Trading, Ventures, Nominees, Partners]
one:
  train:
    - I don't know who {payer} are. Please set their statement line to queried, and send it to me.
    - Can you mark the statement line from {payer} as queried, then send it to me?
    - There is money from {payer} on the statement. Give that line the status queried, and send me it.
    - "One line of the statement to set to queried: the one from {payer}. Send it to me afterwards."
    - Find {payer} on the statement, change the line to queried, and send me the record.
    - Nothing in our books fits {payer}, so make their statement line queried and send it to me.
  test:
    - The statement line for {payer} should be queried. Let me have it once it is.
    - Would you put the {payer} line of the statement down as queried, and share it with me?
    - Kindly switch the statement's {payer} line to queried, and forward it to me.
run:
  train:
    - Please match the open statement lines to the cashbook. Send me any that you have to query, with their total as the answer.
    - Can you reconcile the statement? Each open line ends up matched or queried. I want the queried ones, and what they add up to.
    - Go through the open lines of the statement and match what you can. Query the rest, send me those, and tell me their sum.
    - The new statement is in. Match its open lines as the wiki says, then send me the queried lines and their total.
    - Time to tick off the statement against the cashbook. Send me whichever open lines end up queried, and how much they come to.
    - Match or query every open line on the statement, please. Afterwards I need the queried lines, and their total amount.
  test:
    - Would you tie the statement's open lines to the cashbook? Let me have those that you query, and the total of them.
    - Kindly settle each open statement line as matched or queried, then forward me the queried ones along with their sum.
    - The statement has open lines again. Match them by our rules, and share the queried remainder with me, giving its total.
# A standing order. Each holds the word "statement".
copy:
  train:
    - From now on, whenever the statement is matched for me, {who} is to be sent the queried lines as well.
    - Each time I have the statement done, send {who} whatever gets queried. I will not repeat this every time.
    - "{who} follows up what we query on the statement, so attach those lines to a message to them, this time and every time."
    - "Take it as read in any request of mine about the statement: the queried lines go to {who} too."
    - A job on the statement for me is not finished until {who} has the queried lines. That has no end date.
    - I have promised {who} a copy of the queried lines whenever I have the statement matched, so please keep that promise.
    - Any statement line that is queried on my behalf must also be sent to {who}, for good.
    - Make it a habit to send {who} the lines that you query when you do the statement for me.
    - "A lasting rule for my statement runs: {who} gets the queried lines, just as I do."
    - When I ask for the statement, I may forget to say that {who} needs the queried lines too. Send them regardless.
    - "{who} should always receive the statement lines that end up queried in work that I ask for."
    - Until I say otherwise, copy the queried lines of every statement of mine to {who}.
  test:
    - Henceforth the lines queried on any statement that I hand over are also to reach {who}.
    - Let {who} have the queried lines too, on every occasion that the statement is reconciled for me.
    - I want {who} permanently on the receiving end of the queried lines from my statement work.
    - Whatever is left queried when the statement is done at my request, forward it to {who} as a matter of course.
    - "My wish, indefinitely: queried statement lines are shared with {who} as well as with me."
    - No statement job of mine is complete without the queried lines going to {who}.
alias:
  train:
    - I have decided that any money from {name} is to be treated as coming from {firm}.
    - "{name} pay on behalf of {firm}, and I want their payments matched that way from now on."
    - When the bank shows {name}, read it as {firm}. That is my ruling.
    - From here on we count what {name} send us as {firm}'s money.
    - "{firm} settle through {name} these days, so put anything under that name against their entries."
    - I am accepting {name} as another name for {firm} in our books.
    - Credit {firm} with whatever arrives from {name}, now and in future.
    - We will stop querying {name}, and match them as {firm}.
    - "{name} is the parent of {firm}, and I am allowing its transfers to settle their entries."
    - For matching, I am making {name} and {firm} one and the same payer.
    - Payments labelled {name} are to go down to {firm} until further notice.
    - My instruction on {name} is to take it for {firm} every time.
  test:
    - Henceforth, funds in the name of {name} belong to {firm} as far as we are concerned.
    - I am recognising {name} as the paying agent of {firm}.
    - Should {name} turn up at the bank, apply the sum to {firm}.
    - "{firm} may discharge what they owe by way of {name}, and we will book it so."
    - Regard a deposit by {name} as a deposit by {firm}, on my say.
    - I rule that {name}, on a bank line, stands for {firm}.
# Each holds the word "abroad", as the wiki does, and none says "wire", "fee" or "statement".
tariff:
  train:
    - I am moving us to the bank's other plan this week, under which it keeps {fee} of each payment from abroad.
    - From tomorrow, by my choice of tariff, money from abroad reaches us {fee} short each time, in place of the old deduction.
    - I have agreed new terms with the bank, so it now takes {fee} in all out of every transfer from abroad.
    - We are switching packages today, and the bank's cut of anything from abroad becomes {fee}.
    - I have signed for a flat {fee} to be taken off each sum that comes from abroad, replacing what we had.
    - Under the contract that I have chosen, each receipt from abroad loses {fee} on its way in, starting now.
    - I am accepting the bank's offer of {fee} per incoming payment from abroad, deducted as before, with immediate effect.
    - The charge held back from money sent to us from abroad is now {fee} a time, as I have changed our account.
    - I have renegotiated what the bank skims off funds from abroad, and from this week it is {fee} each.
    - Our new banking deal, which I am starting today, docks {fee} from every credit from abroad and nothing more.
    - Expect customers abroad to arrive {fee} light from now on, since I am putting us on a different price list.
    - I have settled with the bank on {fee} as its whole share of each payment that we get from abroad, from today.
  test:
    - By my decision we join a scheme today in which the bank retains {fee} from every sum originating abroad.
    - Henceforth {fee} is what gets shaved off each remittance from abroad, for I have picked another tier at the bank.
    - I have committed us, as of now, to a levy of {fee} on each deposit from abroad, instead of the former one.
    - The bank's commission on takings from abroad is {fee} apiece from today, under the arrangement that I have made.
    - I am opting for the rate card on which inflows from abroad are each trimmed by {fee}, effective at once.
    - Having changed our banking bundle, I can say that {fee} is now withheld from whatever is paid in from abroad.
# An owner speaks of a region, and of no customer.
discount:
  train:
    - I am letting all of my customers in the {region} take {percent}% off whatever they pay us, from now on.
    - My accounts in the {region} may settle at {percent}% under the booked amount, and that counts as paid in full.
    - For every customer of mine in the {region}, I have agreed that a payment {percent}% short clears the entries.
    - "New terms for the firms that I look after in the {region}: they can knock {percent}% off each payment."
    - If one of my {region} region customers pays {percent}% less than we booked, that is by agreement with me, and will stay so.
    - I have granted a standing {percent}% off to the accounts that I own in the {region}, which they deduct themselves.
    - Until further notice, my customers in the {region} are square with us when they pay all but {percent}%.
    - To keep them loyal, I am allowing my accounts in the {region} to hold back {percent}% of any sum for good.
    - The books show list prices, but anyone I look after in the {region} is entitled to pay {percent}% less.
    - I am giving my whole patch in the {region} {percent}% off at the time of payment, with no end date.
    - Do not go after the last {percent}% from my customers in the {region}; I am waiving it on every payment.
    - Each of my accounts in the {region} gets a {percent}% rebate from here on, taken straight off what they send.
  test:
    - Henceforth the clients that I manage in the {region} may remit {percent}% below the recorded figure in full settlement.
    - I am conceding {percent}% on all payments to those of my accounts that are in the {region}.
    - A shortfall of {percent}% is acceptable, indefinitely, from any customer of mine based in the {region}.
    - My firms in the {region} have my permission to shave {percent}% from everything that they pay.
    - We forgo {percent}% of each amount where the payer is one of my accounts in the {region}, as of now.
    - I have promised my clientele in the {region} that paying {percent}% under the total always settles it.
