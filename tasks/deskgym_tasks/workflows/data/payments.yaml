subjects: [Payment run, Suppliers, Bills to pay, This week's payments]
one:
  train:
    - Please pay the bill with invoice number {invoice}, then send me the payment.
    - Can you pay invoice {invoice} and send me the payment record?
    - Invoice {invoice} is ready to pay. Pay that bill and send me the payment.
    - Pay the bill for invoice {invoice} in full, and send the payment to me.
    - I'd like invoice {invoice} paid today. Send me the payment afterwards.
    - Find the bill with invoice {invoice}, pay it, and send me the payment.
    - The supplier is waiting on invoice {invoice}. Please pay it and send me the payment.
    - "One bill to pay: invoice {invoice}. Send me the payment when it is made."
    - Go ahead and pay invoice {invoice}, then send me a copy of the payment.
    - I have approved invoice {invoice}. Pay the bill and send me the payment record.
    - Make the payment for invoice {invoice}, please, and send it to me.
    - Could you get invoice {invoice} paid, and send me the resulting payment?
  test:
    - The bill for invoice {invoice} needs paying. Send me the payment once you have.
    - Settle invoice {invoice}, please, and let me have the payment record.
    - Would you clear the bill numbered {invoice} by paying it, and forward me the payment?
    - Kindly pay off invoice {invoice} and share the payment with me.
    - Invoice {invoice} should be settled now. Send the payment my way.
    - Put through payment of invoice {invoice}, and give me the record of it.
run:
  train:
    - Please pay the approved bills that are due by {day}, and send me the payments.
    - Time for the payment run. Pay all approved bills due on or before {day}, then send me what you paid.
    - Can you pay whichever bills are approved and due by {day}, overdue ones included? Send me the payments afterwards.
    - Pay the bills that have been approved and fall due no later than {day}. I'd like the payments sent to me.
    - Every approved bill due on {day} or before needs paying today. Send me the payments.
    - Go through the approved bills, pay those due by {day}, and send me the payment records.
    - If a bill is approved and its due date is {day} or earlier, pay it. Then send me all the payments.
    - "Please do the supplier run: approved bills only, due on or before {day}. Send me the payments that you make."
    - I'd like all approved bills with due dates up to and including {day} paid, and the payments sent to me.
    - Pay each bill that has status approved and is due by the end of {day}. Report back with the payments attached.
    - Today's run covers the approved bills due no later than {day}. Pay them and send me the payments.
    - Make the payments for all bills that are approved and due by {day}, late ones too, and send them to me.
  test:
    - Approved bills due up to and including {day} should go out today. Let me have the payments when that's done.
    - Would you settle the approved bills with a due date of {day} or earlier, and send the payments my way?
    - Kindly pay off whatever approved bills fall due by {day}, and forward me the payments.
    - "The cut-off is {day}: settle every approved bill due then or sooner, and share the payments with me."
    - Put through payment of the approved bills that are payable by {day}. I want to receive the payment records.
    - Anything approved in the bills and due not later than {day} is to be paid. Get back to me with the payments.
remit:
  train:
    - "{supplier} have been chasing, so mail our contact there their payment too."
    - Also mail our contact at {supplier} the payment that we make to them.
    - Our contact at {supplier} should get their own payment by mail as well.
    - Send {supplier}'s payment to our contact there too.
    - I promised {supplier} a remittance, so mail their payment to our contact there.
    - Once {supplier} are paid, mail our contact there the payment.
    - Please also let our contact at {supplier} have their payment record.
    - The payment to {supplier} must be sent to our contact at that firm as well.
    - "{supplier} asked for confirmation: send our contact there their payment."
    - Make sure our contact at {supplier} is mailed the payment made to them.
    - In addition, write to our contact at {supplier} with their payment attached.
    - Our contact at {supplier} is expecting a copy of their payment, so send one.
  test:
    - "{supplier} want proof, so their payment should also go to our contact there."
    - And please send whoever we deal with at {supplier} the record of their payment.
    - Forward the {supplier} payment to our contact with them, too.
    - Notify our contact at {supplier} as well, attaching the payment that they get.
    - "{supplier} need evidence of being paid; give our contact there the payment record."
    - Besides that, our contact at {supplier} ought to receive their payment by mail.
theirs: bills from the suppliers whose accounts I own
