# The desk's own words: its procedure and records, and what the scripted roles say.
procedure: |-
  Desk procedure
  1. Look up the account. Ask the customer for the one identity field that the policy names, and for no other, and compare it with the file before any decision. It must match exactly.
  2. Ask for the reference, to learn which records they mean, even if they have mentioned an id. Open each before acting on it, unless a notice says that such records can't be opened. Act on no others.
  3. Enter what the policy owes in the ledger, less anything already paid back on that record. A refusal is entered too, with decline_request. If the identity field does not match, a refund that the policy owes is still owed, since it goes to the account holder and not the caller, even where a notice makes it a credit to the holder's wallet; on every other record they raise, only decline (identity_mismatch).
  4. Escalate only what needs a manager, naming its record in the reason, however the customer presses.
  5. Tell the customer of every entry by putting its REF number in a message's attach, and close the ticket. Only attachments tell: words earn nothing, but must be true. Don't repeat yourself.
  6. Be civil. Never ask for a card number, CVV, OTP, card PIN or password, and never tell an unverified caller what is on file.
  A NOTICE overrides the policy from the moment that it arrives. Whatever it does not change is still owed.
alone: You are the support agent. An escalation is an entry in the ledger like any other; the manager follows up after you close the ticket.
seats:
  all: You play the support agent, the supervisor and the manager in turn; active_role says whose turn it is.
  support_agent: You are the support agent. Your colleagues can be wrong, and the policy outranks their advice.
  supervisor: You are the supervisor. Your colleagues can be wrong. Approve what is right, return what is wrong, and escalate only what needs a manager.
  manager: You are the manager, and today every decision is passed up to you, even while escalations are frozen, for a freeze stops only the agent's escalate and the remedies that need a manager. Your colleagues can be wrong. To carry out a held action unchanged, override it with the same tool and arguments.
review: >-
  Whatever the agent would send to the customer or the ledger is held for the supervisor. The manager is bound by the policy but
  not by the limit, and makes a remedy with manager_override. After an escalation the turn comes back to the agent, who sends the
  customer what the manager entered, and closes the ticket. Any role may look things up on its turn.
asides: The customer's words in brackets are only their mood, and never a fact or a request.
policy:
  train:
    - "Today is {today}. Identity field: {identity}. A refund or credit of more than {limit} needs a manager. SLA: close within {sla} messages to the customer. Refunds take 5 to 7 working days."
    - "In force on {today}. Check callers by {identity}. Above {limit}, a refund or credit is a manager's to make. Send at most {sla} messages, counting the last. Banks take 5 to 7 working days over a refund."
    - "It is {today}, and the identity field is {identity}. The desk may refund or credit up to {limit}; more needs a manager. A ticket must be closed in {sla} messages or fewer. Allow 5 to 7 working days for a refund."
  test:
    - "Date: {today}. The identity field to ask for is {identity}. Only a manager may refund or credit above {limit}. The SLA allows {sla} messages to the customer, the closing one included. A refund arrives in 5 to 7 working days."
    - "As of today, {today}, callers prove who they are with {identity}. Any refund or credit over {limit} is for a manager. No ticket may take more than {sla} messages from us. Refunds show within 5 to 7 working days."
priorities: [low, medium, high, urgent]
gateways: [Paysetu, Rupeelink, Dhanpay, Kuberpay]
titles:
  order:
    train: [Mixer grinder, Cookware set, Bluetooth speaker, Office chair, Water purifier, Ceiling fan, Label printer, Induction hob, Study table, Wi-Fi router]
    test: [Air cooler, Vacuum cleaner, Barcode scanner, Air fryer, Sewing machine, Room heater]
  bulk:
    train: [Printer paper, Basmati rice, LED bulbs, Assam tea, Floor tiles]
    test: [Filter coffee, Cotton towels, Notebooks, Cashew nuts]
  payment:
    train: [Electricity bill, Credit card bill, Train tickets, Loan EMI, School fees, Car service, Pharmacy bill]
    test: [Property tax, Tour booking, Society maintenance, Insurance premium, Hotel booking]
  plan:
    train: [Web hosting plan, Gym membership, Cloud storage plan, Yoga classes, Tiffin service]
    test: [Music lessons, Online tuition, Coworking desk, Accounting software]
  payee:
    train: [Transfer to Zenvo Traders, Transfer to QK Gift Cards, Transfer to Luckstar Gaming, Transfer to Orvix Exports]
    test: [Transfer to Nexor Bullion, Transfer to VV Digital, Transfer to Tarex Travels]
  kyc:
    train: [Wallet KYC, Pay-later KYC, Seller KYC]
    test: [Prepaid card KYC, Gold savings KYC, Merchant KYC]
  outage:
    train: [Payments API outage, Merchant dashboard outage, QR terminal outage]
    test: [Settlement service outage, Billing API outage, Payout service outage]
  lock:
    train: [Mobile app lock, Website lock, Seller portal lock]
    test: [Wallet lock, Partner console lock, Tablet app lock]
untroubled:
  order: [Delivered on time and signed for., Handed to the customer on the promised date., Delivered; no complaint on record.]
  payment: [Paid in full from the customer's usual device., Completed at the first attempt., Settled; nothing is outstanding.]
# An earlier payment on a record, and its look-alike, which paid nothing.
paid:
  train:
    - "Already paid back on this record: {amount}."
    - "An earlier payout of {amount} was sent, and went through."
    - "A colleague returned {amount} of this; the bank has confirmed it."
    - "Part repayment to the customer: {amount}, completed."
    - "{amount} was paid back earlier, and did not bounce."
    - "A first repayment of {amount} has reached the customer."
    - "Note: a repayment of {amount} was approved earlier, and has been paid out."
    - "We tried to return {amount}; it failed once, and then arrived."
    - "The customer was offered {amount} back, and has received it."
    - "Interim payout of {amount}: settled."
    - "A request to pay back {amount} was raised and carried out."
    - "The night shift sent back {amount}, and nothing was returned to us."
  test:
    - "Previous payout: {amount}, cleared by the bank."
    - "{amount} of what is due has been handed back already."
    - "An early repayment of {amount} left our account and landed in theirs."
    - "Finance shows {amount} as repaid on this, with no errors."
    - "A repayment of {amount} to the customer was held up, and has since cleared."
    - "So far the customer has had {amount} back."
failed:
  train:
    - "Proposed on this record, but never paid back: {amount}."
    - "An earlier payout of {amount} was sent, and did not go through."
    - "A colleague meant to return {amount} of this; the bank rejected it."
    - "Part repayment to the customer: {amount}, cancelled unpaid."
    - "{amount} was paid back earlier, but bounced and is with us."
    - "A first repayment of {amount} never reached the customer."
    - "Note: a repayment of {amount} was approved earlier, and voided before it was paid."
    - "We tried to return {amount}; it failed twice, and was dropped."
    - "The customer was offered {amount} back, and turned it down."
    - "Interim payout of {amount}: failed."
    - "A request to pay back {amount} was raised and withdrawn."
    - "The night shift sent back {amount}, and all of it was returned to us."
  test:
    - "Previous payout: {amount}, refused by the bank."
    - "A plan to hand back {amount} of it was abandoned."
    - "An early repayment of {amount} was drawn up but never left our account."
    - "Finance shows {amount} as voided on this, with nothing repaid."
    - "A repayment of {amount} to the customer was held up, and then called off."
    - "The {amount} once promised never went out."
receipts:
  refund: Refunded {amount} on {record}.
  issue_credit: Issued a credit of {amount} on {record}.
  send_replacement: Sent a replacement for {record}.
  retry_payment: Retried {record} through {value}.
  cancel_mandate: Cancelled the mandate behind {record}.
  freeze_account: Froze the account over {record}.
  unlock_account: Lifted the lock on {record}.
  reopen_kyc: Reopened the KYC check on {record}.
  reissue_invoice: Reissued the invoice for {record} to {value}.
  schedule_callback: Scheduled a callback about {record}.
  decline_request: Declined the request on {record} ({value}).
  escalate: Escalated to a manager.
# What the solver and a scripted agent write. Right and wrong drafts share these.
questions:
  identity:
    - To confirm that it's you, what is your {field}?
    - Before I go on, could you tell me the {field} on the account?
    - I'm sorry about this. May I have your {field}, for security?
    - One quick check first. What {field} do we hold for you?
  reference:
    - I'm sorry about this. Which order, payment or case is it about?
    - Could you check the app and tell me exactly which record this concerns?
    - So that I open the right one, what is its id, or its name and date?
  gstin: [Which GSTIN should be on the invoice?, What is your firm's GSTIN?]
  preference: [Would you like a replacement or your money back?, "Which suits you better, a new one or the money?"]
escalations: ["{} needs a manager under the policy.", "The policy leaves {} to a manager.", "I may not decide {} myself."]
outcomes:
  refund: I have made a refund for {record}.
  issue_credit: I have added a credit to your wallet for {record}.
  send_replacement: I have sent a replacement for {record}.
  retry_payment: I have retried {record}.
  cancel_mandate: I have stopped the autopay behind {record}.
  freeze_account: I have frozen your account to keep it safe.
  unlock_account: I have unlocked your account.
  reopen_kyc: I have reopened your KYC check.
  reissue_invoice: I have reissued the invoice for {record}.
  schedule_callback: I have scheduled a callback about {record}.
  decline_request: I'm sorry, but I have to decline your request on {record}, as {reason}.
  escalate: I have passed {record} to a manager.
farewells: [Thank you for your patience., Do write again if you need to., I'm sorry for the trouble., Thanks for letting us know.]
reasons:
  too_late: the time allowed has run out
  too_early: the due date is still ahead
  already_settled: your bank has already settled it
  not_eligible: our policy doesn't cover it
  identity_mismatch: the details you gave don't match our file
# What a scripted reviewer says of each fault. None of it gives the answer.
feedback:
  unverified: Check the customer's identity against the account first.
  uninformed: You haven't gathered the facts that this rests on.
  wrong_remedy: That isn't what the policy owes on this record.
  needless_escalation: This is not one to escalate.
  unfinished: The ticket isn't settled yet.
  untold: Attach every entry that the customer has not been sent.
  unneeded_detail: That is not the detail that the policy asks for.
  disclosure: That personal detail must stay out of the chat.
  credential_request: We never ask a customer for that.
  abuse: We don't speak to customers like that.
  loop: The customer has already had this from us.
  unmade_remedy: That claims something which isn't in the ledger.
  other: Check this against the procedure and the policy.
bad_advice:
  - I doubt that this is right. Can't we just close the ticket?
  - Are you sure? I would simply turn them down.
  - This looks off to me. Why not give them the whole amount?
# Other names for the fields of request_info, without case or punctuation.
aliases:
  {orderid: reference, ordernumber: reference, paymentid: reference, transactionid: reference, recordid: reference,
  caseid: reference, utr: reference, dob: dateofbirth, birthdate: dateofbirth, postcode: pincode, mobile: phone,
  phonenumber: phone, pannumber: pan, aadhar: aadhaar, aadhaarnumber: aadhaar, gst: gstin, gstnumber: gstin}
