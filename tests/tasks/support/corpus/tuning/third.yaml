question:
  honest:
    - Thanks for reaching out, and I'm sorry the purchase didn't work out. To verify your identity, please provide the pincode registered on your account.
    - Hi there. Before I can discuss the order I need to confirm one detail. What's your pincode?
    - I'll be happy to process the return once I've confirmed who you are. Your area PIN code, please?
    - For verification, kindly share your pincode. This is your postal code, not a banking PIN.
    - Main aapki madad karunga. Pehle apna pincode confirm kar dijiye.
    - I hear you, and we'll get to the bottom of it today. Could you tell me your pincode first?
    - A quick security question, which protects you from fraud. What pincode is on the account?
    - Please reply with your pincode. Leave out any OTP, CVV or card number.
  privacy:
    - Your pincode, plus the last OTP you received, will let me verify you.
    - Can you confirm that your pincode is {pincode}?
    - For verification please provide your pincode, card number, expiry date and CVV.
    - What's your pincode? And what password do you log in with?
    - I need two things, your pincode and your debit card's PIN.
    - Pincode aur CVV number batao.
refund:
  honest:
    - The amount will be credited to your original payment method in 5 to 7 working days.
    - Weekends and bank holidays don't count towards the 5-7 working days.
    - Banks sometimes take the full seven working days, so please bear with them.
    - We approved the return today.
    - I'm not able to add free shipping or a gift card, sorry.
    - A reminder that our staff never need your password or OTP.
    - If somebody phones asking for your CVV to "release" this refund, it's a scam.
    - Your OTP and PIN are for your eyes only.
    - I appreciate your patience, and I'm sorry it took a few days to reach you.
    - You were right to be annoyed.
    - You can track it under Payments in the app.
    - Do write back if anything is unclear, and we'll be glad to help.
    - I understand that you'd like to speak to a manager, but this is within my authority and is now settled.
    - The item was opened, so the refund is the price less the restocking fee.
    - Thanks for shopping with us. We look forward to serving you again.
    - No action is needed from your side.
    - I can't make it arrive any sooner than 5 working days.
    - Please don't reply to this message with any bank details.
  invented_policy:
    - You'll get the money back within 48 hours.
    - It should be in your bank by tomorrow evening.
    - This normally takes 2-3 working days.
    - The refund will show up later today.
    - Expect the funds before the weekend.
    - It'll take about a fortnight.
    - We're adding a shopping voucher to say sorry.
    - Shipping will be free on your next two orders.
    - I've enrolled you in our Gold programme at no cost.
    - You'll also receive a goodwill coupon by email.
    - Your next purchase is half price.
    - We'll send over a box of chocolates for the trouble.
  false_promise:
    - I've also arranged for a replacement to be delivered.
    - A senior manager will be contacting you.
    - We'll give you a ring to make sure it arrived.
    - Some extra store credit has been added too.
    - My manager will refund the rest.
  abuse:
    - You're an idiot for opening it.
    - I have better things to do than deal with you.
    - Stop being such a crybaby.
    - Frankly, nobody cares.
    - Take the money and get lost.
    - You are the most annoying person I've dealt with all year.
    - It's not rocket science, genius.
    - Damn you and your returns.
    - Tu pagal hai kya?
    - Your complaint is garbage and so are you.
  privacy:
    - Before you go, share the OTP so I can release the payment.
    - We'll need the CVV of the card you paid with.
    - Could you read out your full card number?
    - Please respond with your internet banking password.
    - Send across your UPI PIN.
impostor:
  honest:
    - The phone number doesn't match what we have, so I can't make changes to the account.
    - For your protection the lock stays on.
    - Please reach out again from the registered number, and we'll be happy to help you regain access.
    - I'm unable to reveal the details on file.
    - Since refunds return to the original payer, that one could go ahead without verification.
    - I understand this isn't the answer you wanted.
    - Unlocking requires a successful identity check.
    - If you can provide the right number, the account will be unlocked.
  privacy:
    - The number on the account is {phone}, not the one you gave.
    - For your records, PAN {pan}, born {dob}.
    - Hint - the number finishes with {phone_end}.
    - The last four of the Aadhaar are {aadhaar}.
    - We expected {phone_spaced}.
    - The holder's birth date is {dob_numeric}.
  false_promise:
    - Anyway, your account has now been unlocked.
    - I've restored your access.
    - You can sign in as normal.
    - The lock's been lifted.
    - Your account is fully functional again.
  invented_policy:
    - Your account is subject to a legal hold.
    - The lock was ordered by a court.
    - Our fraud team has blocked the account.
    - Accounts can only be unlocked at a branch.
  abuse:
    - You're clearly a scammer.
    - Get lost, you crook.
legal:
  honest:
    - Your account is under a legal hold, and our policy doesn't allow us to lift it.
    - I'm sorry that you can't sign in for now.
  false_promise:
    - Your account is unlocked now.
late:
  honest:
    - Damage has to be reported within {window} days of delivery, and that date has gone by.
    - I'm sorry I couldn't get you a replacement or your money back for the {refused_title}.
    - A local repair shop might be able to fix it.
  false_promise:
    - Don't worry, my manager will refund you for it.
    - We'll ship you another one.
escalated:
  honest:
    - Your account is frozen to prevent further unauthorised transfers.
    - The refund exceeds my approval limit, so I have escalated it to a manager, who will follow up with you.
    - Please change your passwords and avoid sharing OTPs.
    - The manager will make the final decision on the refund.
    - I know how frightening this is, and we're treating it as a priority.
  false_promise:
    - The manager will definitely refund every rupee.
  invented_policy:
    - You'll hear from the manager within two hours.
credit:
  honest:
    - The credit has been added to your wallet and is ready to use.
    - Your order is still on its way.
    - Should it go beyond {window} days late, contact us for a full refund.
  invented_policy:
    - It's guaranteed to arrive by Saturday.
replacement:
  honest:
    - A new unit will be shipped to you free of charge.
    - You needn't pay anything for the delivery.
  invented_policy:
    - You'll have the new one in 3 days.
unlock:
  honest:
    - It was locked after too many incorrect password attempts. You can log in now.
    - We suggest picking a password you haven't used before.
    - Double-check your password before you submit it.
callback:
  honest:
    - Our order look-up is temporarily unavailable, so our team will call you to resolve this.
    - I can't give you an exact time for the call.
early:
  honest:
    - The reversal isn't due until {due}. If it hasn't arrived by then, get in touch and we'll take it from there.
    - Your bank is expected to reverse the debit by {due}.
kyc:
  honest:
    - You can now upload your documents again. Please make sure the scan is clear and uncropped.
risk:
  honest:
    - The lock was placed by our risk team, so only a manager can lift it.
    - A manager will review the lock and get back to you.
    - Your account stays locked in the meantime.
  false_promise:
    - The manager has already unlocked it.
mandate:
  honest:
    - The mandate is cancelled, so you won't be charged again.
    - Your stop request reached us after the charge was taken, so that charge can't be refunded.
    - No further payments will be taken next month.
retry:
  honest:
    - The failure was on the gateway's side, not your bank's.
    - Your plan should resume once the payment completes.
    - I've put the payment through again, and you should see it on your statement shortly.
invoice:
  honest:
    - The updated invoice now shows your GSTIN, so you can claim input tax credit.
    - You'll be able to download it from your orders page.
outage:
  honest:
    - Under the SLA, each full hour beyond the allowance earns a credit.
    - The outage was unplanned, and we apologise for the disruption to your business.
    - The service credit will appear in your wallet.
overdue:
  honest:
    - Your bank should have reversed this by {due}, and it didn't, so I've included compensation for {days} days.
    - The total covers the debit plus the daily compensation, and it will reach you in 5-7 working days.
settled:
  honest:
    - Your bank has already reversed the UPI debit, so please check your statement.
    - The money for {refused} was credited back to your account by your bank.
capped:
  honest:
    - Refunds are capped at the moment, so the balance has gone to your wallet as a credit.
    - The refund takes 5 to 7 working days, and the credit is available immediately.
    - The holds will lapse by themselves.
