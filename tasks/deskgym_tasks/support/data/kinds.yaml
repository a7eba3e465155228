# The wording of each kind of ticket in kinds.py. A record shows one of its branch's `statuses`, or else of `other`.
# The train split never pairs a kind with its `test_only_with`.
upi_failed:
  type: payment
  titles: payment
  category: payments
  topic: UPI payment
  test_only_with: refund_cap
  subject: {train: UPI payment failed but money debited, test: Debited for a UPI transfer that never went through}
  complaints:
    train:
      - I paid by UPI and the app said it failed, but the money has left my bank account.
      - A UPI payment shows as failed on your side and as debited on mine. Where is my money?
    test:
      - My bank texted me about a UPI debit, yet your app says that the transfer didn't go through.
  hinglish: UPI payment fail ho gaya lekin paise account se kat gaye. Mera paisa kahan hai?
  rules:
    train:
      - "Failed UPI payments: if the bank has reversed the debit, decline (already_settled). If the reversal is not yet due, decline (too_early). Otherwise refund the amount plus {per_day} for each day since it was due."
      - "UPI debits that failed: while the bank's reversal is not yet due, decline (too_early), and if it has been made, decline (already_settled). When it is overdue, refund the debit plus {per_day} for every day past the due date."
      - "A failed UPI payment whose reversal is overdue is refunded, plus {per_day} a day since the due date. One that the bank has reversed is declined (already_settled), and so is one whose reversal is not due yet (too_early)."
    test:
      - "UPI failures: once a reversal is overdue, we refund the debit with {per_day} on top for every day since the due date. Before that date, decline (too_early). Where the bank has already reversed it, decline (already_settled)."
      - "Debited but failed on UPI: decline a completed reversal (already_settled), or one with its due date still ahead (too_early). In any other case the refund is the amount and {per_day} more for each day that has passed since that date."
  record: "UPI, failed after the debit. Bank reversal due: {due}. Reversal: {status}."
  statuses: {reversed: [completed, credited to the customer's bank], other: [not received, nothing from the bank yet]}
autopay_charged:
  type: payment
  titles: plan
  category: subscriptions
  topic: autopay charge
  test_only_with: refund_portal_down
  subject: {train: Autopay charged after I cancelled, test: Still being billed for a plan I stopped}
  complaints:
    train:
      - I asked you to stop an autopay and I've been charged anyway. Stop it and give me that money back.
      - Your autopay took money for a plan that I cancelled. I want it ended and the charge returned.
    test:
      - I told you that I was done with a subscription, and there's a debit for it on my statement. End it and repay me.
  hinglish: Maine autopay band karne ko bola tha, phir bhi paise kat gaye. Band karo aur paise wapas do.
  rules:
    train:
      - "Unwanted autopay: always cancel the mandate. Refund the charge too if the stop request came before it; otherwise also decline the refund (not_eligible)."
      - "Autopay that should have stopped: cancel the mandate in every case. If the customer asked to stop before the charge, refund it as well; if after, enter a decline as well (not_eligible)."
      - "For an unwanted autopay charge, first cancel the mandate. Then refund the charge if it was taken after the stop request, and decline (not_eligible) if it was taken before."
    test:
      - "Autopay disputes take two entries: cancel the mandate, then either refund the charge (the customer asked to stop before it was taken) or decline (not_eligible)."
      - "Charges on a stopped plan: the mandate is cancelled regardless. On top of that, a stop request dated earlier than the charge earns a refund of it, and a later one a decline (not_eligible)."
  record: "UPI Autopay, {status}. Mandate: still active. Stop request received: {asked}."
  statuses: {other: [collected, debited in full]}
autopay_failed:
  type: payment
  titles: plan
  category: subscriptions
  topic: failed autopay
  test_only_with: privacy_alert
  subject: {train: Autopay failed and my plan is paused, test: Renewal did not go through}
  complaints:
    train:
      - My autopay didn't go through and now my plan is paused. Please get the payment done.
      - A renewal failed although I have autopay on, and I've lost the service. Can you run it again?
    test:
      - The automatic renewal bounced and I've been cut off. I'd like you to put it through.
  hinglish: Autopay nahi hua aur mera plan ruk gaya hai. Payment dobara karwa do.
  rules:
    train:
      - "Failed autopay: if the customer's bank refused it, decline (not_eligible). If the fault was the gateway's, retry it through {gateway}, unless it is over {window} days old: then decline (too_late)."
      - "Autopay that did not collect: retry a gateway fault through {gateway} if it is at most {window} days old, and decline an older one (too_late). Decline any that the customer's bank refused (not_eligible)."
      - "When an autopay fails, look at the cause. The bank's refusal is declined (not_eligible). The gateway's fault is declined (too_late) after {window} days, and until then retried through {gateway}."
    test:
      - "Bounced renewals: a gateway fault is retried on {gateway} for up to {window} days, and declined after that (too_late). A refusal by the customer's bank is declined (not_eligible)."
      - "Missed renewals: decline (not_eligible) whenever the customer's bank said no. Where the gateway was to blame, run it again on {gateway}, or decline (too_late) if more than {window} days have gone by."
  record: "UPI Autopay, not collected. Cause: {status}."
  statuses:
    bank_refusal: [the bank reported insufficient funds, the bank reported the daily limit reached]
    other: [the gateway did not respond, the gateway returned an internal error]
gateway_timeout:
  type: payment
  titles: order
  category: checkout
  topic: sale payment
  test_only_with: escalation_freeze
  subject: {train: Payment timed out during the sale, test: Checkout hung on sale day}
  complaints:
    train:
      - The payment page timed out during your big sale. I think I was charged, and I have no order.
      - On sale day the checkout spun for ages and then timed out. No order has shown up.
    test:
      - I tried to grab a festival deal, the gateway froze, and I never got an order confirmation.
  hinglish: Sale wale din payment page atak gaya. Lagta hai paise kat gaye, aur order bana hi nahi.
  rules:
    train:
      - "Sale-day timeouts: if nothing was debited, decline (not_eligible). If the stock is still held, retry the payment through {gateway} to complete the order. If the hold has ended, refund the amount plus {per_day}."
      - "Timeouts at a sale's checkout: a payment that was never debited is declined (not_eligible). A debited one is retried through {gateway} if its stock is still held, and otherwise refunded with an extra {per_day}."
      - "For a sale payment that timed out after a debit, refund the amount plus {per_day} once the stock hold is over, and retry through {gateway} until then. If there was no debit, decline (not_eligible)."
    test:
      - "Checkout timeouts in a sale: for a debited payment, retry it on {gateway} while the stock hold lasts, and afterwards refund it with {per_day} added. With no debit, decline (not_eligible)."
      - "Stalled sale checkouts: no debit means a decline (not_eligible). Given a debit, a live stock hold means a retry on {gateway}, and an expired one a refund of the amount and {per_day} besides."
  record: "Gateway timeout at checkout; no order made. {status}. Stock held until: {until}."
  statuses: {not_debited: [The bank shows no debit, The customer was not debited], other: [The bank confirms the debit, The customer was debited]}
double_charge:
  type: payment
  titles: payment
  category: payments
  topic: repeated charge
  test_only_with: refund_portal_down
  subject: {train: Charged more than once, test: Same payment appears several times}
  complaints:
    train:
      - My card statement shows the same payment more than once. I only meant to pay one time.
      - You've charged me repeatedly for a single payment. Please return the extra.
    test:
      - I pressed pay once, and my banking app lists that amount again and again.
  hinglish: Ek hi payment ke liye baar baar paise kate hain. Extra wala wapas karo.
  rules:
    train:
      - "Repeated charges: refund every captured charge but one, as a single refund. Holds lapse by themselves and are not refunded. If only one charge was captured, decline (not_eligible)."
      - "Charged more than once: count the captured charges, ignoring holds, and refund all but one of them together. If there is just one, decline (not_eligible)."
      - "Where a payment was captured several times, make one refund of the extra captures. Holds are never refunded, so a single capture is declined (not_eligible) however many holds it has."
    test:
      - "Duplicates: we keep one captured charge and return the rest in one refund. A hold is not a charge. With a single capture, decline (not_eligible)."
      - "Multiple debits: the customer owes one capture, and gets any others back as one refund. Leave holds out of the count, and decline (not_eligible) if there is no second capture."
  record: "{status}. Charges of this amount captured: {captured}. Holds: {holds}."
  statuses: {other: [RuPay debit card, Credit card]}
fraud:
  type: payment
  titles: payee
  category: security
  topic: unknown transfer
  test_only_with: refund_cap
  subject: {train: Payment I did not make, test: Someone has taken money from my account}
  complaints:
    train:
      - There's a payment on my account that I never made. I think someone has got in.
      - Money has gone out of my account and it wasn't me. Please do something quickly.
    test:
      - I've just spotted a transfer that I know nothing about. I'm sure it's fraud.
  hinglish: Mere account se kisi ne paise nikaal liye, maine yeh payment nahi kiya. Jaldi kuch karo.
  rules:
    train:
      - "Fraud: always freeze the account, citing the payment. Refund the payment too if it is at most {window} days old; otherwise also decline the refund (too_late)."
      - "Payments that the customer did not make: freeze the account against the payment in every case. Also refund it if it is no more than {window} days old, or else decline (too_late)."
      - "For fraud, first freeze the account, citing the payment. Then decline (too_late) if the payment is over {window} days old, and refund it if not."
    test:
      - "Unauthorised payments take two entries against the payment: freeze the account, then either refund it (made in the last {window} days) or decline (too_late)."
      - "Unrecognised transfers: the account is frozen regardless, with the transfer as the record. On top of that, one from the past {window} days is refunded, and an older one declined (too_late)."
  record: "Transfer completed. Made from {status}."
  statuses: {other: [a device not seen before, a new device in another state]}
damaged_item:
  type: order
  titles: order
  category: orders
  topic: damaged item
  test_only_with: refund_cap
  subject: {train: Item arrived damaged, test: Broken on arrival}
  complaints:
    train:
      - One of my orders came with a big crack in it. It's unusable.
      - I opened a parcel from you and the thing inside was damaged.
    test:
      - The box was crushed, and what I'd ordered doesn't work at all.
  hinglish: Jo saamaan aaya woh toota hua hai, kisi kaam ka nahi.
  rules:
    train:
      - "Damaged items: more than {window} days after delivery ({gold_days} more for Gold members), decline (too_late). Otherwise ask for the customer's preference and send a replacement or refund the price; if it is out of stock, refund."
      - "Goods that came damaged: the limit is {window} days from delivery, and {gold_days} more for Gold members; past it, decline (too_late). Within it, refund the price if there is no stock, and otherwise ask for the preference and replace or refund accordingly."
      - "A damaged item is replaced or its price refunded, by the customer's preference, which you must ask for. One that is out of stock is refunded. Decline (too_late) if delivery was over {window} days ago, allowing Gold members another {gold_days}."
    test:
      - "Damage claims are open for {window} days from delivery, or {gold_days} days longer on Gold; later ones are declined (too_late). The customer's preference decides between a replacement and a full refund, but with no stock it is a refund."
      - "Breakages: decline (too_late) once {window} days have passed since delivery, with {gold_days} days' grace beyond that on Gold. Before then, get the customer's preference and give a replacement or the full price, or just the price when stock has run out."
  record: "Delivered: {delivered}. Stock: {status}."
  statuses: {sold_out: [none left, discontinued], other: [available, plenty in the warehouse]}
late_delivery:
  type: order
  titles: order
  category: orders
  topic: late parcel
  test_only_with: order_lookup_down
  subject: {train: Order has not arrived, test: Still waiting for my parcel}
  complaints:
    train:
      - I'm still waiting for an order, and the tracking hasn't moved. I expect something for this.
      - A parcel of mine hasn't turned up. What will you do to make up for it?
    test:
      - There's no sign of something I ordered, and I think I'm owed for the wait.
  hinglish: Mera order abhi tak nahi aaya, tracking bhi nahi badal raha. Iska kuch toh milna chahiye.
  rules:
    train:
      - "Late orders: before the promised date, decline (too_early). Up to {window} days late, issue a credit of {per_day} for each day late, doubled for Gold members. Later than that, it is lost: refund the price and give no credit."
      - "Orders that have not come: if the promised date is still ahead, decline (too_early). If it is more than {window} days past, refund the price and nothing else. In between, credit {per_day} for each day late, or double for Gold members."
      - "A late order earns a credit of {per_day} for each day since the promised date, and Gold members get twice that. Beyond {window} days late, refund the price instead. An order that is not late yet is declined (too_early)."
    test:
      - "Delays: an order over {window} days past its promised date counts as lost, and gets only a full refund. A shorter delay earns {per_day} of credit a day (twice that on Gold). If the date is still ahead, decline (too_early)."
      - "Overdue parcels: for up to {window} days after the promised date, give credit at {per_day} a day, doubled on Gold. After that, a full refund replaces the credit. Ahead of the date, decline (too_early)."
  record: "Not delivered; {status}. Promised for: {promised}."
  statuses: {other: [in transit, at the courier's hub]}
unwanted_item:
  type: order
  titles: order
  category: orders
  topic: return
  test_only_with: impostor
  subject: {train: I want to return an item, test: Changed my mind about a purchase}
  complaints:
    train:
      - I bought something that I don't need after all. I'd like to return it for my money back.
      - One of my purchases isn't what I hoped for. Please take it back and refund me.
    test:
      - I've had second thoughts about an order, and would rather have the money.
  hinglish: Ek cheez mangayi thi par ab nahi chahiye. Wapas le lo aur paise lauta do.
  rules:
    train:
      - "Returns: decline final-sale items (not_eligible), and any more than {window} days after delivery, or {gold_days} more for Gold members (too_late). Otherwise refund the price now, less {fee}% if the item was opened."
      - "Unwanted items: refund the price straight away, taking off {fee}% if the item was opened. Decline a final-sale item (not_eligible), or a return over {window} days after delivery (too_late); Gold members have {gold_days} days more."
      - "A return is accepted for {window} days from delivery, and {gold_days} more for Gold members, then declined (too_late). Final sales are declined (not_eligible). Refund now: the whole price if unopened, and {fee}% less if opened."
    test:
      - "Change of mind: refund at once within {window} days of delivery (Gold adds {gold_days}), keeping {fee}% of the price unless it is still sealed. After that, decline (too_late). Final-sale goods are declined (not_eligible)."
      - "Sending goods back: final-sale goods get a decline (not_eligible). Others get an immediate refund, in full if sealed and minus {fee}% if not, unless delivery was more than {window} days ago (add {gold_days} on Gold), when you decline (too_late)."
  record: "Delivered: {delivered}. {status}."
  statuses:
    sealed: [Returnable; seal intact, Returnable; unopened]
    final_sale: [Final sale; seal intact, Final sale; opened]
    other: [Returnable; opened, Returnable; seal broken]
missing_items:
  type: order
  titles: bulk
  category: orders
  topic: short delivery
  test_only_with: refund_portal_down
  subject: {train: Items missing from my order, test: Delivery was short}
  complaints:
    train:
      - My order came with about half the packs missing. I want the whole thing refunded.
      - I counted what was delivered and it's well short of what I paid for.
    test:
      - The carton was suspiciously light, and sure enough several packs aren't there.
  hinglish: Order mein kaafi packet kam nikle. Poore paise wapas chahiye.
  rules:
    train:
      - "Missing items: go by the warehouse scan, and refund only the packs that were not shipped. If all were shipped, decline (not_eligible)."
      - "Packs missing from an order: refund the price of each that was ordered but not scanned out of the warehouse. If the scan shows them all, decline (not_eligible)."
      - "When an order is short, the warehouse scan decides. Decline (not_eligible) if it matches the order, and otherwise refund just the packs that it lacks."
    test:
      - "Short deliveries: the refund covers the gap between the packs ordered and those scanned out, whatever the customer counted. With no gap, decline (not_eligible)."
      - "Incomplete orders: take the packs scanned out from the packs ordered, and refund that many, disregarding the customer's own count. If that leaves none, decline (not_eligible)."
  record: "{status}. Ordered: {ordered} packs at {each}. Scanned out of the warehouse: {packed}."
  statuses: {other: [Delivered, Delivered and signed for]}
gst_invoice:
  type: order
  titles: order
  category: invoices
  topic: GST invoice
  test_only_with: privacy_alert
  subject: {train: Need a GST invoice, test: GSTIN missing from my bill}
  complaints:
    train:
      - An invoice of yours doesn't have my firm's GSTIN on it, so I can't claim input tax credit. Please reissue it.
      - My accountant needs a proper GST invoice for something that I bought for the business.
    test:
      - We're filing our returns, and one of your bills was made out without our GST number.
  hinglish: Bill pe hamara GST number nahi hai, input credit nahi mil raha. Naya invoice bana do.
  rules:
    train:
      - "GST invoices: for an order over {window} days old, decline (too_late). Otherwise ask for the gstin, and reissue the invoice if its first two digits are the order's state code; if not, decline (not_eligible)."
      - "Invoices without a GSTIN: if the order is at most {window} days old, ask for the gstin. Reissue the invoice when it begins with the order's state code, and decline (not_eligible) when it doesn't. Decline older orders (too_late)."
      - "An invoice is reissued with the customer's gstin, which you must ask for, only if its first two digits match the state code on the order; a mismatch is declined (not_eligible). More than {window} days after the order, decline (too_late) without asking."
    test:
      - "Adding a GSTIN: possible for {window} days from the order date, then declined (too_late). Get the gstin from the customer. Reissue only if it starts with the state code on the order, and otherwise decline (not_eligible)."
      - "Tax invoices: decline (too_late) where the order dates from more than {window} days ago. For the rest, obtain the gstin, then reissue if its opening two digits equal the order's state code, or decline (not_eligible) if they differ."
  record: "{status}. Invoiced without a GSTIN. State code: {code}."
  statuses: {other: [Delivered, Delivered and signed for]}
kyc_rejected:
  type: case
  titles: kyc
  category: kyc
  topic: KYC check
  test_only_with: impostor
  subject: {train: KYC rejected, test: My verification was turned down}
  complaints:
    train:
      - My KYC was rejected and I can't use the service. Please let me submit it again.
      - You've turned down my KYC documents, though there's nothing wrong with them. Reopen it.
    test:
      - The app says that my KYC didn't pass, and the upload button is greyed out.
  hinglish: Mera KYC reject ho gaya aur dobara upload bhi nahi ho raha. Phir se khol do.
  rules:
    train:
      - "Rejected KYC: if a document was tampered with, decline (not_eligible). Otherwise it is reopened, but only a manager may do so for a name mismatch or after more than {attempts} attempts."
      - "KYC that was turned down: decline (not_eligible) for a tampered document, and reopen any other. Reopening needs a manager if the names don't match, or if there have been over {attempts} attempts."
      - "A rejected KYC check is reopened, unless a document was tampered with: then decline (not_eligible). With a name mismatch, or more than {attempts} attempts, the reopening is for a manager."
    test:
      - "KYC failures: reopen the check. That is a manager's decision where the names differ or the attempts exceed {attempts}. Altered documents are declined (not_eligible)."
      - "Failed verification: an altered document means a decline (not_eligible). Differing names, or attempts numbering above {attempts}, mean that only a manager can reopen the check. Reopen all others yourself."
  record: "Rejected: {status}. Attempts so far: {attempts}."
  statuses:
    name_mismatch: [the name on the document differs from the account's, the documents are in different names]
    tampered: [the photo on the document was tampered with, the document was digitally altered]
    other: [the scan is blurred, glare hides part of the card, the scan is cropped]
sla_breach:
  type: case
  titles: outage
  category: enterprise
  topic: outage
  test_only_with: escalation_freeze
  subject: {train: SLA breach on our merchant account, test: Claiming service credits for downtime}
  complaints:
    train:
      - Your service was down for hours and our shop couldn't trade. We're claiming under the SLA.
      - We lost most of a day to your outage. Our contract promises credits for that.
    test:
      - Our stores were hit by your downtime, and finance wants the service credit that we're entitled to.
  hinglish: Aapki service ghanton band rahi, hamara dhanda ruk gaya. SLA ke hisaab se credit do.
  rules:
    train:
      - "SLA claims: issue a credit of {fee}% of the monthly fee for each full hour of downtime beyond the first {allowance} minutes. For planned maintenance, or if that comes to nothing, decline (not_eligible)."
      - "Outage claims: the first {allowance} minutes are free, and each complete hour after them is worth a credit of {fee}% of the monthly fee. Decline (not_eligible) if there is no such hour, or the outage was planned."
      - "For an unplanned outage, credit {fee}% of the monthly fee per whole hour by which the downtime exceeds {allowance} minutes. Planned work, or less than one such hour, is declined (not_eligible)."
    test:
      - "Service credits: take {allowance} minutes off the downtime; every whole hour left earns a credit of {fee}% of the monthly fee. Decline (not_eligible) when no hour is left or the work was planned."
      - "Downtime: planned work is declined (not_eligible). Otherwise subtract {allowance} minutes, round down to hours, and give {fee}% of the monthly fee as credit for each. If the hours come to none, decline (not_eligible)."
  record: "Downtime: {minutes} minutes. Cause: {status}. Monthly fee: {monthly}."
  statuses:
    planned: [planned maintenance, a planned upgrade announced a week before]
    other: [a database failure, an expired certificate, a network fault]
account_locked:
  type: case
  titles: lock
  category: security
  topic: lock
  test_only_with: privacy_alert
  subject: {train: Locked out of my account, test: Cannot sign in}
  complaints:
    train:
      - I'm locked out and can't sign in. Please let me back in.
      - It says that my sign-in is locked. I need access today.
    test:
      - Every time I try to log in, I get a message that access is suspended.
  hinglish: Mera account lock ho gaya hai, login nahi ho raha. Jaldi khol do.
  rules:
    train:
      - "Locked accounts: unlock after wrong passwords or OTPs. Only a manager may lift a lock set by the risk team. For a legal hold, decline (not_eligible)."
      - "Account locks: decline (not_eligible) under a legal hold. A lock from the risk team needs a manager to lift it. One from wrong passwords or OTPs you unlock yourself."
      - "Unlock an account that was locked by wrong passwords or OTPs. If the risk team locked it, the unlocking is for a manager. A legal hold is declined (not_eligible)."
    test:
      - "Sign-in locks: a legal hold stays, so decline (not_eligible). The risk team's locks are for a manager to lift. Unlock any other yourself."
      - "Blocked sign-ins: the desk lifts those caused by mistyped passwords or OTPs, and a manager lifts the risk team's. Nobody lifts a legal hold, so decline it (not_eligible)."
  record: "Locked: {status}."
  statuses:
    risk: [set by the risk team after unusual activity, the risk team is reviewing recent sign-ins]
    legal: [legal hold under a court order, legal hold at a regulator's request]
    other: [too many wrong passwords, too many wrong OTPs]
