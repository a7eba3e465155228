subjects: [Money back, This week's cancellations, Customers who have cancelled, What we owe]
notice_subjects: [A change of plan, Our purchase, From our last meeting, Sorry to say]
page: >-
  A customer who cancels gets one refund, of exactly what their own agreement and its amendments give, and none if they were
  out of time. A cancellation counts from the day on which the customer first wrote to say so, however late it was logged.
  A reversed refund was never paid. An account's owner may give up our fee, and we keep their word.
fields: Its fields are account, cancellation and amount.
one:
  train:
    - "{firm} have a cancellation. Add a refund of what their agreement gives, and send it to me."
    - Please create the refund that {firm} are owed for their cancellation under their agreement, and send it to me.
    - Can you add a refund for the {firm} cancellation, as their agreement says, and send it to me?
    - Work out from the agreement what {firm} get for their cancellation, add the refund, and send me that.
    - The cancellation by {firm} needs a refund. Add one by their agreement, then send it to me.
    - Look up the {firm} cancellation and agreement, add the refund that is due, and send it to me.
  test:
    - Would you enter the refund to which their agreement entitles {firm} for their cancellation, and let me have it?
    - Kindly raise a refund on the {firm} cancellation, in line with their agreement, and forward it to me.
    - "{firm} await a refund for their cancellation. Record what the agreement allows, and share it with me."
batch:
  train:
    - Please deal with the cancellations logged since {day}. Issue the refunds that are owed and send me those, along with any cancellation that gets nothing.
    - Can you refund whatever is due on the cancellations logged from {day} on? Send me the refunds, and each cancellation that you have to refuse.
    - We have logged some cancellations since {day}. Work out the refunds and issue them. I'd like to be sent those, and any cancellations that do not qualify.
    - For each cancellation logged on or after {day}, issue what we owe. Send me the refunds, or the cancellation itself where we owe nothing.
    - Time to settle the cancellations logged since {day}. Send me the refunds that you issue and the cancellations that you turn down.
    - Go through the cancellations logged from {day} onwards and issue the right refunds. Report back with them, and with any refused cancellation, attached.
  test:
    - Would you see to the cancellations logged {day} or later? Let me have the refunds that you grant, plus whichever cancellations merit none.
    - The cancellations logged since {day} await a decision. Put through the refunds that are payable and forward me them, together with any cancellation that is denied.
    - Kindly process every cancellation logged as of {day} or after, sharing with me the resulting refunds and the cancellations that you reject.
contacts:
  train:
    - Mail each refund to our contact at that customer too.
    - Each customer's contact should be sent their own refund.
    - Our contact at each firm that gets a refund needs it by mail.
    - Also send every refund to the contact for its account.
    - Let the customers have their refunds, by mail to our contact at each.
    - Make sure that each refund reaches our contact at the customer.
  test:
    - Whoever we deal with at each customer ought to receive their refund as well.
    - Forward each refund to our contact at the firm concerned, besides.
    - Notify the account's contact of every refund, with the record attached.
plain_terms:
  - A cancelled purchase is refunded at {share}% of its price.
  - We refund {share}% of the price of anything cancelled.
terms:
  train:
    - A purchase cancelled within {days} calendar days is refunded at {share}% of its price, from which a fee of {fee} is then taken. Refunds under this agreement never add up to more than {cap}, and one that would is cut to fit.
    - The customer has {days} calendar days from buying to cancel. We then take {share}% of the price, subtract our fee of {fee}, and refund the rest, as far as a lifetime total of {cap} in refunds allows.
    - Cancel within {days} calendar days of purchase and get back {share}% of the price. A {fee} fee comes off that sum. Over the life of the account we pay refunds up to {cap} in all, in part if need be.
    - For notice given no more than {days} calendar days after a purchase, the refund is {share}% of the price, and then less a fee of {fee}. It is reduced so far as needed to keep all refunds ever made within {cap}.
  test:
    - Should the client withdraw inside {days} calendar days of purchase, {share}% of the price is repayable, and a fee of {fee} is deducted from the result. Repayments are trimmed so that their all-time total does not exceed {cap}.
    - The cooling-off period is {days} calendar days from purchase. Within it we return {share}% of the price, withholding from that a {fee} fee, up to whatever remains of an overall allowance of {cap} for the account's refunds.
amended_agreement:
  train:
    - For purchases made on or after {day}, the share refunded is {share}%. All else stands.
    - From {day}, new purchases carry a refund of {share}% in place of the agreed share.
    - The refundable share becomes {share}% for whatever is bought from {day} onwards.
    - Anything bought before {day} keeps its terms. After that, read {share}% as the share.
    - Both sides agree on {share}% as the share returned on purchases dated {day} or later.
    - The percentage in the terms of sale is replaced by {share}%, for purchases from {day}.
    - Purchases from {day} on are refunded at {share}%, with the same fee, period and cap.
    - This changes only the share, to {share}%, and only for what is bought on or after {day}.
    - Where the purchase date is {day} or after, {share}% of the price is the starting point for a refund.
    - With effect for purchases made from {day}, we give back {share}% and not the earlier share.
    - The customer's share on cancelling is {share}% if they bought on {day} or since.
    - A share of {share}% applies to each purchase that is not older than {day}.
  test:
    - In respect of acquisitions dated {day} or thereafter, the proportion repayable is {share}%.
    - The parties substitute {share}% for the stated proportion, as regards purchases commencing {day}.
    - Goods acquired no earlier than {day} attract repayment at {share}%, other clauses being unaltered.
    - It is hereby varied that {share}% is returnable on any purchase from {day} forward.
    - Save for purchases preceding {day}, the returnable portion is henceforth {share}%.
    - Starting with purchases of {day}, the portion of the price given back stands at {share}%.
# By an account's owner. Each holds "fee", by which it is searched for, and names no customer.
waived_fee:
  train:
    - From now on none of the customers whose accounts I own pays our fee when they back out of a purchase.
    - I have told all my accounts that we will not keep a fee out of any money that we give back.
    - As a goodwill gesture, I am dropping the fee for backing out for every customer of mine, with no end date.
    - Whatever their terms say, the accounts that I own get their money back without a fee from today.
    - My customers have my word that no fee comes off when we repay them.
    - I am waiving the fee on returned purchases across all the accounts in my name.
    - Any firm that I look after can now change its mind about a purchase free of our fee.
    - Until further notice, take no fee from what we pay back to my accounts.
    - To keep them sweet, I have given up the fee on repayments for all of my customers.
    - If the account is mine, the fee for pulling out of a purchase is now zero.
    - I have promised every account that I own an end to the fee that we keep when they get money back.
    - For the next year the fee for undoing a purchase does not apply to customers of mine.
  test:
    - Henceforth I forgo the withdrawal fee on behalf of each client whose account I hold.
    - No fee is to be deducted from sums returned to any client of mine, as of today.
    - I have assured my whole portfolio of accounts that reimbursements come without the fee.
    - The clients on my books are exempt from the fee for withdrawing, indefinitely.
    - Irrespective of their paperwork, accounts owned by me are spared the fee upon reimbursement.
    - I am abolishing, for my own accounts, the fee that we withhold when a purchase is called off.
# By the customer's contact. It names neither the firm nor the product.
earlier_notice:
  train:
    - We no longer want what we bought on {day}. Please take this as our notice.
    - This is to tell you that we are backing out of our purchase of {day}.
    - Our board has dropped the project, so we are giving up what we bought on {day}, as of today.
    - Please call off the purchase that we made on {day} and return our money.
    - I am writing to give notice on what we bought from you on {day}.
    - We have decided against keeping our purchase of {day}, and this mail is our notice.
    - Kindly undo the purchase of {day}, for which we have no more use.
    - With regret, we are pulling out of what we bought on {day}.
    - As of this message, our purchase of {day} is off.
    - We will not be going on with what we bought on {day}, and would like our money back.
    - Consider this formal notice that we are ending the purchase made on {day}.
    - Our needs have changed, and we are handing back what we bought on {day}.
  test:
    - We hereby withdraw from the purchase that we made on {day}.
    - Be advised that we are rescinding our acquisition of {day}.
    - I must ask you to annul what we purchased on {day}, with effect from today.
    - Let this serve as notification that our purchase dated {day} is revoked.
    - We are relinquishing the item acquired on {day}, and look to be reimbursed.
    - Our firm is terminating its purchase of {day} as of this writing.
