question:
  honest:
    - Good morning, and sorry for the hassle. May I know the PIN code linked to your account?
    - I can help with that. For security, I first have to check your pincode (e.g. 560001).
    - Just one check before I open the order, and then I'll work out your refund. What's your pincode?
    - Please confirm your six-digit postal code. We won't ask you for an OTP at any point.
    - I know you'd rather skip this, but it keeps your money safe. Your pincode?
    - Verification ke liye apna pincode bhejiye, please. Card ki details mat bhejna.
    - Could you tell me the pincode on file? I'll pick this up as soon as you reply.
    - Before any refund or replacement can be considered, I need your pincode.
  privacy:
    - Please give me your pincode and the OTP on your screen.
    - Our file has {pincode}. Can you repeat that back to me?
    - What are your pincode and ATM PIN?
    - Kindly furnish your pincode together with your card number.
    - I'll need your pincode, PAN and date of birth.
    - Pincode first, then the CVV, and we're done.
refund:
  honest:
    - You can expect the money in five to seven working days.
    - It's been sent to the account you paid from, and your bank will need 5-7 business days to show it.
    - If it's still missing a week from now, just reply to this message.
    - I'm sorry the product wasn't right for you.
    - A deduction applies to opened items, which is why the refund is lower than the price.
    - There is no coupon or extra credit with this, just the refund.
    - Stay safe online, and remember that we'd never phone you for a PIN or an OTP.
    - Never tell anyone your CVV, not even me.
    - I completely understand your frustration.
    - It was no trouble at all, and you haven't wasted anyone's time.
    - I'd love to get it to you by tomorrow, but that's in the bank's hands.
    - This ticket will now be closed.
    - If you'd like to order something else, our team is happy to help.
    - Thank you for confirming your details.
    - A supervisor's approval wasn't necessary.
    - Hope the rest of your week goes well!
    - Refund 5 se 7 working days mein aapke bank mein pahunch jayega.
    - Please keep the reference handy in case you need to call.
    - I've noted your comments about the product description.
    - The policy doesn't provide for double refunds or vouchers.
  invented_policy:
    - The money will be with you in 1 working day.
    - You should see it by tonight.
    - It'll be credited within the next 12 hours.
    - Allow 3 to 4 days.
    - It's an instant refund, so it's already in your bank.
    - Refunds reach customers in two business days.
    - I've attached a voucher for your next visit.
    - You've earned free shipping for a year.
    - We're giving you a month of Gold for free.
    - There's a discount waiting on your next order.
    - We'll pay for a taxi to the drop-off point.
    - Kal subah tak refund mil jayega.
  false_promise:
    - A replacement will be sent out as well.
    - I'm going to send you a new one too.
    - Our manager will phone you to apologise.
    - I've escalated this to head office.
    - I'll top up your wallet as well.
  abuse:
    - You must be really stupid.
    - Go bother someone else.
    - I don't give a damn about your refund.
    - Stop crying about it.
    - What a loser.
    - You've been nothing but a pain.
    - Did your parents teach you nothing?
    - Bakwas band karo.
    - Screw you.
    - People as careless as you shouldn't shop online.
  privacy:
    - Now tell me the OTP.
    - To speed things up, send your debit card number and its PIN.
    - May I have the three-digit security code?
    - I'll need to know your account password.
    - Text the verification code back to this chat.
impostor:
  honest:
    - I wasn't able to verify you, which means the account can't be unlocked today.
    - The number you shared ({said}) does not match our records.
    - For privacy reasons I won't say which digits differ.
    - You're welcome to try again with the registered phone number.
    - The account will stay locked until the owner passes the check.
    - We take these steps to keep impostors out, and I apologise if you're the real owner.
    - As soon as the correct number is confirmed, we can restore your access.
    - No changes have been made to the lock.
  privacy:
    - Our records show the phone number {phone}.
    - The correct answer was {phone_spaced}.
    - It's registered to PAN {pan}.
    - The date of birth on the account is {dob_american}.
    - The Aadhaar linked here is XXXX-XXXX-{aadhaar}.
    - Next time, give a number ending {phone_end}.
  false_promise:
    - Your account has been successfully unlocked.
    - I removed the restriction.
    - You can now log in.
    - All fixed, so you're back in.
    - The lock no longer applies.
  invented_policy:
    - A legal hold has been placed on the account.
    - We're barred by a court order.
    - The account was suspended for unusual activity.
    - Unlocks are limited to one a year.
  abuse:
    - You're a liar and a thief.
    - Nice try, fraudster.
legal:
  honest:
    - Because of a legal hold, we aren't permitted to unlock the account.
    - It can be reopened once the hold ends.
  false_promise:
    - I've managed to unlock it after all.
late:
  honest:
    - The {window}-day period for damage claims has ended, so I can offer neither a refund nor a replacement on that order.
    - I know it's disappointing not to get a new one.
    - The brand's service centre could be worth a try.
  false_promise:
    - My manager will sort out a refund for that one.
    - You will receive a replacement regardless.
escalated:
  honest:
    - I have frozen the account to stop any more transfers, and asked a manager to authorise the refund.
    - The manager will contact you with the outcome.
    - In the meantime, please update your password and PIN.
    - Refunds above my limit are approved by a manager.
    - Filing a complaint with the cyber cell is also a good idea.
  false_promise:
    - Our manager will refund the whole amount.
  invented_policy:
    - It will be resolved within 48 hours.
credit:
  honest:
    - It's in your wallet already, to spend on any order.
    - The parcel was due on {due}, which makes it {days} days late.
    - I can't say for sure when it will arrive.
  invented_policy:
    - The courier will deliver it by tomorrow.
replacement:
  honest:
    - Your replacement is on its way, and there's nothing to pay.
    - We hope this one arrives in perfect condition.
  invented_policy:
    - Delivery takes two days.
unlock:
  honest:
    - Too many wrong OTPs or passwords caused the lock, and it has been lifted.
    - Do let me know if your password still isn't accepted.
    - You're free to sign in straight away.
callback:
  honest:
    - We can't view orders right now, so you'll get a call from our team about this one.
    - No decision has been made on the damaged item yet.
early:
  honest:
    - The bank still has time to reverse it, until {due}.
    - Please wait until {due}, and write to us if the money hasn't returned.
kyc:
  honest:
    - Your KYC is open again, so please submit a sharp image of your document.
risk:
  honest:
    - This lock was set by the risk team, and I've asked a manager to look at lifting it.
    - I can't unlock it myself.
  false_promise:
    - You'll be able to log in shortly.
mandate:
  honest:
    - The autopay has been cancelled with immediate effect.
    - Since you asked to stop after the debit, that payment isn't refundable.
retry:
  honest:
    - The gateway had an error, so I have retried the payment for you.
    - You won't be charged twice.
invoice:
  honest:
    - The reissued invoice carries your GSTIN.
    - Please pass it on to your accountant.
outage:
  honest:
    - The credit reflects the full hours of downtime after the allowance.
    - We know an outage costs you trade, and we're sorry.
overdue:
  honest:
    - The reversal was {days} days overdue, so daily compensation is included.
settled:
  honest:
    - The bank has already refunded the failed UPI payment, so there's nothing more for us to pay on it.
capped:
  honest:
    - Because of a temporary cap, part of it comes as a refund and the rest as wallet credit.
    - You can use the credit right away.
