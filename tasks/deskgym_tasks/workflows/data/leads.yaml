subjects: [New leads, Leads to hand out, From the web form, Unowned leads]
rules:
  - A lead goes to the owner of the account if its firm, or its firm's parent, is a customer. An owner may hand accounts on.
  - Any other goes to whichever of its region's reps then has the fewest open leads, and in a tie to the one named first below.
    Leads are dealt one at a time, in the order that they were received, and each counts from then on.
  - A rep may ask to have their turn skipped, and then gets only their own customers' leads.
  - The Head of Sales draws the territories, and says which firms count as part of a customer.
one:
  train:
    - Please make {rep} the owner of the {title} lead, and send me the lead.
    - The {title} lead should go to {rep}. Set its owner and send it to me.
    - Can you give the lead from {title} to {rep}, then send me the record?
    - "{rep} will take the {title} lead. Put them down as owner and send me a copy."
    - Assign the {title} lead to {rep}. Send it to me afterwards.
    - The lead from {title} has no owner. Make it {rep}'s and send it to me.
  test:
    - Would you hand the {title} lead to {rep} and let me have it?
    - "{rep} is to own the lead from {title}. Record that and forward it to me."
    - Put the {title} lead in {rep}'s name, and share it with me.
route:
  train:
    - Please give each lead that has no owner to the right person, and send me those leads.
    - A few leads came in and nobody owns them yet. Can you route them and send them to me?
    - Could you share out the unowned leads by our usual rules? Send me the ones that you assign.
    - The latest leads still need owners. Assign them, please, then send me the records.
    - Route whichever leads are without an owner, and send them to me when you have.
    - There are leads with nobody on them. Please set their owners and send me each one.
  test:
    - Would you find the proper owner for every unassigned lead, record it, and let me have those leads?
    - Some fresh leads are lying ownerless. Deal them out and forward them to me.
    - Time to allocate the leads that nobody has. Share them with me once they are allocated.
takeover:
  train:
    - I have decided that {firm} counts as a subsidiary of {buyer} from now on.
    - "{buyer} has taken a stake in {firm}, so we will treat {buyer} as its parent."
    - For our purposes {firm} is now part of {buyer}.
    - After the buy-out, treat {firm} as belonging to {buyer}.
    - We will count {firm} under {buyer}, which now controls it.
    - My ruling on {firm} is that its parent is {buyer}, whatever our records show.
    - "{firm} has joined the {buyer} family, and we will deal with it as such."
    - Regard {buyer} as the parent firm of {firm} from today.
    - With the merger signed, {firm} goes down as an arm of {buyer}.
    - I am classing {firm} as one of the firms that {buyer} owns.
    - "{buyer} is buying {firm}, and we will treat it as the parent already."
    - From here on {firm} is no independent firm to us, but a division of {buyer}.
  test:
    - Henceforth we reckon {firm} among the subsidiaries of {buyer}.
    - In view of the acquisition, {firm} is to be seen as a daughter company of {buyer}.
    - I am placing {firm} beneath {buyer}, its new parent.
    - Take it that {buyer} owns {firm}, and act accordingly.
    - "{firm} has been absorbed by {buyer}, and we will go by that."
    - Our line is now that {firm} is a branch of {buyer}.
# These three name no lead. The first two are searched for by their region, and the last by "turn".
moved_region:
  train:
    - The {region} is now part of the patch that {reps} share, and of nobody else's.
    - "I am redrawing the map: the {region} goes over to {reps}."
    - From today {reps} are the reps for the {region}, in place of the present pair.
    - To even things out, the {region} moves to the patch of {reps}.
    - "{reps} take over the {region} patch, on top of what they have."
    - The pair working the {region} is now {reps}, whatever the old page says.
    - I have moved the {region} across to the area covered by {reps}.
    - As of now the {region} is worked by {reps}, and by them alone.
    - "A boundary change: {reps} gain the {region}, and the other two reps lose it."
    - Count the {region} as the ground of {reps} from here on.
    - The reps who had the {region} give that patch up to {reps}.
    - Our sales map changes today, with the {region} passing to {reps}.
  test:
    - Henceforth the {region} lies in the beat of {reps} only.
    - I am reallocating the {region} as a sales area to {reps}.
    - "{reps} inherit the {region} from the two reps who have worked it so far."
    - The {region} switches sides on our map, and now falls to {reps}.
    - With immediate effect, the reps covering the {region} are {reps}.
    - The sales area of {reps} grows to take in the {region}, which the others give up.
ceded_region:
  train:
    - "{heir} takes over all my customers in the {region} from today."
    - I am handing the firms that I look after in the {region} to {heir}, for good.
    - Whatever the CRM says, my customers in the {region} now belong to {heir}.
    - The {region} part of my book passes to {heir}, and I keep the rest.
    - From now on {heir} owns every customer of mine that is based in the {region}.
    - I have too many clients, so those in the {region} become {heir}'s.
    - Treat {heir} as the owner of any firm in the {region} that is listed under me.
    - My clients in the {region} have a new owner as of now, namely {heir}.
    - I am giving up my customers in the {region}, and {heir} is taking them on.
    - Each client that I hold in the {region} moves to {heir} today.
    - "{heir} and I have agreed that my customers in the {region} are theirs from here on."
    - Ownership of my clients in the {region} goes to {heir}, though I have not updated the records.
  test:
    - Henceforth {heir} holds those of my customers that are in the {region}.
    - I am signing over my portfolio in the {region} to {heir}.
    - "{heir} succeeds me as owner of the clients that I had in the {region}."
    - Any customer in the {region} with my name on it is now in the hands of {heir}.
    - I relinquish my firms in the {region} to {heir}, with immediate effect.
    - My share of our clientele in the {region} transfers permanently to {heir}.
skipped_turn:
  train:
    - Please skip my turn when prospects are shared out, until I say otherwise.
    - I am swamped, so pass over me whenever it is my turn for a fresh prospect.
    - Until further notice I am giving up my turn in the sales rotation.
    - When my turn comes for a prospect, give it to the other rep. I will say when that ends.
    - I am sitting out my turn for incoming prospects until you hear from me.
    - A big tender has all my time, so I take no turn at new enquiries until I announce it.
    - Leave me out when enquiries are dealt in turn, for as long as I have not said otherwise.
    - My turn in the share-out of prospects is to be skipped from now on.
    - I have decided to miss every turn at new prospects until I tell you that I am ready.
    - Do not deal me in when it is my turn for an enquiry. That holds until I lift it.
    - For the next few months I am passing on my turn for fresh business.
    - Count me out of the rotation of prospects, even on my turn, until I ask to come back.
  test:
    - Until I write again, I forgo my turn whenever prospects are allotted.
    - Kindly jump over me each time that my turn for an enquiry arrives, until I say stop.
    - I am stepping out of the sales rota indefinitely, so my turn is to be missed.
    - Henceforth I waive my turn at incoming business, pending word from me.
    - Should it be my turn for a prospect, let my partner have it, until I revoke this.
    - I will take no turn in the distribution of enquiries this half-year.
