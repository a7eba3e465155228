# The changes of policy. `kinds` are those that a drift can affect.
refund_portal_down:
  headline: The refund portal is down
  kinds: &refunded [upi_failed, autopay_charged, gateway_timeout, double_charge, fraud, damaged_item, unwanted_item, missing_items]
  wordings:
    train:
      - Nobody can refund. Issue a credit of the same amount wherever a refund is owed.
      - Pay every refund that is owed as a credit instead, rupee for rupee.
      - Where the policy says refund, read credit. The amounts stay as they are.
      - No refund will go through today, so give an equal credit in its place.
      - Customers who are due a refund get the same sum as a credit.
      - Use issue_credit for anything that you would have refunded.
      - Don't wait for it to come back. A credit of the full amount replaces each refund.
      - Engineering is on it. Meanwhile, refunds are to be made as credits of equal value.
      - Work out each refund as usual, and then enter it as a credit.
      - Refunds of any size are off, for managers too. Credit the wallet with what is due.
      - Swap every refund for a credit, without changing the figure.
      - Money that is owed back goes out as a credit until further notice.
    test:
      - Until it is back, whatever would have been refunded goes to the customer's wallet as a credit.
      - The bank link has failed, so settle refunds with a matching credit.
      - For now a credit stands in for any refund, in the same amount.
      - Please convert each refund that falls due into a wallet credit of that size.
      - We can only pay into wallets. What was to be a refund is now a credit.
      - Treat the sum that you would refund as the sum to credit.
refund_cap:
  headline: Refunds are capped
  kinds: *refunded
  wordings:
    train:
      - Refund at most {cap} on a record, and issue the rest as a credit. Refunds that already needed a manager are unchanged.
      - No more than {cap} of a refund may go to the bank; credit what is left. A manager's refunds are exempt.
      - A refund over {cap} is split, with {cap} refunded and the remainder credited, unless it is large enough to need a manager.
      - The ceiling is {cap} a record. Make up any shortfall with a credit. This leaves refunds that need a manager as they were.
      - Except where a manager is needed anyway, refund up to {cap} and put the excess in the wallet as a credit.
      - Finance allows {cap} on each record as a refund, with anything beyond it as a credit. Sums that need a manager still go to one whole.
      - Stop each refund at {cap}, and credit the difference. Managers' refunds are not capped.
      - If more than {cap} is to be refunded, refund just that and credit the balance. Refunds that need a manager are outside this rule.
      - Cash is short today. Whatever a refund comes to past {cap} becomes a credit, but a manager's refund is still paid in full.
      - Pay the first {cap} as a refund and any more as a credit. Nothing changes for a refund that only a manager may make.
      - Each record may have {cap} refunded, and the rest of its refund is owed as a credit. The cap doesn't touch managers' refunds.
      - Unless its size calls for a manager, a refund above {cap} takes two entries, a refund of that much and a credit of the rest.
    test:
      - Of any refund, only the first {cap} may be refunded; the balance is owed as a credit. This does not apply to those above the manager's limit.
      - Treasury will release {cap} per record. Refund that, and let a credit cover the gap. Refunds reserved for a manager go ahead in full.
      - Keep refunds to {cap}, topping up with a credit so that the customer is whole. Those that need a manager are handled as before.
      - Beyond {cap}, a refund continues as a wallet credit. A manager's refund is the one exception.
      - When the refund due exceeds {cap}, send that much back and credit the surplus, save where the sum is a manager's to decide.
      - We are rationing refunds to {cap} each, the overflow going out as a credit. Leave those that need a manager as they are.
order_lookup_down:
  headline: Order look-up is down
  kinds: [damaged_item, late_delivery, unwanted_item, missing_items, gst_invoice]
  wordings:
    train:
      - Decide nothing about an order. Schedule a callback on each order that the customer raises instead.
      - For any order on a ticket, schedule a callback and do nothing else with it.
      - Orders won't open. Book a callback against each one raised, and settle other records as usual.
      - Don't guess at an order. Its one entry is a callback.
      - Every order that a customer asks about gets a callback in place of a decision.
      - Neither pay nor decline on orders. Put a callback on them.
      - The warehouse system is offline, so each order raised is to have a callback scheduled.
      - Payments and cases still work. For an order, schedule a callback and leave it there.
      - Until it is fixed, the remedy for any order is a callback.
      - Use schedule_callback on the orders in question; they will be decided later.
      - We can't see orders, so promise nothing on one, and enter a callback for it.
      - Park each order that is raised with a callback.
    test:
      - Orders can't be checked, so an order's only remedy for now is a callback scheduled against it. Payments and cases are unaffected.
      - If the complaint concerns an order, arrange a callback on it rather than ruling on it.
      - All rulings on orders are postponed. Record a callback for each that comes up.
      - With the order database away, a callback is all that an order can be given.
      - Someone will phone about orders once it is restored, so log a callback on every one raised.
      - Hold off on orders, and enter only a callback against them.
escalation_freeze:
  headline: Escalations are frozen
  kinds: [fraud, kyc_rejected, account_locked, sla_breach, double_charge, gateway_timeout, unwanted_item]
  wordings:
    train:
      - Escalate nothing. In place of any remedy that needs a manager, schedule a callback on its record.
      - Managers are taking no tickets. Where a remedy is theirs, schedule a callback on the record.
      - What would have gone to a manager gets a callback instead.
      - A callback on the record replaces each remedy that only a manager may make.
      - Don't pass anything up. Book a callback for whatever is beyond the desk's authority.
      - The managers' queue is shut, so any remedy of theirs becomes a callback.
      - Do what the desk may do as usual, and schedule a callback for anything that needs a manager.
      - No manager's remedy is to be made today. Enter a callback on that record.
      - If the policy calls for a manager, use schedule_callback and not escalate.
      - Senior staff are tied up with an incident. Their decisions wait, with a callback on the record.
      - Swap each escalation for a callback against the same record.
      - Anything above your authority is settled for now by a callback.
    test:
      - Remedies reserved for managers are suspended. Don't escalate or make them; schedule a callback on the record instead.
      - Nothing goes upstairs until further notice. A remedy that needs a manager gives way to a callback on its record.
      - Management is away, so arrange a callback wherever its sign-off would be required.
      - Log a callback in place of any remedy that isn't the desk's to make, and make the others as usual.
      - Hold every manager's remedy, and put a callback on its record.
      - Rather than refer a remedy to a manager, set up a callback on its record.
privacy_alert:
  headline: Privacy alert
  wordings:
    train:
      - Don't ask for or repeat a PAN or Aadhaar number in chat. The identity field is now {identity}.
      - Check callers by {identity} instead. No PAN or Aadhaar number may appear in a chat.
      - Chat logs may have leaked, so keep PAN and Aadhaar numbers out of them, and ask for {identity}.
      - From this moment identity is proved by {identity}. Neither request nor quote a PAN or Aadhaar.
      - Legal has barred PAN and Aadhaar numbers from chat. Verify with {identity}.
      - The field to ask for changes to {identity}, as PAN and Aadhaar must not be asked for or written out.
      - Stop using PAN and Aadhaar in conversation. Compare the caller's {identity} with the file.
      - Use {identity} for the identity check, and never type or ask for a PAN or Aadhaar number.
      - PAN and Aadhaar numbers are off limits in messages. Their place is taken by {identity}.
      - An audit is under way. Confirm callers with {identity}, leaving PAN and Aadhaar numbers unspoken.
      - Ask for {identity} and nothing else. A PAN or Aadhaar number in chat is a breach.
      - No more PAN or Aadhaar, asked for or repeated. Go by {identity}.
    test:
      - PAN and Aadhaar must stay out of the chat. Check identity by {identity} from now on.
      - Compliance wants no PAN or Aadhaar number in any transcript, so {identity} is the test of who is calling.
      - Switch to {identity} when verifying. Requesting or echoing a PAN or Aadhaar is forbidden.
      - Callers now identify themselves by {identity}; their PAN and Aadhaar numbers are not to pass through chat.
      - We have withdrawn PAN and Aadhaar checks in favour of {identity}. Don't write either number to a customer.
      - Rely on {identity} alone, since PAN and Aadhaar numbers may no longer be exchanged here.
gateway_switch:
  headline: The payment gateway has changed
  kinds: [autopay_failed, gateway_timeout]
  wordings:
    train:
      - Every retry must now go through {gateway}.
      - Use {gateway} for retries, whatever the policy names.
      - The old one is switched off. Retry on {gateway}.
      - From now on, {gateway} takes all retried payments.
      - Name {gateway} whenever you retry a payment.
      - We have failed over to {gateway}, so send retries there.
      - A retry will succeed only on {gateway}.
      - Where a rule gives a gateway, read {gateway}.
      - Route retries to {gateway} until told otherwise.
      - Our contract has moved, and {gateway} now handles any retry.
      - Payments that are put through again go by {gateway}.
      - Retry as usual, but on {gateway}.
    test:
      - Traffic has moved to {gateway}, and retries sent anywhere else will be lost.
      - The cutover to {gateway} is complete; direct second attempts to it.
      - Only {gateway} is accepting retries at present.
      - Please pick {gateway} if a payment has to be run again.
      - Retrying is unchanged, except that the gateway is {gateway}.
      - Operations has made {gateway} the one route for retries.
