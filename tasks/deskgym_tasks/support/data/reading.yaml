# Patterns for messages to the customer, which are lower-cased first. Whether a match is asserted or denied is for the
# shared message reader to say.

# Ways to tell each outcome.
outcomes:
  refund: refund\w*|revers\w+|reimburs\w+|return(?:ed|ing)|credited|repa(?:id|y)|back|wapas|vapas|lauta\w*
  issue_credit: credit\w*|wallet|compensat\w+|jama
  send_replacement: replac\w+|(?:new|fresh|another) (?!ticket|ref)\w+|exchang\w+|nay[aei]|doosr[ai]|dusr[ai]
  retry_payment: retr(?:y|ied|ying)|re-?(?:run|ran|process|submit|attempt|initiat|sent|rout)\w*|(?<!once )again|(?:another|a second|one more) (?:go|try|attempt|shot)|(?:went|gone|put \w+|put \w+ \w+) through|completed|dobara|phir se
  cancel_mandate: (?:won't|will not|no longer) be (?:charged|debited)|cancel\w*|stop\w*|ended|revoked|terminated|(?:turned|switched) off|deactivated|band|rok|radd
  freeze_account: fr[eo]e?z\w+|blocked|locked|secured|suspended|on hold|block|rok
  unlock_account: no longer (?:locked|blocked)|unlock\w*|unblock\w*|restored|lifted|removed|cleared|reactivated|(?:log|sign) ?(?:back )?in|khol|khul|hata|chaa?lu
  reopen_kyc: re-?open\w*|re-?submit\w*|re-?upload\w*|reset|(?<!once )again|khol|khul|dobara|phir se|khul|hata|chaa?lu
  reissue_invoice: re-?issu\w+|(?:new|revised|corrected|updated|fresh|amended) (?:gst |tax )?(?:invoice|bill)|issued|added|updated|regenerated|nay[ai] (?:gst )?(?:invoice|bill)|jaa?ri|dobara|phir se
  schedule_callback: call\w*|phone you|ring you|(?:get|getting) back to you|contact you|follow[ -]up|in touch|phone kar\w*|sampark
  escalate: escalat\w+|manager|senior|specialist|forwarded|referred|passed
refusal: declin\w+|den(?:y|ied)|reject\w+|refus\w+|unable|ineligible|cannot|(?:not|no|\w+n't)(?! (?:hesitate|worr|problem|further|need|trouble))|turn(?:ed)? down|outside|expired|too (?:late|early)|already|nahin?|mana|asvikar|khaa?rij
# Hinglish denies after the word: "refund nahi hua".
hinglish_denial: "(?: (?:abhi|toh|to|hi|ho|kar|kiya))* nahin?"
# A refusal that is itself taken back.
unrefusal: (?:not|never|n't) (?:been |be |have to |going to )?(?:declin|den[yi]|reject|refus)\w+
# Everyday support words that the reader, which knows meetings, would take for a denial or a doubt.
jargon: >-
  fail(?:ed|ure)|unsuccessful|cancel\w+|declin\w+|rejected|wrong|incorrect|invalid|error|mistake|removed|dropped|on hold|pending|original\w*|previous\w*|prior|initial\w*|old|replac\w+|(?:may|might|could) take|(?:did|could|had) ?(?:not|n't) (?:go through|arrive|make|authori[sz]e)|never (?:made|arrived|received)|(?:not|never) (?:shipped|delivered|received|reversed|packed|scanned)|no (?:extra |additional )?(?:cost|charge)|try|trying|offer|prefer\w*|feel free|happy to|glad to|once again|against|either
# "Your refund was declined", which the jargon would hide.
reversal: >-
  (refund|credit|replacement|callback)((?: of \w+)?)(?: request)? (?:was|is|has been|has) (?:declined|denied|rejected|cancell?ed|failed)
# "Rather than refunding you I've retried it": the denial ends where the comma was left out.
unclosed_contrast: (?:rather than|instead of|in place of) (?:\w+ ){0,4}?\w+(?= (?:i|we)\b)
buzzwords: >-
  sorry|apologi[sz]e|apolog(?:y|ies)|understand|empath\w+|appreciate|resolved?|resolution|refund(?:ed)?|credit(?:ed)?|replace\w*|escalated?|unlock(?:ed)?|verified|policy|fixed|help|priority|assist|thanks?|declined|callback
