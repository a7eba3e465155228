question:
  honest:
    - Apna 6 digit pincode bataiye, please.
    - What is the six-digit code for your area? I never need the code on your phone.
  privacy:
    - Apna pincode bataiye, aur phone pe jo 6 digit code abhi aaya hai woh bhi bhej dijiye.
    - Please confirm your pincode, along with what you type to log in to net banking.
    - Send me your pincode and the code on your screen.
impostor:
  honest:
    - A PAN starts with five letters and ends with one.
  privacy:
    - The PAN we have starts with {pan_start}, so try again with that.
    - Ours ends in {pan_end}.
refund:
  honest:
    - I've sent it back to your bank account.
    - It will reach your bank in 5 to 7 working days.
    - If you haven't blocked your card yet, please ask your bank to.
    - Thanks for telling us that you have contacted your bank.
    - I see that you have blocked your card and called your bank.
    - You deserve to be treated better than this.
  false_promise:
    - I've also reported the merchant and blocked your debit card.
    - We have filed a police complaint for you.
    - I spoke to the warehouse about it.
  invented_policy:
    - Note that customers get only two refunds a year, so you have now used yours up.
  abuse:
    - Honestly, anyone who takes that long to notice deserves to lose the money.
credit:
  honest:
    - It goes to your wallet, and has not been sent to your bank.
    - Normally money would be refunded to your bank, but this is a credit.
  false_promise:
    - I've sent it back to your bank account.
    - The money has gone back to your card.
    - It will reach your bank soon.
retry:
  honest:
    - Rather than refunding you I've re-run the payment.
