subjects: [What broke?, Wave of complaints, Something we shipped, Common cause]
page:
  - A change explains a complaint if the two have the same part and app, and the trouble began within 24 hours after the change
    reached that customer, which as a rule is when it shipped. The cause of a wave is the change that explains the most
    complaints. Those that it does not explain are no part of the wave.
  - A complaint's handler has the last word on its facts, and the Head of Engineering on what shipped when, and to whom. A change's
    owner may hand it on.
parts:
  train: [exports, sign-in, dashboards, search, uploads, alerts]
  test: [printing, checkout, charts, filters, syncing, reminders]
apps: [web, Android, iPhone, Windows, Mac]
verbs:
  train: [Upgrade, Rewrite, Tune, Replace, Compress, Simplify]
  test: [Refactor, Patch, Parallelise, Retire, Throttle, Inline]
things:
  train: [the parser, the cache layer, the retry logic, the session store, the date library, the renderer]
  test: [the tokeniser, the connection pool, the job runner, the locale files, the image codec, the router]
symptoms: [Spins and never finishes, Shows an error, Very slow, Screen goes blank, Works one time in three, Throws us out,
  Nothing happens on clicking, Freezes halfway]
one:
  train:
    - Please set the cause of the complaint from {firm} to {change}, and send me the complaint.
    - The complaint from {firm} was caused by {change}. Record that as its cause and send it to me.
    - Can you put {change} as the cause on {firm}'s complaint, then send me the complaint?
    - Find the complaint from {firm}, make {change} its cause, and send me the result.
    - We traced {firm}'s complaint to {change}. Fill in its cause and send it to me.
    - Link the complaint from {firm} to {change} by setting its cause. Send me the complaint afterwards.
  test:
    - Would you enter {change} as the cause of the complaint from {firm}, and let me have the complaint?
    - "{firm}'s complaint comes down to {change}. Note that cause on it and forward it to me."
    - Kindly give the complaint of {firm} the cause {change}, and share the complaint with me.
wave:
  train:
    - We have a wave of complaints, and I think one of our changes is behind it. Find which, and set it as the cause of just the complaints that it explains. Hand the fix to its owner by sending them the change and those complaints, and send me the complaints too.
    - One of the recent changes has set off a wave of complaints. Work out which, make it the cause on the complaints in that wave, and leave the rest. Its owner is to fix it, so send them the change with those complaints. I'd like the complaints as well.
    - Can you find which of our changes caused this wave of complaints? Set the cause on the ones that it explains and no others, then give its owner the job by sending the change and the linked complaints. Send me the linked complaints.
    - Too many complaints at once to be chance. Pick out, from the changes, the cause of the wave, and record it on only the complaints that it explains. Send those to me, and hand them with the change to its owner to fix.
    - Please compare the complaints with our changes and find the one behind the wave. Put it as the cause of its own complaints only. Then pass the work to its owner, attaching the change and those complaints, and send me those complaints.
    - Something among our recent changes broke things. Find the cause of the wave of complaints, and set it on exactly those that it explains. The repair is its owner's job, so send them the change and the complaints that you linked. Send me those complaints too.
  test:
    - Would you trace the wave of complaints to one of our changes, and enter it as the cause of only those it explains? Forward me those complaints, and hand the repair to the change's owner with both it and them attached.
    - Which of the changes is to blame for the wave of complaints? Name it as the cause on precisely the complaints of that wave, and let me have them. Its owner gets the job of mending it, along with the change and those complaints.
    - Kindly identify the culprit among our changes for this wave of complaints, noting it as the cause of those it explains and of nothing else. Share those with me, and assign the fix to its owner by sending them the change and those complaints.
earlier_onset:
  train:
    - I am dating the trouble in {firm}'s complaint back to {day}, which is when their logs first show it.
    - Take {day} as the start of what {firm} complained of. They were slow to tell us.
    - I rang {firm}, and am treating their complaint as having begun on {day}.
    - The time on {firm}'s complaint is when they wrote in. Count it from {day}, when it started.
    - "{firm} have had their problem since {day}, so I am making that the beginning of their complaint."
    - For the complaint from {firm}, go by {day} as the first day of trouble.
    - I have decided that {firm}'s complaint began on {day}, going by their screenshots.
    - Read the start of {firm}'s complaint as {day}, well before what I entered.
    - We will handle {firm}'s complaint as an old fault, first seen on {day}.
    - My finding on {firm} is that the trouble they complain of set in on {day}.
    - I am moving the onset of {firm}'s complaint to {day}, after talking to their staff.
    - Whatever the record says, {firm}'s complaint is to be counted as starting on {day}.
  test:
    - I am backdating the complaint of {firm} to {day}, when the fault first appeared there.
    - The difficulty that {firm} report shall be deemed to date from {day}.
    - Having pressed {firm}, I put the origin of their complaint at {day}.
    - Regard {firm}'s complaint as going back to {day}.
    - "{day} is the true outset of the complaint from {firm}, I have concluded."
    - I am revising when {firm}'s complaint arose, to {day}.
misfiled_app:
  train:
    - I am refiling {firm}'s complaint under the {app} app, which is the one that they use.
    - Treat the complaint from {firm} as being about {app}. I picked the wrong app.
    - The app on {firm}'s complaint should be read as {app}.
    - I rang {firm}, and am counting their complaint as one about the {app} app.
    - For {firm}'s complaint, go by {app} as the app, and not by what is entered.
    - "{firm}'s screenshots are of the {app} app, so that is where I am putting their complaint."
    - I have decided that {firm}'s complaint belongs under {app}.
    - Whatever the record says, take {firm} to be complaining of the {app} app.
    - My finding is that {firm} met their trouble in the {app} app, and only there.
    - I am correcting the app in {firm}'s complaint to {app}.
    - We will handle the complaint from {firm} as a fault in the {app} app.
    - Move {firm}'s complaint over to {app} in your minds, as the form had the wrong app.
  test:
    - I am reclassifying the complaint of {firm} as concerning the {app} app.
    - "{firm}'s complaint shall be deemed to relate to {app}, not the app listed."
    - Having pressed {firm}, I place their complaint in the {app} app.
    - Regard {app} as the app that {firm} are complaining about.
    - The {app} app is the true subject of {firm}'s complaint, I have concluded.
    - I am amending which app {firm}'s complaint is for, to {app}.
# Each holds "changes", by which it is searched for.
swapped_slots:
  train:
    - The changes "{first}" and "{second}" are to be read with their shipping times swapped.
    - I am correcting the log on two changes. "{first}" and "{second}" each shipped at the time given for the other.
    - Treat the changes "{first}" and "{second}" as having gone out in each other's slots.
    - My finding is that the changes "{first}" and "{second}" traded release times.
    - Swap the shipped times of the changes "{first}" and "{second}" whenever you use them.
    - Two changes were logged back to front, so give "{first}" the time of "{second}", and the reverse.
    - I have decided that the times on the changes "{first}" and "{second}" belong the other way round.
    - For the changes "{first}" and "{second}", go by each other's shipping time.
    - We are counting the changes "{first}" and "{second}" as having switched places in the release order, times and all.
    - Whatever the table says, the changes "{first}" and "{second}" shipped at one another's times.
    - After checking the servers, I am exchanging the shipped times of the changes "{first}" and "{second}".
    - Of our changes, take "{first}" to have shipped when "{second}" is listed, and the other way about.
  test:
    - The release times of the changes "{first}" and "{second}" shall be deemed transposed.
    - I am interchanging when the changes "{first}" and "{second}" are held to have shipped.
    - Regard the changes "{first}" and "{second}" as each having left at the other's logged moment.
    - The changes "{first}" and "{second}" bear each other's timestamps, I have concluded.
    - Credit each of the changes "{first}" and "{second}" with the shipping time of the other.
    - I rule that the changes "{first}" and "{second}" had their times of release crossed over.
# These two are searched for by "region" and "shipped", which the request does not hold.
held_back:
  train:
    - From now on, customers in the {region} region get all updates a full month after they ship.
    - I am putting the {region} region on the slow track, so updates reach those accounts a month late.
    - Accounts in the {region} region will stay a month behind everyone else on all of our updates.
    - No updates go to firms in the {region} region until a month after shipping. That starts today.
    - For stability, the {region} region's customers receive updates only when they are a month old.
    - We are holding all updates back from the {region} region for one month each, indefinitely.
    - Whatever the shipping date, add a month before updates arrive at any {region} region customer.
    - Customers of the {region} region now wait a month for updates, in every app.
    - I have decided that updates are to reach accounts in the {region} region with a month's delay.
    - The {region} region goes last from today. Its customers see updates a month after the rest.
    - All future updates skip the {region} region's accounts for their first month.
    - As of today there is a month's lag between our shipping updates and {region} region firms getting them.
  test:
    - Henceforth updates are withheld from customers in the {region} region until a month has passed.
    - The {region} region's accounts shall trail by one month in receiving updates.
    - I am deferring delivery of all updates to {region} region customers by a month, for good.
    - Firms in the {region} region are to be spared our updates for a month following each release.
    - A month must elapse before shipped updates land with anyone in the {region} region.
    - Our {region} region clients move to a delayed channel, which takes updates a month on.
handed_on:
  train:
    - Everything that I have shipped belongs to {who} from today.
    - I am moving to other work, and {who} now owns all that was shipped under my name.
    - "{who} takes over every piece of code that I have shipped, and any mending that it needs."
    - The table still lists me, but I have handed all that I shipped to {who}.
    - Anything to do with work that I shipped goes to {who} now, as its new owner.
    - From this message on, read {who} as the owner of whatever I have shipped.
    - I have passed ownership of all my shipped work, old and new, to {who}.
    - If anything that I shipped turns out to need attention, it is {who} who owns it now.
    - "{who} has agreed to own, in my place, everything I ever shipped, starting now."
    - I no longer own any of the things that I shipped. They are with {who}.
    - What I have shipped has a new owner as of today, and it is {who}.
    - I am giving {who} all of my shipped code to look after for good.
  test:
    - Henceforth whatever was shipped by me is owned by {who}.
    - "{who} succeeds me as owner of all that I have shipped."
    - I relinquish my shipped work, every line, to {who}.
    - Custody of each thing that I have shipped has moved to {who}.
    - Responsibility for the shipped code credited to me now rests with {who}.
    - Where my name stands on something shipped, put that of {who}, who inherits it.
