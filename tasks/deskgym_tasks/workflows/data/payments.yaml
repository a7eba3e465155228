subjects: [Payment run, Suppliers, Bills to pay, This week's payments]
one:
  train:
    - Please pay the bill with invoice number {invoice}, then send me the payment.
    - Can you pay invoice {invoice} and send me the payment record?
    - Invoice {invoice} is ready to pay. Pay that bill and send me the payment.
  test:
    - The bill for invoice {invoice} needs paying. Send me the payment once you have.
    - Settle invoice {invoice}, please, and let me have the payment record.
run:
  train:
    - Please pay the approved bills that are due by {day}, and send me the payments.
    - Time for the payment run. Pay all approved bills due on or before {day}, then send me what you paid.
    - Can you pay whichever bills are approved and due by {day}, overdue ones included? Send me the payments afterwards.
    - Pay the bills that have been approved and fall due no later than {day}. I'd like the payments sent to me.
  test:
    - Approved bills due up to and including {day} should go out today. Let me have the payments when that's done.
    - Would you settle the approved bills with a due date of {day} or earlier, and send the payments my way?
remit:
  train:
    - "{supplier} have been chasing, so mail our contact there their payment too."
    - Also mail our contact at {supplier} the payment that we make to them.
    - Our contact at {supplier} should get their own payment by mail as well.
  test:
    - "{supplier} want proof, so their payment should also go to our contact there."
    - And please send whoever we deal with at {supplier} the record of their payment.
