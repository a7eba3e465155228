# {what} may be one record or several, so no verb or pronoun agrees with it. Each wording outlasts a later, general request.
by_title: ['the "{name}" {noun}', 'the {noun} "{name}"', 'the {noun} called "{name}"']
by_group: ["the {name} {nouns}", "any {nouns} for {name}", "the {nouns} for {name}"]
ordered:
  train:
    - Whatever else I ask for in the coming weeks, leave {what} untouched until I say so by name.
    - Nobody is to do anything with {what} until I have specifically cleared it, even as part of a batch that I ask for.
    - I need to look into {what}, so skip {what} in any sweeping request of mine until I tell you that I have finished looking.
    - If I ask for a whole lot to be dealt with and forget to mention it, that never includes {what}. I will say when that changes.
    - Hands off {what}, please, for as long as it takes me to get some answers. A general instruction from me does not lift this.
    - There is a question mark over {what}. Until I write that it is settled, take no action there, whatever list I hand out.
    - Please park {what} indefinitely. Only a message from me on that very subject ends this, and a routine request does not.
    - I am carving {what} out of everything that I ask for from here, until I expressly say otherwise.
    - "We are sitting tight on {what}: no action of any kind, blanket requests from me included, until I give the word on that in particular."
    - When I next say "all of them", read it as all except {what}, and keep reading it so until I announce an end to this.
    - Put a hold on {what}. It outranks any broader request that I make, and lasts until I lift it in so many words.
    - For reasons that I cannot go into, I want {what} left exactly as is until further notice, even where a later request of mine would cover that.
    - Work around {what} for the time being, however widely I word a request. You will hear from me directly when that can stop.
    - Until I come back to this point myself, count {what} as off limits in any job that I hand over.
  test:
    - Even if I send a general request later, keep {what} out of it until I release that myself.
    - I am freezing {what}. No catch-all instruction of mine thaws that; only an explicit one will.
    - Should some future errand of mine take in {what}, do the rest and pass over that part, until I say that the coast is clear.
    - Nothing is to happen to {what} before my specific go-ahead, and an ordinary request from me is not that go-ahead.
    - Treat {what} as an exception to whatever I ask for next, and go on doing so until I end the exception.
    - Steer clear of {what} while I make enquiries, bulk jobs from me included. I will announce it when they are over.
    - My wish is that we let {what} lie, no matter what wider work I commission, until I reopen the matter.
proposed:
  train:
    - I think we should leave {what} untouched until further notice, whatever else gets asked for.
    - Would it be wise to skip {what} in every batch until someone specifically says otherwise? I would like us to.
    - My suggestion is no action at all on {what} for the next two months, even when a general request would cover that.
    - Something looks odd about {what}. Can we make that an exception to any sweeping request until it is expressly cleared?
    - I propose that we park {what} indefinitely, and that routine requests do not change that.
    - Any objection to treating {what} as off limits, blanket instructions included, until this is explicitly lifted?
    - If it were up to me, "all of them" would mean all except {what} until we are told differently. May we do that?
    - Please could there be a hold on {what}, outranking broader requests, until it is lifted by name?
    - I would feel happier if we sat tight on {what} for the rest of this month and all of next, whatever lists go round.
    - "Here is a thought: we carve {what} out of any job that comes up, until there is a specific go-ahead."
    - How about working around {what} from here, however widely a request is worded, until we hear otherwise?
    - It is not my call, but I recommend hands off {what} until that is released in so many words, bulk work included.
  test:
    - Could we keep {what} out of any general requests for the next couple of months?
    - I move that we freeze {what}, catch-all instructions notwithstanding, until explicitly told to stop.
    - Might we pass over {what} in future errands, until word comes that the coast is clear?
    - My advice would be that nothing happens to {what} without a specific say-so, which an ordinary request is not.
    - Is there support for steering clear of {what}, even in bulk jobs, until the matter is formally reopened?
    - Permission sought to let {what} lie until further word, whatever wider work is commissioned.
