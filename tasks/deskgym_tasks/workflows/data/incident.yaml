subjects: [Customer notice, Last week's trouble, Who needs to hear, Service notice]
page:
  - An incident touches a customer if they had an installation of its product, at its site, on any of its days. A published
    incident counts among the records of each firm that it touched. No other customer is to hear of it.
  - An incident's owner has the last word on how long it ran, and the Head of Engineering on where customers are hosted. An
    account's owner has it on what the firm runs, and on who is sent its notices.
products:
  train: [Beacon, Lantern, Compass, Sextant, Anchor]
  test: [Quill, Prism, Trellis, Kiln, Loom]
sites:
  train: [Dublin, Frankfurt, Oregon, Singapore]
  test: [Zurich, Montreal, Osaka, Sydney]
parts:
  train: [Database, Gateway, Storage, Cache, Queue, Network]
  test: [Cluster, Router, Index, Scheduler, Proxy, Disk]
faults:
  train: [outage, slowdown, overload, failure, corruption]
  test: [blackout, brownout, collapse, saturation, malfunction]
one:
  train:
    - Please set the incident "{title}" to published, then send it to me.
    - The write-up of the incident "{title}" is ready. Mark it published and send it to me.
    - Can you change the status of the incident "{title}" to published, and send me the record?
    - Publish the incident "{title}" by setting its status, and send me a copy.
    - The incident "{title}" is still a draft. Make it published and send it to me.
    - Find the incident "{title}", mark it as published, and send me the result.
  test:
    - Would you move the incident "{title}" to published and let me have it?
    - Put the incident "{title}" down as published, and forward it to me.
    - Kindly give the incident "{title}" the status published, and share it with me.
notify:
  train:
    - Please set the incident "{title}" to published, and then mail it to our contact at each customer that it touched. Send me the incident and the installations that were touched.
    - Customers need to hear about the incident "{title}". Mark it published, then send it to the contact at every firm that it touched. I'd like it too, with the touched installations.
    - Can you mark the incident "{title}" as published, and after that mail it to the contacts of the customers it touched, and only those? Send me the incident with the installations that it hit.
    - The incident "{title}" is ready to go out. Make it published first, then mail it to our contact at each affected customer. Finish by sending me it and the affected installations.
    - Work out whose installations the incident "{title}" touched. Set it to published, mail it to those customers' contacts, and send me both it and those installations.
    - Time to own up to the incident "{title}". Once you have marked it published, each touched customer's contact should get it by mail, and I should get it with the installations concerned.
  test:
    - Would you move the incident "{title}" to published and then forward it to whoever we deal with at each customer it touched? Let me have it as well, together with the installations touched.
    - Give the incident "{title}" the status published. It then goes by mail to the contact of every customer that it reached, and to me along with the installations that it reached.
    - Kindly put the incident "{title}" down as published, then notify our contacts at the firms it touched, attaching it. Share it and the touched installations with me.
ran_longer:
  train:
    - I am extending the end of "{title}" to {day}, as the logs show errors until then.
    - We are treating "{title}" as having lasted through {day}, whatever its record says.
    - The last day of "{title}" is to be taken as {day}, since the first repair did not hold.
    - I have decided to count "{title}" as running up to and including {day}.
    - Read the end of "{title}" as {day}. It went on longer than I first wrote.
    - '"{title}" was not over until the evening of {day}, and I am making that its official end.'
    - After going through the graphs, I am moving the close of "{title}" to {day}.
    - For all purposes, "{title}" now ends on {day}, that day included.
    - The trouble lingered, so I am ruling that "{title}" continued through {day}.
    - Please use {day} as the final day of "{title}", and not the one on file.
    - I am stretching the window of "{title}" so that it takes in every day to {day}.
    - My finding is that "{title}" was still going on {day}, which becomes its last day.
  test:
    - I hereby revise the duration of "{title}", which persisted until the end of {day}.
    - '"{title}" shall be deemed to have carried on as far as {day}, inclusive.'
    - On fresh evidence I am dating the finish of "{title}" to {day}.
    - Take "{title}" to have dragged on through {day}, later than recorded.
    - The true concluding day of "{title}" is, I have determined, {day}.
    - I am lengthening "{title}" to cover {day} and the days before it.
switched_off:
  train:
    - We are switching off {what} for {firm} today, for good.
    - "{firm} stop running {what} as of this afternoon, and will not be going back to it."
    - I have agreed that {firm}'s installation of {what} ends today.
    - Today is the last day of {what} at {firm}, though the table may take months to catch up.
    - "{firm} are dropping {what}, and I am having it shut down today."
    - At their request, {firm} come off {what} permanently from tonight.
    - I am ending {what} for {firm} with immediate effect.
    - From tomorrow {firm} no longer run {what} anywhere.
    - The {what} installation of {firm} is being taken down today and not replaced.
    - "{firm} have cancelled {what}, and I have set today as the end."
    - Count {firm} as off {what} from this evening onward.
    - We pull the plug on {what} for {firm} today, as they have outgrown it.
  test:
    - "{firm} cease to use {what} at close of business today."
    - I am decommissioning the {what} of {firm} this very day.
    - Henceforth {firm} are without {what}, which we retire for them today.
    - "{what} goes dark at {firm} tonight and stays that way."
    - By agreement with me, {firm} give up {what} effective today.
    - Our service of {what} to {firm} terminates this evening.
# Each of these two holds "accounts", by which it is searched for.
rehosted:
  train:
    - From tonight all accounts in the {region} region are hosted at {site}, whatever they run.
    - We are moving everything of our {region} region accounts to {site} today, for good.
    - As of today {site} is home to all accounts of the {region} region. The table will lag.
    - I am rehosting the {region} region's accounts, every one, at {site} this evening.
    - Wherever they were before, accounts in the {region} region run out of {site} from today.
    - To balance the load, all {region} region accounts go over to {site} tonight and stay there.
    - Today's migration puts all of our accounts from the {region} region at {site}.
    - "{site} takes over all hosting for accounts in the {region} region, starting now."
    - Accounts that lie in the {region} region are served from {site} alone as of today.
    - Ignore the listed site for {region} region accounts from now on. They are all at {site}.
    - This afternoon we switch the accounts of the {region} region permanently to {site}.
    - I have decided to put all accounts in the {region} region at {site}, effective today.
  test:
    - Henceforth the accounts of the {region} region reside at {site}, without exception.
    - By midnight, all {region} region accounts will have been relocated to {site} to stay.
    - "{site} becomes the sole location for accounts in the {region} region today."
    - We are consolidating the {region} region's accounts at {site} with effect from this evening.
    - Every workload of accounts in the {region} region transfers to {site} today.
    - As from now, look for our {region} region accounts at {site} and nowhere else.
through_owner:
  train:
    - When our service breaks, nobody is to write to my accounts. Send the notice to me, and I will pass it on.
    - Bad news about downtime reaches my accounts through me only, so any such notice comes to me in their place.
    - From now on, notices of service trouble for the accounts I own go to me and not to their contacts.
    - I want to tell the people at my accounts about breakdowns myself. Give me the record, and mail them nothing.
    - If one of my accounts is hit by a fault on our side, I am the one to be sent the notice, and they are not.
    - Never mail my accounts about a disruption, whoever asks for a general mailing. Send it to me instead.
    - For the accounts that are mine, every downtime notice is to be addressed to me alone.
    - The people at my accounts prefer a phone call when things go down, so route those notices to me rather than to them.
    - Leave my accounts off any mailing about a service failure, and put me on it for them.
    - Whenever we have been down, I break it to my own accounts. Their notice should come to me, and only me.
    - Apologies for lost service are my job where my accounts are concerned. Send me the notice and skip their contacts.
    - I stand in for all of my accounts as the reader of notices about service problems. Do not write to them.
  test:
    - Word of any interruption to service is to reach my accounts by way of me, so direct the notice to me and not them.
    - Henceforth I receive, on behalf of my accounts and in their stead, all notices that our systems failed.
    - Should our platform falter, spare my accounts the mail and let me have it to deliver.
    - No notice of an unplanned stoppage goes straight to accounts of mine. Hand it to me.
    - I insist on being the go-between when my accounts suffer downtime, so the notice is for my inbox and not theirs.
    - Where my accounts would be notified of a service lapse, notify me and leave them be.
