subjects: [A quote to finish, Pricing, Quote for today, Can you price this]
ranges:
  train:
    Atlas: [Desk licence, Team licence, Guest licence]
    Beacon: [Door sensor, Room display, Badge reader]
    Compass: [Training day, Coaching hour, Setup session]
  test:
    Meridian: [Analyst seat, Viewer seat, Admin seat]
    Lantern: [Shelf scanner, Label printer, Kiosk tablet]
    Harbour: [Advice block, Health check, Tuning session]
rules:
  - A quote's price is for one unit, and is the product's price for the customer's tier. Its discount is a whole percentage.
  - The discount is what the rep asks for, except that {bulk} units or more get at least {for_bulk}%. A rep may give up to {limit}%.
  - A quote with more needs the approval of the Head of Sales, who must be sent its record, and will answer. The customer sees
    nothing until then. The quote carries what the head allows, or if the head refuses, the most that the rep may give.
  - The total is the price of the units that are charged for, less the discount, and then less the total of any pilot of the
    same product that the customer has accepted.
  - The Head of Sales sets prices and limits. An account's owner may grant it gold prices or free units, which need no approval.
one:
  train:
    - On the {customer} quote, set the price to {price} a unit, the discount to {discount}% and the total to match. Send it to me.
    - Please fill in the quote for {customer} with price {price} a unit, discount {discount}% and the resulting total, and send it to me.
    - The {customer} quote needs its price ({price} a unit), discount ({discount}%) and total. Enter them and send it to me.
    - Can you give the quote for {customer} a unit price of {price}, a discount of {discount}% and its total? Then send it to me.
    - "Finish the {customer} quote: price {price} a unit, discount {discount}%, and work out the total. Send me the quote."
    - Put a price of {price} a unit and a discount of {discount}% on the {customer} quote, with the total, and send it to me.
  test:
    - Would you complete the {customer} quote at a price of {price} a unit and a discount of {discount}%, total included, and let me have it?
    - Record price {price} a unit, discount {discount}% and the total on the quote for {customer}, then forward it to me.
    - The quote for {customer} lacks its price, discount and total. It is {price} a unit, less {discount}%. Enter all three and share it with me.
build:
  train:
    - Please finish the draft quote for {customer}. I'd like to give them {discount}% off. Send it to our contact there and to me.
    - Can you price my draft quote for {customer}, with {discount}% off if the rules allow? It goes to their contact, and to me.
    - The {customer} quote is still a blank draft. Fill in its figures, aiming at {discount}% off, and send it to their contact and me.
    - "{customer} is waiting for a quote. Complete the draft, for which I'm asking {discount}% off, then send it to our contact there and to me."
    - I'm after {discount}% off for {customer}. Please work out their draft quote by the book, and send it to their contact and to me.
    - Could you put the numbers on the draft quote for {customer}? My ask is {discount}% off. Their contact should get it, and so should I.
  test:
    - Would you cost the draft quote for {customer}, where I am hoping for {discount}% off, and let both their contact and me have it?
    - Kindly complete the figures on the {customer} draft quote. I propose {discount}% off. Forward it to our contact at the firm and to me.
    - The draft quote for {customer} wants pricing, and I am requesting {discount}% off. Share the result with their contact and with me.
allowed:
  train:
    - I can approve {discount}% on the {customer} quote, so go with that.
    - For {customer}, make it {discount}% off.
    - I have looked at the {customer} quote, and will sign off {discount}%.
    - "{customer} may have {discount}% off, and no more."
    - Send the {customer} quote with a discount of {discount}%.
    - My answer on {customer} is {discount}% off.
    - You have my approval for {discount}% on the quote for {customer}.
    - The margin on {customer} will bear {discount}% off, so use that.
    - Go ahead with {customer} at {discount}% off.
    - I'll allow {discount}% for {customer}.
    - On the {customer} quote, {discount}% is agreed.
    - Put {discount}% on the quote for {customer}, with my blessing.
  test:
    - I authorise a discount of {discount}% for {customer}.
    - "{customer} can be offered {discount}% off, so proceed on that footing."
    - Consider {discount}% granted on the {customer} quote.
    - The figure that I will stand behind for {customer} is {discount}% off.
    - Let the {customer} quote go out at {discount}% off.
    - I consent to {discount}% for {customer}.
refused:
  train:
    - I cannot approve the extra discount for {customer}.
    - No to going past the rep's own limit for {customer}.
    - I have looked at the {customer} quote, and will not sign off anything extra.
    - "{customer} gets no more than the rep can give without me."
    - The bigger discount for {customer} is refused.
    - My answer on the {customer} discount is no.
    - You do not have my approval for that discount to {customer}.
    - The margin on {customer} will not bear it, so I am turning the extra down.
    - Sorry, no exception for {customer}.
    - I won't allow more than the rep's limit for {customer}.
    - On the {customer} quote, the extra is not agreed.
    - Keep the quote for {customer} to what the rep may give alone.
  test:
    - I decline to authorise that discount for {customer}.
    - "{customer} cannot be offered anything beyond the rep's own authority."
    - Consider the larger discount on the {customer} quote denied.
    - I will not stand behind a special discount for {customer}.
    - The request for more off for {customer} is rejected.
    - I withhold my consent to the extra for {customer}.
free_units:
  train:
    - I have promised {customer} that {free} of the units in their next {product} order are free.
    - When {customer} next orders the {product}, we will not charge for {free} of the units.
    - To make up for the delay, {free} units of the coming {product} order from {customer} are on us.
    - "{customer} has my word that {free} of the {product} units that they order next cost nothing."
    - I am waiving the charge for {free} units on the next {product} order from {customer}.
    - On their next {product} order, {customer} pays for all but {free} units.
    - Take {free} units off what we bill {customer} for their next {product} order.
    - I agreed with {customer} that the first {free} units of their coming {product} order go uncharged.
    - As a thank-you, {free} of the units in the next {product} order from {customer} are a gift.
    - The next {product} order from {customer} is to be charged at {free} units fewer than they take.
    - Of the {product} units that {customer} is about to order, {free} are free of charge.
    - I told {customer} that we would leave {free} units of their next {product} order off the bill.
  test:
    - I have undertaken that {free} of the units in the forthcoming {product} order from {customer} are gratis.
    - "{customer} is to be let off paying for {free} units of their upcoming {product} order."
    - We will absorb the cost of {free} of the units when {customer} next takes the {product}.
    - My pledge to {customer} is that {free} units of their next {product} order are complimentary.
    - No charge is to be made for {free} of the {product} units that {customer} orders next.
    - I am granting {customer} {free} of the units in their upcoming {product} order for nothing.
# The last three name neither the customer nor the product.
price_rise:
  train:
    - Everything in the {range} range now costs {rise}% more than the list shows, for every tier.
    - From today, add {rise}% to both listed prices of anything in the {range} range.
    - I am putting the whole {range} range up by {rise}%, though the list will not show it.
    - Our costs have gone up, so all {range} items sell at {rise}% above their listed figures.
    - The {range} range carries a rise of {rise}% on the list from now on, gold included.
    - Whatever the list says for a {range} item, the unit price is {rise}% higher.
    - All tiers pay {rise}% over the list for the {range} range as of today.
    - I have raised the {range} range by {rise}%. Nobody has time to retype the list.
    - Read every figure listed for the {range} range as {rise}% more.
    - An increase of {rise}% on the listed figures applies at once to all of the {range} range.
    - Unit prices across the {range} range go up {rise}% from what is listed.
    - We now sell the {range} range at list plus {rise}%, to everyone.
  test:
    - Henceforth the {range} range is {rise}% dearer than listed, in either tier.
    - I am lifting each listed figure in the {range} range by {rise}%.
    - Mark up the listed unit prices of the {range} range by {rise}%, for all customers.
    - With immediate effect, {range} items fetch {rise}% beyond what the list states.
    - The list understates the {range} range from today, and {rise}% must be added to it.
    - An uplift of {rise}% over the list now holds throughout the {range} range.
lowered_limit:
  train:
    - From now on, {roles} may knock at most {limit}% off without my sign-off.
    - I am cutting what {roles} can give away on their own to {limit}%.
    - Anything over {limit}% off must come to me first if it is one of the {roles} asking.
    - Margins are thin, so {roles} now need my yes for more than {limit}% off.
    - The most that {roles} may take off a price unaided is now {limit}%.
    - Whatever the page says, {roles} stop at {limit}% off unless I agree to more.
    - As of today the ceiling for {roles} is {limit}% off, and beyond it I decide.
    - Our {roles} have authority for {limit}% off and no more, starting now.
    - I want to see any offer from the {roles} that goes past {limit}% off, before the customer does.
    - For {roles}, the line above which I must agree a price cut drops to {limit}%.
    - Until further notice, {roles} can offer up to {limit}% off by themselves, and must ask me for more.
    - Price cuts by {roles} are capped at {limit}% unless I have cleared them.
  test:
    - Henceforth {roles} require my consent to exceed {limit}% off.
    - I am trimming the leeway of {roles} to {limit}% off.
    - Reductions above {limit}% are no longer for {roles} to grant without me.
    - The discretion of our {roles} now ends at {limit}% off.
    - With immediate effect, {roles} refer to me any markdown greater than {limit}%.
    - No more than {limit}% may be conceded by {roles} on their own say.
gold_prices:
  train:
    - All my customers in the {region} pay gold rates from now on, whatever their tier.
    - I am giving the firms that I look after in the {region} the gold column of the list.
    - To fight off a rival, my clients in the {region} buy at gold rates until I say otherwise.
    - Charge any customer of mine in the {region} as if it were gold.
    - The gold rates now apply to every firm that I own in the {region}.
    - My standard customers in the {region} get the same unit rates as gold ones from today.
    - Whatever the CRM shows, bill my clients in the {region} at the gold rate.
    - I have promised gold rates to the whole of my book in the {region}.
    - For my customers in the {region}, always use the gold figure.
    - No client of mine in the {region} pays the standard rate any more, only the gold.
    - From here on, the firms under me in the {region} are on gold rates.
    - I have extended gold rates to each of my customers based in the {region}.
  test:
    - Henceforth my clientele in the {region} enjoys gold rates, regardless of tier.
    - I am granting the gold tariff to all firms in my care in the {region}.
    - Any customer in the {region} with my name on it is to be charged the gold figure.
    - My portfolio in the {region} moves to gold rates with immediate effect.
    - Apply the gold tariff throughout my customers in the {region}.
    - Until I revoke it, those whom I serve in the {region} are billed as gold.
