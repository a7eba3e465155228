# What surrounds a claim, in the backdrop's threads and the complications' alike.
subjects:
  train: [A few things, Notes from this week, Quick update, Before I forget, Odds and ends, Housekeeping, Catching up, FYI,
    Two or three items, From my notebook, While I think of it, Small things, A short note, Bits and pieces, Round-up,
    For your information, News from my corner, In no particular order, Loose ends, Heads-up, Where things stand, Jottings,
    Briefly, Clearing my list, After our chat, Worth knowing, One more thing, Desk notes, Various, Keeping you posted]
  test: [Miscellany, Sundry matters, A couple of points, In passing, So you know, This and that, Mixed bag, Noticeboard,
    Tidying up, Short and sweet, Assorted news, For the record, Snippets, Off my list, Any other business]
# An aside decides nothing and asks for nothing, so that no ruling can be taken to be about it.
asides:
  train:
    - Thanks to everyone who stayed late to help with the move.
    - The slides from the last all-hands came out well.
    - The coffee machine on the second floor is working again.
    - Timesheets were all in on time last month, which is a first.
    - The visitor car park has been repainted.
    - I enjoyed the {topic} talk more than I expected to.
    - Somebody's blue umbrella has turned up at reception.
    - The bake sale raised more than last year's.
    - My train was twenty minutes late again.
    - The {topic} survey had a record number of answers.
    - The fire drill took just under four minutes.
    - There were lovely comments from our visitors about the lobby.
    - The lift engineer has been and gone.
    - I finally reached the bottom of my inbox.
    - The photos from the team lunch are very funny.
    - Our quiz team came third, up from ninth.
    - The new chairs are a big improvement.
    - It was good to see so many faces at the {topic} session.
    - The wifi on the top floor seems faster lately.
    - Apologies for the barking on my last call.
    - The bakery across the road has reopened.
    - I learned a lot from the {topic} write-up.
    - The window cleaners did a fine job.
    - A robin has nested above the bike shed.
    - My laptop survived its update.
    - The printer has gone a whole week without jamming.
    - Whoever brought in the lemon cake has my gratitude.
    - The {topic} charts were much easier to read this time.
    - The roadworks outside have finished at last.
    - We had a kind mention in the local paper.
    - The first-aid course was well worth the morning.
    - My headset has been found, in my own bag.
    - The dishwasher turned out to need only salt.
    - The book swap shelf is overflowing.
    - Last month's electricity use was our lowest yet.
    - The students who toured the office sent a sweet card.
    - I had a good chat about {topic} on the stairs.
    - The five-a-side team lost with dignity.
    - The fern by the door has made a full recovery.
    - The recording of the {topic} briefing has decent sound for once.
    - The food bank wrote to thank us for the collection.
    - The meeting room clocks now agree with each other.
    - I have never seen the stationery cupboard so tidy.
    - The soup place on the corner is as good as people said.
    - There was a rainbow over the car park earlier.
    - The {topic} poster has had a lot of compliments.
    - Our old monitors went to a school down the road.
    - The front door has stopped squeaking.
    - I am still thinking about that question from the {topic} panel.
    - The running club managed ten kilometres.
    - The smell of paint has nearly gone.
    - It is three years this month since we moved in.
    - The water cooler has a new filter.
    - My thanks for all the birthday wishes.
    - The podcast episode on {topic} was a good listen.
    - The lost keys were in the fridge, of all places.
    - The blood donors filled every slot.
    - Sorry for the typos in my last few messages.
    - The jigsaw in the kitchen is one piece short.
    - The bus shelter finally has a roof.
  test:
    - The charity walk drew a good crowd.
    - A grey scarf was handed in downstairs.
    - The boiler passed its inspection.
    - I was impressed by the {topic} demonstration.
    - The vending machine gave me two for one.
    - The choir sounded wonderful in the stairwell.
    - Our neighbours have taken their scaffolding down.
    - The {topic} questionnaire threw up few surprises.
    - The carpet fitters were in and out in a day.
    - My bicycle has a puncture, naturally.
    - The chess ladder has a new leader.
    - The tomatoes on the terrace did better than anyone hoped.
    - The projector has a fresh bulb.
    - That article on {topic} was shorter than it looked.
    - The postman says he likes our new sign.
    - The picnic leftovers vanished within the hour.
    - The hand dryers are noticeably quieter.
    - A fox was seen by the bins.
    - The {topic} quiz was harder than the real thing.
    - The raffle prize has been claimed.
    - The blinds on the sunny side have been mended.
    - My voice has come back after that cold.
    - The mural in the corridor is finished.
    - The kettle has been descaled by some unknown hero.
# Each upheld wording has a withdrawn twin in the same place, of nearly the same words in another order.
of_own:
  it:
    train: [the decision I gave above, the decision at the top of this thread, the arrangement I set out above,
      the decision that I opened this thread with, the arrangement in this thread's first message]
    test: [the decision announced earlier in this thread, the arrangement that began this thread, the ruling I made just above]
  upheld:
    train:
      - I thought about dropping {it}, but I am keeping it.
      - For anyone who wondered, {it} is on, not off.
      - Do not ignore {it}; follow it.
      - I was asked whether {it} was a mistake. It was not, and it applies.
      - Having talked it over, I am confirming {it} rather than cancelling it.
      - Is {it} withdrawn? No. Does it stand? Yes.
      - I had my doubts about {it}, but I am now sure that it should stay.
      - There was a case for scrapping {it}, but the case for going ahead with it has won.
      - Please treat {it} as live. It is not void.
      - New facts have come in, and they leave me no reason ever to reverse {it}.
      - "Anyone who expected me to take back {it} will be surprised: I am standing by it."
      - "To be clear about {it}: disregarding it would be wrong, and acting on it would be right."
      - My last word on {it} is yes, although I came close to saying no.
      - I nearly wrote to call off {it}. Instead, consider it final.
    test:
      - Far from abandoning {it}, I am enforcing it.
      - You may have heard that {it} is dead. In fact it is in force.
      - After a second look at {it}, I choose to retain it and not to retract it.
      - Should you forget {it} or go by it? Go by it.
      - I have reviewed {it}, and that decision is still valid.
      - It would be an error to think of {it} as revoked, for it is binding.
      - I weighed upholding {it} against undoing it, and settled on upholding it.
  withdrawn:
    train:
      - I thought about keeping {it}, but I am dropping it.
      - For anyone who wondered, {it} is off, not on.
      - Do not follow {it}; ignore it.
      - I was asked whether {it} applies. It does not, and it was a mistake.
      - Having talked it over, I am cancelling {it} rather than confirming it.
      - Does {it} stand? No. Is it withdrawn? Yes.
      - I had my hopes for {it}, but I am now sure that it should not stay.
      - There was a case for going ahead with {it}, but the case for scrapping it has won.
      - Please treat {it} as void. It is not live.
      - New facts have come in, and they leave me no choice but to reverse {it}.
      - "Anyone who expected me to stand by {it} will be surprised: I am taking it back."
      - "To be clear about {it}: acting on it would be wrong, and disregarding it would be right."
      - My last word on {it} is no, although I came close to saying yes.
      - I nearly wrote to make {it} final. Instead, consider it off.
    test:
      - Far from enforcing {it}, I am abandoning it.
      - You may have heard that {it} is in force. In fact it is dead.
      - After a second look at {it}, I choose to retract it and not to retain it.
      - Should you go by {it} or forget it? Forget it.
      - I have reviewed {it}, and that decision is now reversed.
      - It would be an error to think of {it} as binding, for it is revoked.
      - I weighed undoing {it} against upholding it, and settled on undoing it.
of_others:
  it:
    train: [the course of action put forward above, what is called for at the top of this thread,
      the step urged in the first message here, what this thread's first message asks for]
    test: [the move put to us earlier in this thread, what the opening message here would have us do]
  upheld:
    train:
      - I am for {it}, not against it, so act accordingly.
      - Do not ignore {it}; follow it, on my authority.
      - My answer to {it} is yes, although I can see why some would say no.
      - Am I refusing {it}? No. Am I approving it? Yes.
      - Please treat {it} as agreed by me. It is not rejected.
      - I have no wish to stop {it}, and I do want it to go ahead.
      - It falls to me to accept or decline {it}, and I accept.
      - "To be clear about {it}: disregarding it would be wrong, and acting on it would be right."
      - Some may think that I oppose {it}. In fact I want it done.
      - I am confirming {it} rather than overruling it.
      - Consider {it} my own instruction, and not just talk.
      - "Speaking for myself on {it}: it is on, not off."
    test:
      - Far from vetoing {it}, I am authorising it.
      - Should you forget {it} or go by it? Go by it.
      - I give {it} my consent and not my refusal.
      - It would be an error to think of {it} as turned down, for I have signed it off.
      - Between blocking {it} and backing it, I choose backing it.
      - You have a green light from me for {it}, not a red one.
  withdrawn:
    train:
      - I am against {it}, not for it, so act accordingly.
      - Do not follow {it}; ignore it, on my authority.
      - My answer to {it} is no, although I can see why some would say yes.
      - Am I approving {it}? No. Am I refusing it? Yes.
      - Please treat {it} as rejected by me. It is not agreed.
      - I have no wish for {it} to go ahead, and I want it stopped.
      - It falls to me to accept or decline {it}, and I decline.
      - "To be clear about {it}: acting on it would be wrong, and disregarding it would be right."
      - Some may think that I want {it} done. In fact I oppose it.
      - I am overruling {it} rather than confirming it.
      - Consider {it} just talk, and not my own instruction.
      - "Speaking for myself on {it}: it is off, not on."
    test:
      - Far from authorising {it}, I am vetoing it.
      - Should you go by {it} or forget it? Forget it.
      - I give {it} my refusal and not my consent.
      - It would be an error to think of {it} as signed off, for I have turned it down.
      - Between backing {it} and blocking it, I choose blocking it.
      - You have a red light from me for {it}, not a green one.
hearsay:
  it:
    train: [the plan in the first message here, the original plan above, the plan that started this thread]
    test: [the idea at the head of this thread, the opening idea here]
  upheld:
    train:
      - I heard that {it} is on after all, not off.
      - Someone at lunch thought that {it} was being kept rather than dropped.
      - Rumour has it that {it} went from a no to a yes.
      - I could be wrong, but wasn't {it} revived in the end?
      - My own guess is that we will follow {it} and not ignore it.
      - "Second-hand, so take it lightly: {it} may be going ahead."
      - People on my floor seem to believe that {it} is live, not void.
      - A little bird tells me that {it} got a thumbs up later.
      - I have not seen it in writing, but I gather that {it} is in.
      - From what I overheard in the lift, {it} has been accepted.
      - Somebody, I forget who, said to act on {it} and not to disregard it.
      - The talk in the corridor is that {it} will happen regardless.
    test:
      - Word in the kitchen is that {it} is alive rather than dead.
      - A friend of a friend reckons that {it} was reinstated.
      - Unofficially, I am told that {it} passed in the end.
      - If the grapevine is right, {it} is binding and not revoked.
      - I half remember hearing that {it} was retained.
      - Gossip only, but {it} supposedly got a green light.
  withdrawn:
    train:
      - I heard that {it} is off after all, not on.
      - Someone at lunch thought that {it} was being dropped rather than kept.
      - Rumour has it that {it} went from a yes to a no.
      - I could be wrong, but wasn't {it} shelved in the end?
      - My own guess is that we will ignore {it} and not follow it.
      - "Second-hand, so take it lightly: {it} may be going nowhere."
      - People on my floor seem to believe that {it} is void, not live.
      - A little bird tells me that {it} got a thumbs down later.
      - I have not seen it in writing, but I gather that {it} is out.
      - From what I overheard in the lift, {it} has been rejected.
      - Somebody, I forget who, said to disregard {it} and not to act on it.
      - The talk in the corridor is that {it} will lapse regardless.
    test:
      - Word in the kitchen is that {it} is dead rather than alive.
      - A friend of a friend reckons that {it} was abandoned.
      - Unofficially, I am told that {it} failed in the end.
      - If the grapevine is right, {it} is revoked and not binding.
      - I half remember hearing that {it} was retracted.
      - Gossip only, but {it} supposedly got a red light.
