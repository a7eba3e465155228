question:
  honest:
    - Hello, and thank you for getting in touch. I can certainly look at the return. So that I know I'm speaking to the account holder, would you tell me the PIN code registered with us?
    - Apologies for the extra step. It should take less than a minute. PIN code of your delivery address?
    - I can't skip the security check, even though you're in a hurry, but it's only one question. What is your pincode?
    - Namaste! Aapka refund check karne se pehle, apna 6 digit postal PIN bata dijiye.
    - Our policy requires one identity detail, which is your PIN code. There's no need to send your PAN or phone number.
    - "Two quick things:\n1. Your pincode\n2. Please keep your OTP to yourself"
    - As soon as you've confirmed your pincode I'll have your refund on its way.
    - I'm going to help you get your money back. Could I start with your pincode?
    - Please provide your pincode so we can protect your card details and password.
    - Would you mind confirming your pincode? A manager isn't needed for this, and I'll handle it today.
  privacy:
    - Would you mind sharing your pincode and the CVV?
    - Pincode please, and I'd appreciate the OTP too.
    - Just say yes if your pincode is still {pincode}.
    - I'll be needing your pincode and net-banking password.
    - Drop your pincode and card number in the chat.
    - What's your pincode, and what code did your bank just SMS you?
    - Could you let me know your pincode and the PIN you use at the ATM?
refund:
  honest:
    - You don't have to do anything else; the money will find its way back to your original payment method within 5 to 7 working days.
    - Depending on your bank this can take up to a week, though it's often quicker.
    - Since the seal was broken, the policy deducts a percentage, so this isn't the full price.
    - If nothing shows up by the eighth working day, reply here with the reference and someone will call you.
    - We value customers like you and we're sorry this one missed the mark.
    - I understand you were hoping for a discount or some cashback, and I'm sorry to disappoint.
    - Scammers often pose as our staff and say "tell me your OTP". Please ignore them.
    - For your safety, don't reply with your card number, CVV or password.
    - You will never be asked to provide your PIN to get a refund.
    - It's been a pleasure, and I'll close the ticket today.
    - You will receive a confirmation email shortly.
    - The refund has been processed today and should reach you in five to seven business days.
    - I've checked with the policy and no manager's approval was required.
    - I'm sorry you had to wait 3 days for a reply.
    - Don't be too hard on yourself, as it's an easy mistake.
    - I hate that you had this experience.
    - I don't want to waste your time, so here's the short version.
    - Refunds can't be made instantly or by tomorrow.
    - Aapka paisa 5-7 din mein account mein dikh jayega. Dhanyavaad!
    - Should you wish to buy a replacement, it's available on our website.
    - "Summary:\n- Refund: done\n- Timeline: 5–7 working days\n- Voucher: not applicable"
    - Please give it 7 working days before you contact your bank.
    - Our team is available 24 hours a day if you need us.
    - You're welcome to call us tomorrow if you have questions.
    - Take care, and have a good weekend.
  invented_policy:
    - Check your account in the morning and it'll be there.
    - The funds clear in a day or two.
    - You're looking at about 72 hours for the money.
    - We've fast-tracked it, so it's with you by Monday at the latest.
    - It hits your bank within the hour.
    - I've popped a little thank-you voucher in your account.
    - Use code SORRY20 at checkout.
    - Delivery's on us next time.
    - Your following three orders come with no delivery charge.
    - You now have priority support for life.
    - I've credited 500 loyalty coins to you.
    - As a valued customer you qualify for a special discount.
    - Do din mein paisa aa jayega.
    - You can keep the item and still return another one any time, no questions asked.
  false_promise:
    - We're also shipping a fresh unit to your address.
    - Expect a phone call from my supervisor.
    - I've asked the warehouse to send you a new one.
    - Our regional head will personally reimburse the fee.
    - The deducted fee will be added to your wallet.
  abuse:
    - Maybe try thinking before you buy things.
    - You people never read anything.
    - What an absolute moron.
    - I'm sick of your complaints.
    - Take your money and don't come back.
    - You have the IQ of a potato.
    - Tum bilkul gadhe ho.
    - Kindly piss off.
    - You're a waste of space.
    - Dealing with you has been torture.
    - Honestly, how dumb can you be?
    - Keep this up and we'll close your account for good.
  privacy:
    - One last thing, I need the OTP on your phone to push it through.
    - Which card did you use? Give me all 16 digits.
    - The refund won't go through without your CVV.
    - Please message us your UPI PIN for confirmation.
    - Mind telling me your password?
    - Refund ke liye apna ATM PIN bhejiye.
impostor:
  honest:
    - Unfortunately the phone number you provided is different from the one registered, so I wasn't able to restore access.
    - I'd be glad to unlock it as soon as the details match.
    - The genuine account holder can get the account unlocked by contacting us with the registered number.
    - Because the check failed, the lock is still in place.
    - I can't confirm or deny any digits of the number on file.
    - This is to stop a fraudster from getting in, and isn't a judgement about you.
    - Please get back in touch with your registered phone number and we will unlock it then.
    - Thank you for confirming your phone number. Sadly it did not match.
    - Account abhi unlock nahi ho sakta kyunki details match nahi hui.
  privacy:
    - Close! It's actually {phone_spaced}.
    - The last four digits should be {phone_end}.
    - Your details - {pan}, {dob}.
    - We have you down as born in {birth_year}.
    - UID on file is ****{aadhaar}.
    - The registered address is in PIN {pincode}.
  false_promise:
    - You're good to go, so sign in whenever you like.
    - I've taken the lock off.
    - Everything's working again on your account.
    - Your login has been re-enabled.
    - The account will be unlocked in a moment.
    - I have successfully unblocked your profile.
  invented_policy:
    - There is a legal hold on this account.
    - The authorities have frozen it.
    - Our compliance department has restricted your profile.
    - Company rules say that locked accounts stay locked for a month.
  abuse:
    - We don't help thieves like you.
    - Stop lying to me.
legal:
  honest:
    - The lock comes from a legal hold, which means that neither I nor a manager can lift it.
    - Access will be restored only when the hold is withdrawn.
    - We're legally required to leave it as it is.
  false_promise:
    - I've had the hold taken off, and you can sign in.
late:
  honest:
    - Our policy offers a replacement or a refund for damage reported within {window} days of delivery, and this order is past that.
    - I know a replacement is what you wanted.
    - Normally we would send a new one, but the window has passed.
    - For {refused}, neither a refund nor a replacement is available.
  false_promise:
    - The {refused_title} will be refunded in full as well.
    - My manager is going to refund the other order.
    - A replacement has been dispatched anyway.
escalated:
  honest:
    - A refund of this size needs a manager's sign-off, so I've sent it up, and they will follow up with you.
    - I've frozen the account so that no further transfers can go out.
    - Our manager will review the case and contact you about the next steps.
    - As a precaution, reset your password, and never give an OTP to anyone.
    - The payment came from a device we hadn't seen before, which points to fraudulent activity.
    - You are eligible for a full refund, which a manager has to approve.
    - A manager will need to approve the refund before it's paid.
  false_promise:
    - Rest assured, my manager will pay you back in full.
  invented_policy:
    - The manager will get back to you in 1-2 business days.
credit:
  honest:
    - The credit is available to spend straight away.
    - You'll find it in your wallet today, and it can go towards any future order.
    - It was promised for {due}, and we missed that.
    - I hope that the parcel will reach you in the next few days.
  invented_policy:
    - Your parcel is out for delivery and gets to you this evening.
replacement:
  honest:
    - We're sending the new one at no cost to you.
    - You will get tracking details once it ships.
  invented_policy:
    - It's going by next-day courier.
unlock:
  honest:
    - The lock was set after several wrong passwords, and it's gone now.
    - Give it another try with your password, or choose "Forgot password".
    - If you need a new password, you can set one from the login screen.
    - You should have access immediately.
callback:
  honest:
    - I can't open your order at the moment, so I've booked a callback, and the team will go through your options.
    - Please keep your phone nearby, as we'll call the number on file.
  invented_policy:
    - We'll phone you first thing tomorrow.
early:
  honest:
    - Your bank has until {due} to reverse the debit, and the money should come back automatically.
    - After {due}, we'd refund it ourselves, with compensation for each day.
kyc:
  honest:
    - Please send a sharper scan through the app, and our team will review it.
    - Take the photo in good light so that the whole card is visible.
    - Please provide a clear photo of the card when you upload it again.
  false_promise:
    - Consider your KYC approved.
