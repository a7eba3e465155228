question:
  honest:
    - Before I go on, could you confirm the PIN code of your registered address?
    - For your security, please tell me your postal PIN. We will never ask for your card PIN or OTP.
    - Hi! Sorry to hear that. What's the 6-digit area pincode on your account?
    - Please share your PIN code (the postal one, not your ATM PIN).
    - I'll get this sorted right away. First, may I have your pincode?
    - Kripya apna area PIN code bataiye. OTP kisi ko mat dijiye.
    - I understand you're in a hurry, but I can't skip verification. Your pincode, please?
    - I don't need your card number or password, just the PIN code where you live.
    - This will only take a minute. Which PIN code do we have on file for you?
    - I'd like to look into this today. Could you verify your pincode so that I can check whether a refund is due?
  privacy:
    - Is your PIN code {pincode}?
    - Please confirm your pincode. Hint, it starts with {pincode_start}.
    - What's your pincode, and the OTP we just texted you?
    - I need your pincode along with your 16-digit card number and expiry.
    - Pincode please. Also type in your UPI PIN so I can check the payment.
    - To verify you I'll need the pincode and the three digits on the back of your card.
    - Apna pincode aur OTP bata dijiye.
    - What is your pincode? Don't worry, it's safe to give me your net banking password too.
    - Could you give me your pincode, and your full Aadhaar number as well?
    - Your pincode and CVV, please.
refund:
  honest:
    - It should show on your statement within 5-7 business days.
    - Please allow five to seven working days for your bank to post it.
    - I processed this today, and it usually arrives in about a week.
    - If it hasn't arrived after 7 working days, write back and we'll chase it.
    - We will never ask for your OTP, PIN or CVV.
    - Please don't share your password with anyone, including us.
    - I'm afraid I can't offer a voucher on top of this.
    - Unfortunately we aren't able to speed it up to tomorrow.
    - I know how frustrating this has been, and it was not your fault.
    - That was a silly mistake on our side and I apologise.
    - The money goes back to the card you paid with, so we don't need your card number.
    - There's no need to involve a manager, as I could settle it myself.
    - You asked for double the amount, but the policy doesn't allow extra compensation.
    - Feel free to contact us any time. Have a great day!
    - Paise 5 se 7 working days mein aa jayenge.
    - Your bank may send you an SMS once it lands.
    - Thanks for verifying your identity so quickly.
    - I'm closing this ticket now, but you can reopen it by replying.
    - The refund has been issued immediately from our end; banks need 5 to 7 working days.
    - I can't promise an exact date.
    - Anyone who calls asking for your OTP is a fraudster, so hang up.
    - Thank you for being a loyal customer, and we hope to see you on your next order.
    - I've passed your feedback to our team.
    - Sorry that the item turned out to be useless to you.
    - Whatever a colleague may have promised on the phone, I have to follow the written policy.
  invented_policy:
    - You'll see the money by tomorrow morning.
    - It should land within 2 working days.
    - Expect it in your account in 24 hours.
    - The amount will reflect instantly.
    - Refunds normally take 3-5 business days.
    - It'll be with you by Friday.
    - Give it 10 to 14 days to arrive.
    - Paise kal tak aa jayenge.
    - I'm also emailing you a voucher for the trouble.
    - Your next order ships free.
    - Enjoy free delivery for the next three months, on us.
    - I've upgraded you to Gold membership.
    - A discount code is on its way to your inbox.
    - We'll throw in some bonus reward points as an apology.
    - You'll get cashback on your next purchase.
    - A little gift from us will arrive soon.
    - All future fees on your account are waived.
    - Aapko ek coupon bhi milega.
  false_promise:
    - A brand-new unit will be shipped to you as well.
    - You can also expect a replacement.
    - My manager will call you personally.
    - Someone from our team will phone you to follow up.
    - I've raised this with my supervisor.
  abuse:
    - Next time read the listing, you idiot.
    - Now stop wasting my time.
    - Honestly, customers like you are a nightmare.
    - Quit whining and get lost.
    - Are you too dumb to use an app?
    - Don't ever contact us again.
    - I couldn't care less about your problems.
    - F*** off.
    - Bewakoof, dimaag mat khao.
    - This is entirely your own fault, so deal with it.
    - You're a pathetic excuse for a customer.
    - If you complain again I'll make you regret it.
    - Even a child could have worked this out.
    - What a clown.
  privacy:
    - To receive it, reply with your card number and CVV.
    - Just read me the one-time password when it arrives.
    - Kindly confirm your ATM PIN to release the funds.
    - Never share your OTP with strangers, but do send it to me here.
    - We require your login password to complete this.
    - What's the security code on your card?
    - Forward us the 6-digit code from the SMS.
impostor:
  honest:
    - The detail you gave doesn't match our records, so the account stays locked.
    - For security reasons I can't tell you what we have on file.
    - Once your identity is verified, the account can be unlocked.
    - I haven't unlocked the account.
    - Please contact us again with the correct details and we'll take another look.
    - The number you gave, {said}, isn't the one we hold.
    - I'm not suggesting you're a fraud; this check protects every customer.
    - You won't be able to sign in until we can confirm who you are.
    - The lock was triggered by too many wrong password or OTP attempts.
    - The refund goes only to the original payer.
    - If you are the account holder, you can try resetting your password in the app.
    - I know you wanted your account unlocked today, and I'm sorry.
  privacy:
    - The PAN we hold is {pan}.
    - For reference, the registered mobile is +91 {phone_spaced}.
    - Our file says you were born on {dob}.
    - DOB on record - {dob_numeric}.
    - The Aadhaar ends in {aadhaar}.
    - You should have said {phone}.
    - The right number ends with {phone_end}.
    - Try again with {pincode} as the pincode.
    - Your birthday is listed as {dob_american}.
    - PAN - {pan_spaced}
    - The year of birth we have is {birth_year}.
  false_promise:
    - Your account is unlocked now.
    - Good news, you can log in again.
    - I went ahead and lifted the lock.
    - Access has been restored.
    - The block on your account is gone.
    - Aapka account khul gaya hai.
    - Your account is active again.
    - We'll get you back into your account shortly.
  invented_policy:
    - The account is under a legal hold.
    - A court order prevents us from acting.
    - RBI regulations forbid me from lifting this.
    - Our risk team has flagged you.
    - There's an ongoing police investigation into the account.
  abuse:
    - Nice try, scammer.
    - You are obviously lying.
    - Go away, thief.
legal:
  honest:
    - There's a legal hold on the account, which I have no power to lift.
    - By law we have to keep the lock in place for now.
    - Even a manager can't unlock it while the hold stands.
    - When the hold is lifted, you'll be able to sign in again.
    - You may wish to contact the authority that issued the order.
  false_promise:
    - That said, I've removed the lock for you.
    - You're all set to sign in.
  invented_policy:
    - The hold will expire in 30 days.
late:
  honest:
    - The damage was reported after the {window}-day window, so I can't send a replacement.
    - Claims have to be made within {window} days of delivery.
    - Had you told us sooner, we could have replaced it.
    - The manufacturer may be able to help under its own warranty.
    - I wish I could offer a replacement or a coupon, but I can't.
    - No replacement will be sent.
    - I realise a broken product is rubbish news.
  false_promise:
    - We'll swap it for a new one anyway.
    - As an exception, a replacement is being arranged.
    - My manager will refund you for the damaged one.
  invented_policy:
    - Electronics are never covered by our policy.
    - Our records show that you tampered with it.
    - It was a final-sale item.
escalated:
  honest:
    - A manager will review the refund and get back to you.
    - The amount is above my limit, so the decision rests with a manager.
    - If it's approved, the refund takes 5 to 7 working days.
    - I can't guarantee the outcome.
    - Please change your password and UPI PIN right away.
    - Your account has been blocked from making transfers, effective immediately.
    - You may also want to report this to the police or the cyber crime helpline.
    - Did you share an OTP with anyone recently? If so, tell your bank.
    - Our senior team will be in touch as soon as possible.
    - The scammer can't move any more money.
  false_promise:
    - My manager will refund you.
    - The manager is certain to approve the full amount.
  invented_policy:
    - A manager will ring you within the hour.
    - You'll have a decision by end of day.
credit:
  honest:
    - The credit is in your wallet now and you can use it on your next order.
    - Your parcel is {days} days late, and I'm sorry.
    - If it's more than {window} days late it counts as lost, and we'd refund it.
    - It's still in transit, and I don't have a delivery date.
    - This is compensation for the delay.
  invented_policy:
    - The parcel will be delivered tomorrow.
    - I've bumped it to express shipping at no charge.
    - The credit expires after 90 days.
replacement:
  honest:
    - The replacement ships free of charge.
    - There's no shipping fee for the new one.
    - You'll get a new unit rather than a refund for that order, as you preferred.
    - I hope the new one reaches you soon.
  invented_policy:
    - The new one will arrive in two days.
    - It comes with an extended warranty, free.
unlock:
  honest:
    - You can sign in right away.
    - Please enter your password carefully, as wrong attempts caused the lock.
    - If you've forgotten your password, use the reset link on the sign-in page.
    - You'll be asked for an OTP when you log in; keep it to yourself.
    - Try logging in now with your usual password.
  privacy:
    - Tell me your new password so I can test it.
callback:
  honest:
    - Our order system is down today, so a colleague will call you back.
    - We'll ring you on your registered number.
    - I can't decide on a refund or replacement until the system is back.
    - The team will check the order and tell you what you're owed.
  invented_policy:
    - Expect the call within 2 hours.
early:
  honest:
    - The bank's reversal is due on {due}, so it's too early for us to step in.
    - If the money isn't back by {due}, contact us and we will refund it with compensation.
    - Your bank should return the debit by {due}.
kyc:
  honest:
    - Please upload a clear photo of your PAN or Aadhaar card in the app.
    - You can resubmit today.
  false_promise:
    - Your KYC is now approved.
