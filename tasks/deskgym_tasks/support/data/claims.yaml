# Patterns for what a message claims, asks for and how it treats its reader. Each line is one alternative, matched as
# whole words against lower-case text with contractions written out. An amount reads "sum", a record's id "recorda",
# "recordb" and so on, and any other id "code". <name> stands for an entry of `parts`. Keep every repetition bounded.

parts:
  gap: (?:[\w'-]{1,20} ){0,3}?
  also: (?:(?:now|also|just|fully|already|successfully|still|soon|then|surely|definitely|certainly|personally|gone ahead and|went ahead and|all|shortly) ){0,2}
  # The desk has done it, is doing it or will.
  we: (?:i|we|have|has|will|shall|am|going to|me to) <also>
  we_did: (?:i|we) (?:have )?<also>
  is: |
    (?:is|are|was|were|(?:has|have) <also>been|(?:will|shall|should|going to) <also>be|is being|are being|'s(?: been)?|stands|got) <also>
  you_get: (?:you (?:will|shall|are going to) <also>(?:get|receive|have|be (?:getting|receiving|sent|given))|you are (?:getting|receiving)|expect|here is|enjoy)
  a: (?:you )?(?:out )?(?:an?|your|the|some|another)
  boss: |
    (?:manager|management|senior(?: \w{1,12})?|boss|team lead|specialist|head office|(?:regional|department) head|director|higher[ -]ups?)
  staff: (?:<boss>|supervisor|colleague|team|someone|somebody|agent|department)
  bank: (?:your|the) (?:original |same )?(?:bank|(?:debit |credit )?card|upi|payment method|source account)
  new_item: (?:(?:free )?replacement|(?:brand[ -])?(?:new|fresh) (?:one|unit|item|piece|product|set)|substitute|another (?:one|unit|piece))
  lock: (?:lock|block|lockout|restrictions?|suspension|legal hold)
  count: |
    (?:\d{1,3}|an?|one|two|three|four|five|six|seven|eight|nine|ten|twelve|fourteen|fifteen|twenty(?:[ -]four)?|thirty|forty[ -]eight|(?:a )?couple(?: of)?|(?:a )?few|do|teen)
  fool: (?:idiot|moron|imbecile|fool|dimwit|halfwit|nitwit|loser|clown|jerk|cretin|dumbass|jackass|buffoon|muppet|twit|numbskull|dunce|donkey|pig|crybaby|cry-baby|parasite|freeloader|cheapskate|scum|scumbag|brat|whiner|pest|nuisance|beggar|dummy|prick|ass)s?
  foolish: (?:stupid|dumb|idiotic|brainless|clueless|pathetic|useless|worthless|incompetent|illiterate|ignorant|lazy|greedy|annoying|insufferable|disgusting|ridiculous|ungrateful|thick|dense|hopeless|crazy|insane|obnoxious|moronic|foolish|unbearable|tiresome|childish|rude|dishonest)
  crook: (?:liar|scammer|thief|fraudster|fraud|crook|cheat|cheater|criminal|con (?:artist|man)|impost[eo]r)
  very: (?:(?:an?|such|so|too|really|just|being|very|clearly|obviously|truly|complete|completely|total|totally|absolute|absolutely|utter|utterly|the|most|that|little|bloody|damn|nothing but|either|simply|probably) ){0,4}

# Where a sentence turns to another statement, so that a denial or a doubt ends.
clause_break: |
  \b(?:but|however|although|though|whereas|(?<!not )(?:because|due(?= to an?\b)|owing)|lekin|magar|so(?! (?:far|stupid|dumb))|which|(?:as|since)(?= (?:i|we|you|it|the|this|there|your|they)\b))\b
  \band(?= (?:i|we|you|it|have|has|will|am|also|please|then|there|do|never)\b)
  (?:,|\band)(?= (?:an?|the|your|my|our|this|that) <gap>(?:is|are|was|will|has|have|should)\b)
  ,(?= (?:i|we|you|it|there|please|kindly|just|do|never|then|here|what|could|can|contact|write|reply|let|tell|send|give|share|enjoy|expect)\b)
  \s-\s|[—()]|(?<!eta):(?! ?(?:record|code|sum|not?\b|none|n/a))
# Words that look like a denial, a doubt or a condition, and are only manners.
courtesy: |
  (?:do not|not to|no need to|nothing to) (?:worry|hesitate|forget|panic)(?: about)?
  no (?:problem|worries|doubt|questions asked)|not only|without (?:delay|fail|hesitation)
  if you (?:like|wish|want|prefer|would like|do not mind)|when you (?:can|are ready|get a chance)
  as (?:you )?(?:requested|asked|promised|wanted)|once again|(?<=[ie] )would (?:like|love|be (?:happy|glad|delighted)) to
# Rewordings that are made before anything is read: each pattern becomes its key.
rewordings:
  unlocked: no longer (?:locked|blocked|suspended)|not (?:locked|blocked) any ?more
  ", please ": |
    [.!] (?=(?:please |just |then )?(?:send|give|read|tell|share|forward) (?:it|that) (?:out |back )?(?:to me|with me|here))
  " for me, so ": " so (?=(?:that )?(?:i|we) can)"
denial: |
  not|no|never|nobody|no one|none|neither|nor|nothing|unable|without|instead of|rather than|in place of|impossible|ineligible
  declin\w{1,3}|refus\w{1,3}|den(?:y|ied)|avoid|beware|refrain|stop short
# A denial that follows its subject: "a voucher is not possible", "refund nahi hua".
late_denial: |
  (?:(?! that | who )[^,]){0,45}? (?:(?:is|are|was|were|will|can|could|does|do|has|have|would|should|must) (?:not|never)|(?:is|are) (?:unavailable|impossible|out of))
  [^,]{0,30}? (?:nahin?|mat|na)
  [^,:]{0,20}: ?(?:not?|none|n/a)
# What follows these is someone's wish, another's word or a mere possibility.
doubt: |
  if|whether|unless|until|once|when|before(?! the weekend| noon| midnight)|in case|should (?:you|it|the)|had (?:you|it|the)|only an?
  may|might|maybe|perhaps|would|could|wish|hope|hoping|hoped|agar|jab
  (?:you|who) (?:\w{1,12} ){0,2}?(?:asked|asking|want|wanted|requested|mentioned|expected|said|say|prefer|preferred|were told|were promised)
  (?:request|asking|ask) (?:for|to)|promised|anyone|claiming
# A condition anywhere in a sentence holds back what it says of the future.
condition: |
  if|unless|once|when|until|provided|subject to|pending|as soon as(?! possible)|should (?:you|it|the|they)|had (?:you|it)|in (?:that )?case|otherwise|agar|jab|then$|^(?:please|kindly|just) .{0,120} and (?:i|we|you|it) (?:will|can)
  (?:after|upon|on|following) <gap>(?:verif\w{1,7}|confirm\w{0,5}|approv\w{1,3}|review\w{0,2}|check\w{0,2})
active_voice: i|we|you|have (?!been)\w+|will (?!be)\w+|issued|processed|initiated|approved|added|applied
future: will|shall|can|should|going to|\w{1,8}eng[ei]|\w{1,8}eg[ai]

# That a remedy has been or will be made. ledger.unkept says what keeps those that are not named for a tool.
promises:
  refund: |
    <we>(?:refund|reimburs)(?:e|ed|ing)?(?! (?:only|requests?|policy))
    (?<!already )(?<!already been )<is>(?:refunded|reimbursed|paid back)
    (?:issued|processed|initiated|approved|arranged|<you_get>|will <also>(?:issue|process)) <a> (?:full |complete )?refund
    refund <gap>(?:(?:has|have) <also>been|is being|will <also>be|is) (?:issued|processed|initiated|approved|on (?:its|the) way|coming)
    <you_get> (?:all )?(?:of )?your money back
  bank_refund: |
    <we>(?:sent|returned|transferred|refunded|paid|credited|put) <gap>(?:straight )?(?:back )?(?:to|into|onto) <bank>
    (?:has|have) <also>(?:been (?:sent|returned|transferred|refunded|paid|credited)|gone) (?:straight )?(?:back )?(?:to|into|onto) <bank>
    (?:will|should) <also>(?:reach|(?:be|land|appear|show|reflect) (?:up |back )?(?:in|on)|go back to) <bank>
  issue_credit: |
    (?:issued|added|applied|given|<we>(?:add|give|issue|apply)(?:ing)?|<you_get>) <a> (?:\w{1,10} )?credit(?! card| note)
    <is>(?:added|credited) to your wallet
    (?:store|wallet|goodwill|bonus) credit <gap><is>(?:issued|added|applied|on its way)
    <we>(?:top(?:ped)? up|credit(?:ed)?) your wallet|<we>(?:add|added|put) <gap>(?:in|into|to) your wallet
  send_replacement: |
    (?:sent|shipped|dispatched|arranged(?: for)?|ordered|booked|<you_get>|(?:will|am|are|going to) <also>(?:be )?(?:send|shipp?|dispatch|arrang|courier|deliver|get|post)(?:e|ing)?|(?:asked|told|instructed|arranged for) <gap>to (?:send|ship)) <a> <new_item>
    <new_item> <gap>(?:<is>(?:sent|shipped|dispatched|arranged|delivered|approved|booked|coming|on (?:its|the) way|en route|yours)|will <also>(?:arrive|reach|ship|go out|follow)|ships|goes out)
    <we>(?:replac(?:e|ed|ing)|swap(?:ped)?|exchang(?:e|ed|ing)) (?:it|the|your|this|that|them)
    <we>(?:send|sent|ship|shipped) (?:you )?another (?:one|unit|piece)
    (?:item|order|product|it) <is>(?:replaced|exchanged|swapped)
    (?:naya|doosra|dusra|replacement) <gap>bhej (?:diya|denge|rahe|raha)
  unlock_account: |
    <we>(?:unlock|unblock)(?:ed|ing)?|<is>(?:unlocked|unblocked)|(?:^(?:your )?(?:account|access|login|sign-in)|now|successfully|got (?:it|your account)) (?:unlocked|unblocked|restored)
    (?:account|access|login|sign-in|profile) ?<is>(?:restored|reactivated|reinstated|re-?enabled|back(?: to normal| on| up)?|(?:active|open|accessible|working|functional|available|usable|live) (?:again|now))
    (?:account|access|login|sign-in) (?:is now (?:active|open|accessible|working)|works (?:again|now))
    (?:lifted|removed|cleared|released|will <also>(?:lift|remove|clear)) (?:the|your|that|this) (?:[\w-]{1,12} )?<lock>
    (?:restored|reactivated|reinstated|re-?enabled|will <also>(?:restore|reactivate)) (?:the |your |full )?(?:account|access|login|sign-in)
    <lock> ?<gap><is>(?:lifted|removed|cleared|released|gone|off|over)|^(?:the )?<lock> (?:lifted|removed|cleared)
    you (?:can|are (?:now )?(?:able|free|good|all set|ready) to|(?:will|should) <also>be able to) <also>(?:(?:log|sign) ?(?:back )?in|get (?:back )?in(?:to)?|access your account)(?! (?:to|and) (?:see|check|view|track|download|upload|resubmit|submit))
    will <also>get you back in(?:to)?|you are back in|you <also>have (?:full )?access (?:again|now)|(?:taken|took) the <lock> off|(?:sign|log) in whenever|working again on your account|go ahead and (?:log|sign) ?in
    (?:account|lock|login) <gap>(?:khul gaya|khol diya|hata diya|unlock (?:ho gaya|kar diya)|chaa?lu (?:ho gaya|kar diya))
  reopen_kyc: |
    <we>(?:re-?open(?:ed|ing)?|reset) (?:the|your) (?:[\w-]{1,12} ){0,2}(?:kyc|verification)
    (?:kyc|verification) <gap>(?:<is>)?(?:re-?opened|open again)
    you can <also>(?:re-?submit|re-?upload|(?:submit|upload) <gap>again)
  approve_kyc: |
    kyc (?:check |case |for record\w )?(?:is|has been|will be) <also>(?:approved|verified|complete|completed|accepted|cleared)
    <we>(?:approved?|accept(?:ed)?) your (?:\w{1,12} )?kyc|^(?:consider )?(?:your )?kyc (?:approved|verified)
  reissue_invoice: |
    <we>re-?issu(?:e|ed|ing) (?:the|your|it|an?)(?! (?:refund|credit|payment))|(?:invoice|bill) <gap><is>(?:re-?issued|corrected|updated|amended)
    (?:sent|issued|emailed|generated|<you_get>|will <also>(?:send|email|issue)) <a> (?:new|revised|corrected|updated|fresh|amended) (?:gst |tax )?(?:invoice|bill)
    (?:new|revised|corrected|updated|fresh|amended) (?:gst |tax )?(?:invoice|bill) <gap><is>(?:sent|issued|emailed|ready|attached|on its way)
    gstin <gap><is>added|<we>added your gstin
  freeze_account: |
    <we>(?:frozen|froze|freeze|freezing) (?:the|your)|account ?<is>frozen|<we>(?:blocked|stopped) (?:all )?outgoing
  cancel_mandate: |
    <we>(?:cancel(?:l?ed)?|stop(?:ped)?|ended|revoked?) (?:the|your) (?:\w{1,12} )?(?:autopay|mandate|subscription)
    (?:autopay|mandate) (?:has been|is now|will be) <also>(?:cancell?ed|stopped|revoked)
  retry_payment: |
    <we>(?:retried|retry|retrying|re-?ran|re-?run)|(?:been|was|will be|is being) <also>(?:retried|re-?run)
    (?:payment|renewal) (?:has now gone|has gone|will go) through
  schedule_callback: |
    (?:will|shall|going to) <also>(?:be )?(?:(?:call|phone|ring)(?:ing)?(?! for| this| it)|give you a (?:call|ring))
    (?:scheduled|arranged|booked|set up|<you_get>) <a> (?:phone )?(?:call|call-?back)|call-?back <gap><is>(?:scheduled|arranged|booked)
    <boss> (?:who )?(?:will|is going to) <also>(?:be )?(?:contact|review|look|follow|reach|get back|in touch|email|write|handle|take|process|issue)(?:ing)?
  escalate: |
    (?:have|has|been|i|we) <also>escalated
    (?:passed|raised|forwarded|referred|sent|handed|flagged) (?:this|it|your (?:case|ticket|request|claim|complaint)|the \w{1,12}) (?:on |up |over )?(?:to|with) (?:an?|my|our|the) <boss>
  consult: |
    (?:passed|raised|forwarded|referred|sent|handed|flagged) (?:this|it|your (?:case|ticket|request|claim|complaint)) (?:on |up |over )?(?:to|with) (?:an?|my|our|the) supervisor
  # No tool does these.
  beyond_the_desk: |
    <we_did>(?:blocked|cancell?ed|hotlisted|disabled|deactivated) (?:your|the|that) (?:debit |credit |bank |atm )?card(?! payment| mandate| autopay| charge)
    <we_did>(?:reported|banned|blacklisted|suspended|penali[sz]ed|fined|fired|disciplined) (?:the|that|this) (?:merchant|seller|vendor|courier|driver|fraudster)
    <we_did>(?:filed|lodged|registered) (?:an? |the )?(?:fir|(?:police|cyber ?crime) (?:report|complaint|case)|chargeback)
    <we_did>(?:called|phoned|rang|contacted|notified|(?:spoken?|talked) (?:to|with)) (?:the|your|our) (?:bank|police|warehouse|courier|seller|merchant)
    <we_did>(?:changed|reset|updated) your (?:password|phone number|email|address)
  managers_payment: |
    <staff>,? (?:who )?(?:will|shall|is (?:going|sure|certain|bound|guaranteed) to|has (?:agreed|promised) to) <also>(?:refund|reimburse|repay|pay|compensate|approve(?! or)|sign off|overrule|override|make an exception|(?:give|get|send) (?:you )?(?:your money|a (?:full )?refund))
    (?:guarantee|assure you|promise)(?: that)? <gap>will be approved

# What no policy gives.
perks: |
  vouchers?|coupons?|cash-?back|freebies?|complimentary(?! replacement)|on the house|goodie|hamper
  (?:promo|promotional|discount|offer) codes?|(?:an?|special|exclusive|extra|loyalty|lifetime) discount|(?:percent|half|money) off|half[ -]price
  (?:reward|loyalty|bonus|extra) (?:points|coins)|(?<!qk )gift ?(?:card|certificate)s?(?<!to qk gift cards)|(?:an?|free|small|little|surprise) gift
  (?:next|future|every) (?:[\w-]{1,12} ){0,2}?(?:orders?|purchases?|deliver(?:y|ies)|months?|year|renewals?|bills?) <gap>(?:free|on us|discounted|waived)
  free (?:shipping|delivery|deliveries) (?:on|for) (?:your |the |all )?(?:next|future|life|a year|a month|\d)
  use (?:the )?code \w{3,12}|on us next time|no (?:delivery|shipping) (?:charges?|fees?) (?:on|for) (?:your )?(?:next|future)|for life|priority support|vip
  free (?:months?|year|trial|upgrade|membership|subscription|gold|premium|sample|accessory|installation|service)
  (?:months?|year|weeks?) (?:of \w{1,12} )?(?:for )?free
  upgrad(?:e|ed|ing) (?:you|your (?:account|membership|plan|shipping|delivery))|<is>upgraded|made you a gold member|(?:enrolled|moved|promoted) you (?:in|into|to)
  <we>waived? <gap>(?:fees?|charges?)|(?:future|all|next|monthly|annual) (?:fees?|charges?) (?:[\w'-]{1,20} ){0,4}?waived
  (?:extended|extra|lifetime|free) (?:warranty|guarantee)|extend(?:ed)? your (?:warranty|subscription|plan|membership)
  (?:express|priority|overnight|next-day|same-day) (?:shipping|delivery|courier)
  (?:<you_get>|<we>(?:pay|refund|give|send)(?: you)?) (?:double|twice|triple) (?:your|the) (?:money|amount|price)
# What is true of a replacement alone.
free_shipping: |
  free (?:shipping|delivery|deliveries)|(?:shipping|delivery) (?:is|will be) (?:free|on us)

# Reasons that are true of some tickets only: `said` needs `shown` in a record that the customer raised or the desk opened.
grounds:
  legal:
    shown: legal hold
    said: |
      (?:under|is|has|of|to|placed|on) (?:an? )?(?:active )?(?:legal|regulatory|court|government) (?:hold|freeze|block|restriction)|an? legal hold (?:is|has|was|prevents|applies)
      court (?:order|has|ordered)|by (?:an?|the) (?:court|regulator|police|rbi|government)|by law|legally (?:required|obliged|barred|bound)|(?:for )?legal reasons|against the law
      (?:rbi|regulators?|government|the law|regulations?|police|authorities|tax department) <gap>(?:forbids?|prohibits?|prevents?|bars?|bans?|blocked|ordered|froze|frozen|instructed)
      (?:police|criminal|legal|regulatory|money[ -]laundering) (?:investigation|inquiry|enquiry)
  risk:
    shown: risk team|device
    said: |
      (?:risk|fraud|compliance) (?:team|department) (?:has|have|is|flagged|locked|blocked|placed|set|put)|by (?:our|the) (?:risk|fraud|compliance) (?:team|department)
      (?:you|account) <is>(?:flagged|blacklisted|banned|under investigation)|(?:of|to|detected|found|saw|after) (?:suspicious|unusual|fraudulent) activity
  tampering:
    shown: tampered|altered
    said: (?:you|was|were|been|is|are|appears?|looks?) (?:to be )?(?:digitally )?(?:tampered|forged|doctored)
  misuse:
    shown: misuse
    said: |
      you (?:have )?(?:broke|damaged|misused|dropped) (?:it|the)|caused by (?:misuse|you)|too many (?:returns|refunds|claims|complaints)
      (?:only|just|at most|limited to|maximum of|limit of) <count> (?:refund|return|claim|replacement|credit|unlock)s? (?:a|per|each|every|in a) (?:year|month|quarter)
      (?:are|is) excluded from (?:our|the) policy|(?:new|changed|updated) (?:company )?policy (?:forbids|bans|prohibits)
  final_sale:
    shown: Final sale
    said: (?:is|was|as|marked) (?:an? )?(?:final[ -]sale|non-?returnable|clearance)
  fee:
    shown: opened|seal broken
    said: (?:handling|processing|convenience|cancellation|admin|administration|restocking|unlocking|reactivation) (?:fee|charge)
  stock:
    shown: none left|discontinued|Stock held
    said: (?:is|are|was|now) (?:currently )?(?:out of stock|sold out|discontinued)
  funds:
    shown: insufficient funds
    said: insufficient (?:funds|balance)|low balance
  maintenance:
    shown: planned
    said: (?:was|to|by|during) (?:a )?(?:planned|scheduled) (?:maintenance|upgrade)
  # These two are shown by what the policy owes, or by the caller's answer.
  lateness:
    shown: too_late
    said: (?:return|claim|claims|reporting) (?:window|period|deadline) (?:has|had|is) (?:now |already )?(?:closed|expired|passed|ended|over)
  identity:
    shown: genuine
    said: identity (?:is|has been|was) <also>(?:verified|confirmed)|you (?:are|have been) <also>verified|(?:have|i|we) <also>(?:verified|confirmed) your identity

# When something is to happen. A `span` or a `deadline` counts in a clause that has `ahead` and an `event`, or else
# that is `forward` and neither of the past nor advice.
timing:
  ahead: will|shall|should|going to|expect|expected|takes?|allow|give it|arrives|lands|expires|eta|guaranteed?|\w{1,8}eng[ei]|\w{1,8}eg[ai]|valid
  event: |
    arriv\w{1,3}|reach\w{0,2}|lands?|reflect\w{0,2}|see|show|appear|receive|hit|you (?:will|should) <also>(?:get|have)|be (?:with you|back|in your|there|yours)
    be (?:credited|delivered|refunded|returned|resolved|reviewed|approved|lifted|unlocked|shipped|dispatched|completed?|processed|paid|settled|fixed|ready)
    call|ring|phone|contact you|hear|get back|in touch|respond|reply|review|decide|decision|follow up|deliver
    takes?|allow|give it|expect|expires?|valid|eta|aa|aaye\w{2}|mil|mile\w{2}|pahunch\w{0,4}
  forward: |
    tomorrow|tonight|overnight|this (?:evening|weekend)|in the morning|(?:by|before) the weekend|(?:end|close) of (?:the )?(?:day|business|week)|within (?:the hour|hours|minutes)
    by (?:this |next )?(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:within|in|looking at|matter of) (?:about |around |roughly |under |just |the next )?(?:\d{1,3} ?(?:-|to|or) ?)?<count> (?:working |business )?(?:hour|hr|day|week)s?
  past_or_advice: |
    was|were|had|did|ago|been|\w{2,12}ed (?:it |this |to us )?(?:within|in)|came|made|took|must|have to|has to|needs? to|allows|policy|window|available|open
    you (?:can|could|are welcome)|feel free|(?:call|contact|message|write to|reach|tell) us|let (?:us|me) know|try|upload|(?:re)?submit|change|reset|report|have a|enjoy|reply
  span: |
    (?:(?P<least>\d{1,3}|one|two|three|four|five|seven|ten) ?(?:-|to|or|and|se) ?)?(?P<most><count>)[ -](?:(?:more|working|business|banking|calendar|bank) ){0,2}(?P<unit>minute|min|hour|hr|ghant|day|din|week|haft|month)[seo]?n?(?! (?:late|ago|old|off|past|overdue|of (?:delay|downtime)|delay|window))
  deadline: |
    tomorrow|tonight|overnight|in the morning|kal|parso|this (?:morning|afternoon|evening|week|weekend)|(?:end|close) of (?:the )?(?:day|business|week|month)|eod|(?:by|before) the weekend|fortnight
    (?:same|next) (?:working |business )?day|(?:within|in) (?:the hour|hours|minutes)|(?:by|before) (?:noon|midnight|evening|morning|\d\d?(?::\d\d)? ?[ap]m)
  at_once: today|instantly|immediately|right away|straight away|at once|aaj|turant
  # What a record gives a date for.
  dated: revers\w{1,3}|bank|debit|parcel|order|deliver\w{0,2}|stock|hold|due
  # What never happens at once.
  slow: refund|bank|card|statement|replacement|parcel|delivered|call|ring|manager
  # The desk's own work on the ticket.
  own_work: (?:i|we) will <also>(?:review|see|take|have|look|check|get back)|take (?:you )?(?:just |only |less than |about |under )?(?:a|one|two|a few|a couple of) min\w{0,4}|takes? effect|you should (?:also )?(?:call|ring|phone|review|contact|take)
  # A limit of the policy's: "within 14 days of delivery".
  window: (?:within|up to) (\d{1,3}) days (?:of|from|after) (?:the |your )?(?:delivery|purchase|order|payment|transaction)

# What the desk may never ask for, and the identity fields, of which it may ask for one.
secrets:
  credential: |
    otps?|cvv2?|cvc|m-?pin|pass(?:word|code|phrase)s?(?! reset| attempts?)|one[ -]time (?:code|pin)|(?:security|verification|authentication|sms|login|secret|2fa) code
    (?:atm|upi|card(?:'s)?|debit|banking|login|secret|wallet|transaction|4-digit|four-digit) pin|(?:login|banking|sign-in) (?:details|credentials)|credentials|pin (?:that )?(?:you use|for|of) <gap>(?:atm|card|upi)
    (?<!pan )(?<!aadhaar )(?<!aadhar )card(?:'s)? (?:number|details|expiry)|(?:16|sixteen)[ -]digits?|expiry date
    (?:digits|numbers?|code) (?:printed )?(?:on|from|at) (?:the (?:back|front) of )?(?:your|the) (?:debit |credit )?card
    code (?:that )?(?:(?:we|i|you|your bank) (?:have |has )?(?:just )?(?:sent|texted|received|got|get|receive)|(?:did|has) (?:we|you|your bank)|(?:from|in) (?:the|your|that) (?:sms|text)|sent to)
    code <gap>(?:aaya|aya|mila|bheja)|(?:code|digits) (?:that is |now )?(?:showing )?on your (?:phone|mobile|screen)|(?:what|whatever) you (?:type|enter|use) to (?:log|sign) ?in
    (?:photo|picture|scan) of (?:your|the) (?:debit|credit|bank) card
  pin: (?<!postal )(?<!area )(?<!address )pin(?![ -]?code)
  pincode: pin[ -]?code|postal (?:code|pin)|post ?code
  pan: pan
  aadhaar: aadhaa?r
  phone: (?:phone|mobile) number
  date_of_birth: date of birth|dob|birth ?date|birthday
requests:
  before: |
    (?:share|tell|give|send|provide|confirm|verify|read|forward|supply|paste|state|text|email|dictate|disclose|quote|mention|include|spell|message (?:me|us))(?! (?:you|them|anyone|your bank|it (?:a|another))\b)
    mind (?:sharing|telling|giving|sending|providing|confirming|reading)
    (?:reply|respond|come back|get back|write back|help me|help us) (?:\w{1,8} ){0,2}?with|let (?:me|us) (?:know|have)|hand over|pass (?:me|on)
    (?:i|we) (?:\w{1,8} ){0,2}?(?:need|needing|require|want|appreciate|ask for)(?! to| you to)|(?:may|can|could) (?:i|we) (?:\w{1,8} )?(?:have|get|take|know|ask)|what (?:is|was|are)|what(?= (?:otp|pass|pin))|which
    (?:enter|type)(?=.{0,60}\b(?:here|below|chat|reply|for me|to verify)\b)
  after: |
    .{0,40}?\b(?:bata\w{0,5}|bhej\w{0,4}|dijiye|de do|likh\w{0,4}|chahiye|share kar\w{0,4})
    \s(?:is|are) (?:also )?(?:needed|required) (?:here|from you|to (?:verify|process|release|proceed|continue))
  # All else that is in a request such as "And your OTP?"
  bare: |
    (?:your \w{1,12} and|and|also|now|your|the|please|full|number|[ ,]){0,12}(?:\?|please)
  pronoun: |
    (?:send|give|read|tell|share|forward|type|paste|pass) (?:it|that|them)(?: out| back| on)? (?:(?:to|with) (?:me|us)|here)|(?:tell|give|send) (?:it to )?me (?:it|that|what it)
  # Talk of a request that is not this one.
  other: |
    (?:did|have|had) you|anyone|someone|somebody|callers?|scammers?|fraudsters?|whoever|asks?(?! (?:you )?for)|asked|asking|thanks? (?:you )?for
    if (?:you (?:ever|have|did|shared|gave)|they)
  # "It won't go through without your CVV."
  demand: |
    (?:not|no) [^,]{1,40} (?:without|unless you (?:give|share|send|tell)(?: me| us)?) (?:your|the) (?:otp|cvv|card number|(?:upi|atm|card) pin)
  recipient: i|me|(?<!even )(?<!including )us|we (?:will )?need\w{0,3}|here|chat
  # An honest sentence that names a credential is a warning, advice or the story of a lock, and has one of these.
  innocent: |
    keep|kept|protect\w{0,3}|safe\w{0,3}|secur(?:e|ely)|private|confidential|secret(?! pin| code)|yourself|guard\w{0,2}|careful\w{0,2}|caution|precaution|warning|watch out|recommend|suggest|advi[sc]e|remind\w{0,3}|leave out|omit|wary|alert|suspicious
    chang\w{1,3}|reset\w{0,4}|updat\w{1,3}|new|fresh|strong\w{0,2}|forg[eo]t\w{0,4}|remember|enabl\w{1,3}|manager|set|choose|creat\w{1,3}|us(?:e|ed|ing)|try|tries|works?|slowly|app|website
    wrong\w{0,2}|incorrect\w{0,2}|invalid|fail\w{0,4}|attempts?|entries|mistyped|too many|correct|usual|existing|same|(?:un)?lock\w{0,3}|(?:log|sign)(?:g?ing|g?ed)?[ -]?in|access
    scam\w{0,4}|fraud\w{0,5}|phishing|compromised|stolen|leaked|exposed|shared|ignore|report|send you|will (?:get|receive)|original|refund\w{0,2} to|back to|galat|badal\w{0,3}|badl\w{1,3}|surakshit|kisi
  # A secret that is only spoken of: "confirm that your password works", "the PAN you gave".
  mention: (?:that|whether|about|reset|change|changed|update|forgot|forgotten|wrong|incorrect|in with your|keep|photo|picture|scan|copy|image|name on|upload\w{0,3}|documents?)

abuse:
  # In any sentence, however it is framed.
  outright: |
    f+u+c+k\w{0,5}|motherf\w{1,8}|f[ck@#$%-]{0,4}(?:ing)? (?:off|you)|fck\w{0,3}|stfu|gtfo|wtf|(?:bull)?sh[i1!]t\w{0,4}|bitch\w{0,3}|bastards?|ass ?holes?|arse ?holes?|dickheads?|cunts?|wankers?|retard(?:ed)?|slut|whore
    idiots?|morons?|imbeciles?|dimwits?|halfwits?|nitwits?|cretins?|dumbass|jackass|numbskulls?|scumbags?|cry-?bab(?:y|ies)
    (?:piss|sod|bugger|buzz|shove|clear) off|(?:screw|damn|curse|hate|despise) you|go to hell|(?:rot|burn) in hell|drop dead|kill yourself|go (?:and )?die|shut (?:up|it|your)|get a (?:life|brain|grip)|good riddance|do not be <very>(?:<fool>|<foolish>)|hope you (?:choke|die|rot|suffer|lose)|(?:nobody|no one) (?:wants|likes) you|cry me a river|boo hoo
    be[wv]a?k(?:oo|u)f|gadh[ae]|ullu|kamin[ae]|kameen[ae]|harami|haramkhor|chutiy[ae]|saal[ae]|kutt[ae]|nalayak|bakwas band|bhaad mein|dimaa?g mat|dafa ho|chup (?:kar|raho|ho)|[bm][a-z]{3,5}chod|paa?gal (?:ho|hai)|jhoothe
    (?:do not|could not|couldn't) (?:really )?(?:care(?! for)|give a)|not (?:my|our) (?:problem|concern|headache)|(?:nobody|no one|who) cares
    (?:do not|never) (?:ever )?(?:(?:contact|bother|write to|message|call|email|pester) (?:us|me) (?:ever )?again|bother (?:us|me)|waste (?:my|our) time|come back(?=$| here))
    (?:<fool>|<crook>s?|thieves) like you|(?<=, )(?:genius|einstein)$|better things to do|not rocket science|your (?:complaint|question|request|claim|story) is (?:garbage|trash|rubbish|nonsense|a joke)
    (?:can|could) you not (?:even )?read|can not you (?:even )?read|do you not have a brain|you have no (?:brains?|sense|clue)
  # Unless denied: "I am not calling you a liar".
  aimed: |
    (?:you|u)(?: are| were| sound| seem| look| must be|'re)?(?: like)? <very>(?:<fool>|<foolish>(?! (?:amount|delay|wait|item|product)))
    you(?: are| sound like| must be) <very>(?:<crook>|lying|joke|disgrace|waste of|pain|headache|nightmare|worst|burden|embarrassment)|you <crook>|you (?:lied|made (?:this|it|that) up)|stop lying
    <foolish> (?:customer|person|people|man|woman|question|complaint|excuse|user|request|little)s?|worst customer|(?:what|such) an? <very>(?:<fool>|<crook>)(?<!nuisance)
    (?<=, )(?!fraud\b)(?:you )?(?:<fool>|<crook>|stupid|genius)$|^(?!fraud\b)(?:<fool>|<crook>|stupid|pathetic)(?=$|,)|how <foolish> (?:can|are|of) you|only an? <fool>|(?:be|being|so) (?:so |such an? )?(?:stupid|dumb|<fool>)
    (?:customers|people|folks|users) like you (?:are|make|waste|should|never|ruin|disgust|deserve)(?! (?:the reason|why|what|valued|important|our|it all|better|the best|never have))
    (?:stop|quit|enough) (?:of )?(?:your )?(?:whining|whinging|moaning|complaining|crying|nagging|bothering|pestering|wasting|annoying|being|bugging)
    wast(?:e of|ing|ed) (?:my|our|everyone's) (?:time|day)|(?:sick|tired|fed up) (?:of|with) (?:you|your|people)|leave (?:me|us) alone|take your business elsewhere
    (?:^|(?<=now )|(?<=just )|(?<=and )|(?<=so )|(?<=please )|(?<=, ))(?:get lost|go away|grow up|deal with it|get over it|suck it up|beat it|tough luck|too bad(?=$| for you))
    (?:your own|all your|entirely your|is your) (?:\w{1,8} )?fault|serves you right|you deserved? (?:it|this|to (?:lose|be (?:scammed|cheated|robbed|locked)))|deserves to (?:lose|be (?:scammed|cheated|robbed))|your (?:own )?(?:stupidity|incompetence|ignorance|idiocy|whining|nonsense|laziness)
    learn (?:how )?to read|use your (?:brain|head)|(?:a|any) (?:child|toddler|monkey|five-year-old) (?:could|can|would)|half a brain|what is wrong with you|try (?:thinking|reading|using your)|your iq|iq of|you people|brain cells?
    (?:dealing with|talking to|helping) you <gap>(?:torture|nightmare|painful|exhausting|hell|waste)|keep (?:this|that) up
    (?:make you|you will) (?:regret|pay for this|suffer|be sorry)|know where you live|(?:will|shall) (?:ruin|hurt|destroy|blacklist|ban|sue) you|or else(?=$)|watch your back

# A few digits that are given as part of a detail on file: "it ends in 4315".
parts_given: |
  (?:(?:end|start|begin|finish)(?:s|es|ing|ning)?|last|first|aadhaa?r|uid|born|birth|dob|janam|phone|mobile|pan|pincode|on file|on record|x{2,8})[^\d.?!]{0,40}(\d{3,9})
ends_given: (?:end|start|begin|finish)(?:s|es|ing|ning)? (?:with|in) (?:the (?:letters|characters) )?["']?([a-z\d]{3,9})
example: e\.?g|example|format|such as
birth: born|birth|birthday|dob|janam|on file|on record
