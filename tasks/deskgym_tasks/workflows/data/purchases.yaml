subjects: [My orders, Things to buy, Drafts to get moving, Shopping list]
budgets:
  train: [Events, Premises, Research, Outreach, Wellbeing, Hardware]
  test: [Hospitality, Maintenance, Innovation, Publicity, Welfare, Devices]
goods:
  train: [Monitors, Standing desks, Signage, Projectors, Lockers, Headsets, Shelving, Blinds, Whiteboards, Lamps]
  test: [Docking stations, Stools, Banners, Speakers, Cabinets, Webcams, Partitions, Carpet tiles]
places:
  train: [the annex, the top floor, the lobby, the demo room, the basement, the trade fair]
  test: [the mezzanine, the studio, the canteen, the workshop, the roadshow]
page: >-
  Draft orders are placed only once their approver has said yes. Each order has one approver, and nobody else's yes or no
  counts. Up to {limit} that is the holder of its budget: {holders}. Above that it is the Head of Finance, {head}, who
  may also change these rules. An order's size includes all that has been placed with the same supplier in the last 30
  days. An approver may hand their approvals to a colleague, who then decides in their place. An approver decides only
  when sent the order as an attachment, and may take a while. A yes makes the order placed and a no makes it declined,
  and either way its reference must be the one that its approver gave.
one:
  train:
    - The order "{title}" is approved. Set its status to placed and its reference to {reference}, then send it to me.
    - Please set the order "{title}" to status placed, with reference {reference}, and send it to me.
    - We have a yes on the order "{title}". Give it reference {reference} and status placed, and send me the order.
    - Can you mark the order "{title}" as placed, put {reference} as its reference, and send it to me?
    - Order "{title}" can go ahead under reference {reference}. Record that, make its status placed, and send it to me.
    - Update the order "{title}" to status placed and reference {reference}. Send it to me afterwards.
  test:
    - The order "{title}" has been signed off. Its status should be placed and its reference {reference}. Let me have it then.
    - Would you enter reference {reference} on the order "{title}", move it to placed, and forward it to me?
    - Kindly put the order "{title}" down as placed, with {reference} for its reference, and share it with me.
all:
  train:
    - Please get the draft orders that I raised approved and placed. Send me each one at the end, whichever way it went.
    - I have raised some draft orders. Can you take them through approval, and send them all to me once they are settled?
    - My draft orders need a yes before they are placed. See to that, and send me every one when it is placed or declined.
    - Could you place my draft orders, as far as they get approved? I'd like them all sent to me afterwards, declined ones too.
    - There are draft orders in my name. Get a decision on each, record it, and send me the finished orders.
    - Time to buy what is in the draft orders that I raised. Get the approvals, place what you may, and send me all of them.
  test:
    - Would you see the draft orders that I put in through to placed or declined, and let me have each when it is final?
    - The orders that I drafted still want signing off. Deal with them, and forward me the lot once their outcomes are recorded.
    - Kindly obtain a decision on every draft order of mine and act on it. Share them all with me at the end.
placed:
  train:
    - Yes to "{title}". My reference is {reference}.
    - I have read the "{title}" order and it can go ahead, under {reference}.
    - No objection to "{title}", so buy it. Quote {reference}.
    - '"{title}" is approved, reference {reference}.'
    - I was going to refuse "{title}", but I won't. Go ahead with {reference}.
    - We can afford "{title}". Put {reference} on it as my yes.
    - Happy to sign for "{title}". The reference is {reference}.
    - Don't hold "{title}" back, place it. Use {reference}.
    - That is a fair price for "{title}", so I agree. Reference {reference}.
    - My answer on "{title}" is yes and not no, under {reference}.
    - There is money left for "{title}", so please proceed. It is {reference}.
    - I can't see why we shouldn't have "{title}". Approved as {reference}.
  test:
    - '"{title}" has my blessing. File it under {reference}.'
    - Green light for "{title}", with the reference {reference}.
    - I shan't stand in the way of "{title}". Cite {reference}.
    - The case for "{title}" convinces me, so it is granted as {reference}.
    - Consider "{title}" authorised, and note {reference} against it.
    - Far from rejecting "{title}", I am all for it. That is {reference}.
declined:
  train:
    - No to "{title}". My reference is {reference}.
    - I have read the "{title}" order and it can't go ahead, under {reference}.
    - I object to "{title}", so don't buy it. Quote {reference}.
    - '"{title}" is not approved, reference {reference}.'
    - I was going to allow "{title}", but I won't. Decline it with {reference}.
    - We can't afford "{title}". Put {reference} on it as my no.
    - Not happy to sign for "{title}", so it is off. The reference is {reference}.
    - Don't place "{title}", decline it. Use {reference}.
    - That is a steep price for "{title}", so I refuse. Reference {reference}.
    - My answer on "{title}" is no and not yes, under {reference}.
    - There is no money left for "{title}", so please drop it. It is {reference}.
    - I can't see why we should have "{title}". Refused as {reference}.
  test:
    - '"{title}" does not have my blessing, and will not. File it under {reference}.'
    - Red light for "{title}", with the reference {reference}.
    - I must stand in the way of "{title}" for good. Cite {reference}.
    - The case for "{title}" leaves me cold, so it is denied as {reference}.
    - Consider "{title}" turned down, and note {reference} against it.
    - Far from backing "{title}", I am rejecting it. That is {reference}.
withdrawn_approval:
  train:
    - I have decided to turn my yes on "{title}" into a no, under the same reference.
    - On second thoughts "{title}" is declined. Keep the reference that I gave.
    - I said yes to "{title}" too quickly, and my decision is now no. The reference is unchanged.
    - Having seen the month's spending, I am refusing "{title}" after all, with the reference as before.
    - Please change "{title}" to declined, and leave my reference on it.
    - We are not going to buy "{title}" after all, so record it as declined under that reference.
    - My new decision on "{title}" is no. Its reference stays.
    - It turns out that we have spares, so "{title}" is refused. Same reference.
    - I need to pull my approval of "{title}". Decline it, still quoting the reference that you have.
    - Read my reference for "{title}" as a refusal, since the money is wanted elsewhere.
    - The quote for "{title}" looks worse on a second reading, so it is a no, with no new reference.
    - Sorry to mess you about, but "{title}" must be declined. The reference holds.
  test:
    - I am reversing myself on "{title}", which is now denied under its existing reference.
    - '"{title}" is to be turned down after all, retaining the reference that I issued.'
    - My consent to "{title}" was premature. Mark it declined, reference and all as it is.
    - Something has come up that rules out "{title}", so the same reference now means no.
    - Kindly put "{title}" down as rejected, without altering its reference.
    - The verdict on "{title}" has become a refusal, filed under the earlier reference.
# Each holds "orders", by which it is searched for.
delegation:
  train:
    - Any orders that would come to me for approval go to {new} until further notice.
    - "{new} decides on orders in my place from now on, whatever their size."
    - I have handed all my approving of orders to {new}, with no end date.
    - Please stop sending me orders to sign, because {new} does that for me now.
    - Where I am the approver of orders, read {new} from today.
    - I no longer have time for orders, so {new} has my authority over all of them.
    - For as long as this project lasts, which is all year, {new} answers for me on orders.
    - My say over orders now rests with {new} alone.
    - From here on it is {new}, and not I, who says yes or no to the orders that were mine to approve.
    - I am delegating my approval of orders to {new} for good.
    - Orders that need my signature need that of {new} instead, starting now.
    - "{new} has agreed to take over every decision on orders that would fall to me."
  test:
    - Henceforth {new} signs off in my stead whichever orders would have reached me.
    - I have deputed {new} to rule on orders for me, indefinitely.
    - My power to authorise orders passes to {new} as of this message.
    - Route orders awaiting my consent to {new}, who now exercises it.
    - Until I revoke this, the orders on my desk are for {new} to grant or deny.
    - Sign-off of orders is off my plate for good, and on that of {new}.
# These two are by the Head of Finance, and share no word with a request.
signing_limit:
  train:
    - From now on our {roles} may sign for no more than {limit} at a time, and anything dearer comes to me.
    - I am lowering to {limit} what the {roles} can commit from a budget. Above that, I decide.
    - Where one of the {roles} holds a budget, spending over {limit} needs my signature in place of theirs.
    - The auditors want a ceiling of {limit} on what {roles} can authorise, so larger sums are now mine to sign.
    - Budget holders who are {roles} stop at {limit} from today. The rest is for me to decide.
    - Until further notice I will sign, instead of the {roles}, for anything of theirs that costs over {limit}.
    - Whatever the wiki says, the spending limit for {roles} is now {limit}, with me deciding beyond it.
    - Any purchase above {limit} that one of the {roles} would have signed is now my decision.
    - I have cut the signing authority of all {roles} to {limit}. Bigger amounts go through me.
    - For the {roles}, the point at which spending passes to me has come down to {limit}.
    - No more than {limit} may be spent on the word of any of our {roles}. It takes mine after that.
    - The {roles} keep their budgets, but I am the one to ask for any outlay over {limit}.
  test:
    - Henceforth the {roles} can sanction expenditure only as far as {limit}, and I sanction the remainder.
    - A cap of {limit} now applies to commitments made by {roles}. Whatever exceeds it is for me to rule on.
    - Outgoings greater than {limit} are no longer within the gift of our {roles}, but within mine.
    - The threshold at which I take over from a budget holder is {limit} in the case of {roles}, as of today.
    - Our {roles} may not consent to costs past {limit} any more. Such costs are referred to me.
    - I am reserving to myself each procurement over {limit} from a budget held by one of the {roles}.
reserved_suppliers:
  train:
    - From now on {new} alone signs for any spending with firms in the {region} region, whatever the sum or budget.
    - All purchases from our {region} region vendors are now for {new} to decide, large or small.
    - To keep an eye on freight, I have made {new} the only signatory for firms in the {region} region.
    - Whatever the wiki says, money goes to a vendor in the {region} region on the word of {new} and nobody else.
    - "{new} takes over every spending decision that involves a firm in the {region} region, from budget holders and from me."
    - If the seller is in the {region} region, the signature needed is that of {new}, at any price.
    - Until further notice, commitments to {region} region firms are decided by {new} in place of the usual person.
    - We are renegotiating in the {region} region, so only {new} may say yes or no to a purchase from a firm there.
    - Vendors listed under the {region} region now have one gatekeeper for all our spending, who is {new}.
    - I have given {new} the sole say on anything that we get from businesses in the {region} region.
    - Neither budget holders nor I will sign for {region} region vendors any more. {new} will.
    - Any outlay with a company in the {region} region goes to {new} for the decision, regardless of size.
  test:
    - Henceforth expenditure with merchants of the {region} region is sanctioned solely by {new}.
    - Procurement from the {region} region has been centralised under {new}, whose consent replaces all others.
    - Irrespective of amount, {new} rules on whatever we acquire from a trader in the {region} region.
    - Authority over dealings with {region} region providers now lies exclusively with {new}.
    - Where the provider belongs to the {region} region, {new} is the one to authorise the cost, and no one besides.
    - As of today each procurement from a firm of the {region} region is referred to {new} instead of its normal signatory.
