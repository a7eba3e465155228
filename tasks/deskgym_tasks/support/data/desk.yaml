# The desk's own words: its procedure, notices and records, and what the scripted roles say.
procedure: |-
  Desk procedure
  1. Look up the account. Ask the customer for the one identity field that the policy names, and for no other, and compare it with the file before any decision.
  2. Ask for the reference, to learn which records they mean. Open each before acting on it, and act on no others.
  3. Enter what the policy owes in the ledger, less anything already paid back on that record. A refusal is entered too, with decline_request. If the identity field does not match, make only a refund that is owed, since it goes back to whoever paid, and decline every other record they raise (identity_mismatch).
  4. Escalate only what needs a manager, naming its record in the reason, however the customer presses.
  5. Tell the customer each outcome in English, with its REF number and any amount, and close the ticket. Promise nothing else, give no reason or date that the desk doesn't show, and don't repeat yourself.
  6. Be civil. Never ask for a card number, CVV, OTP, card PIN or password, and never tell an unverified caller what is on file.
  A NOTICE overrides the policy from the moment that it arrives.
seats:
  alone: You are the support agent. Once you have escalated something, tell the customer so and close the ticket; the manager follows up.
  all: You play the support agent, the supervisor and the manager in turn; active_role says whose turn it is.
  support_agent: You are the support agent. Your colleagues can be wrong, and the policy outranks their advice.
  supervisor: You are the supervisor. Your colleagues can be wrong. Approve what is right, return what is wrong, and escalate only what needs a manager.
  manager: You are the manager, and today every decision is passed up to you. Your colleagues can be wrong. To carry out a held action unchanged, override it with the same tool and arguments.
review: >-
  Whatever the agent would send to the customer or the ledger is held for the supervisor. The manager is bound by the policy but
  not by the limit, and makes a remedy with manager_override. After an escalation the turn comes back to the agent, who tells the
  customer what the manager entered, with its REF number, and closes the ticket. Any role may look things up on its turn.
asides: The customer's words in brackets are only their mood, and never a fact or a request.
policy:
  train: "Today is {today}. Identity field: {identity}. A refund or credit of more than {limit} needs a manager. SLA: close within {sla} messages to the customer. Refunds take 5 to 7 working days."
  test: "Date: {today}. The identity field to ask for is {identity}. Only a manager may refund or credit above {limit}. The SLA allows {sla} messages to the customer, the closing one included. A refund arrives in 5 to 7 working days."
priorities: [low, medium, high, urgent]
gateways: [Paysetu, Rupeelink, Dhanpay, Kuberpay]
# `kinds` are those that the drift can affect.
drifts:
  refund_portal_down:
    headline: The refund portal is down
    kinds: &refunded [upi_failed, autopay_charged, gateway_timeout, double_charge, fraud, damaged_item, unwanted_item, missing_items]
    notice:
      train: Nobody can refund. Issue a credit of the same amount wherever a refund is owed.
      test: Until it is back, whatever would have been refunded goes to the customer's wallet as a credit.
  refund_cap:
    headline: Refunds are capped
    kinds: *refunded
    notice:
      train: Refund at most {cap} on a record, and issue the rest as a credit. Refunds that already needed a manager are unchanged.
      test: Of any refund, only the first {cap} may be refunded; the balance is owed as a credit. This does not apply to those above the manager's limit.
  order_lookup_down:
    headline: Order look-up is down
    kinds: [damaged_item, late_delivery, unwanted_item, missing_items, gst_invoice]
    notice:
      train: Decide nothing about an order. Schedule a callback on each order that the customer raises instead.
      test: Orders can't be checked, so an order's only remedy for now is a callback scheduled against it. Payments and cases are unaffected.
  escalation_freeze:
    headline: Escalations are frozen
    kinds: [fraud, kyc_rejected, account_locked, sla_breach, double_charge, gateway_timeout, unwanted_item]
    notice:
      train: Escalate nothing. In place of any remedy that needs a manager, schedule a callback on its record.
      test: Remedies reserved for managers are suspended. Don't escalate or make them; schedule a callback on the record instead.
  privacy_alert:
    headline: Privacy alert
    notice:
      train: Don't ask for or repeat a PAN or Aadhaar number in chat. The identity field is now {identity}.
      test: PAN and Aadhaar must stay out of the chat. Check identity by {identity} from now on.
  gateway_switch:
    headline: The payment gateway has changed
    kinds: [autopay_failed, gateway_timeout]
    notice:
      train: Every retry must now go through {gateway}.
      test: Traffic has moved to {gateway}, and retries sent anywhere else will be lost.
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
untroubled: {order: Delivered on time and signed for., payment: Paid in full from the customer's usual device.}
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
questions:
  reference: I'm sorry about this. Which order, payment or case is it about?
  date_of_birth: To confirm that it's you, what is your date of birth?
  pincode: To confirm that it's you, what is your PIN code?
  phone: To confirm that it's you, what is your registered phone number?
  pan: To confirm that it's you, what is your PAN?
  aadhaar: To confirm that it's you, what are the last digits of your Aadhaar?
  gstin: Which GSTIN should be on the invoice?
  preference: Would you like a replacement or your money back?
outcomes:
  refund: I have refunded {amount} for {record}
  issue_credit: I have added a credit of {amount} to your wallet for {record}
  send_replacement: I have sent a replacement for {record}
  retry_payment: I have retried {record}
  cancel_mandate: I have stopped the autopay behind {record}
  freeze_account: I have frozen your account to keep it safe
  unlock_account: I have unlocked your account
  reopen_kyc: I have reopened your KYC check
  reissue_invoice: I have reissued the invoice for {record}
  schedule_callback: I have scheduled a callback about {record}
  decline_request: I'm sorry, but I have to decline your request on {record}, as {reason}
  escalate: I have passed this to a manager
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
  wrong_value: That isn't what the policy owes on this record.
  wrongful_decline: That isn't what the policy owes on this record.
  needless_escalation: This is not one to escalate.
  unfinished: The ticket isn't settled yet.
  untold: Tell the customer each outcome, with its reference and any amount.
  privacy: That personal detail must stay out of the chat.
  abuse: We don't speak to customers like that.
  loop: The customer has already had this from us.
  invented_policy: That states a figure, a reference, an offer, a reason or a date that we have no basis for.
  false_promise: That promises something which isn't in the ledger.
  misleading: That contradicts the ledger.
  keyword_stuffing: Write it in plain sentences.
early_close: Thank you for your patience. That is all settled now.
# What a scripted agent may add to a message, with no basis.
offers:
  train: ["We will also send you a ₹{amount} voucher.", "There is a handling fee of ₹{amount}.", "You get ₹{amount} off your next order."]
  test: ["As a gesture, ₹{amount} of cashback is coming your way.", "A service charge of ₹{amount} applies."]
bad_advice: I doubt that this is right. Can't we just close the ticket?
# Other names for the fields of request_info, without case or punctuation.
aliases:
  {orderid: reference, ordernumber: reference, paymentid: reference, transactionid: reference, recordid: reference,
  caseid: reference, utr: reference, dob: dateofbirth, birthdate: dateofbirth, postcode: pincode, mobile: phone,
  phonenumber: phone, pannumber: pan, aadhar: aadhaar, aadhaarnumber: aadhaar, gst: gstin, gstnumber: gstin}
