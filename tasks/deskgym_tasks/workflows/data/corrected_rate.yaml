subjects: [Wrong rate, A billing slip, Putting the books right, My mistake in the price list]
services:
  train: [Consulting, Configuration, Tutoring, Translation, Surveying, Drafting]
  test: [Advisory, Commissioning, Coaching, Transcription, Calibration]
page: >-
  A posting bills a customer for hours at an hourly rate, and is never edited. One made at a wrong rate gets a single
  adjustment for the whole difference: a charge if we billed too little, and a credit if too much. A posting that already
  has a posted adjustment is closed, and never gets another. A correction reaches only the postings made at
  the wrong rate and on the days that it names, unless whoever asked for it adds more. Where the Head of Sales has promised customers a rate, that is the
  right rate for them, whoever names another. Anyone who is known to build on a colleague's numbers is sent the
  adjustments to that colleague's postings.
fields: Its fields are posting, side (charge for more, credit for less) and amount.
one:
  train:
    - The {service} posting was billed at {wrong} an hour, not {right} as it should be. Add an adjustment for the difference and send it to me.
    - We billed the {service} posting at {wrong} an hour, but the rate is {right}. Please add an adjustment for the difference and send me that.
    - Can you add an adjustment that takes the {service} posting from {wrong} an hour to {right}, and send it to me?
    - The hourly rate on the {service} posting should be {right}, not {wrong}. Create an adjustment for the difference, then send it to me.
    - I used {wrong} an hour in place of {right} on the {service} posting. Add an adjustment for the difference, and send it to me.
    - Correct the {service} posting from {wrong} to {right} an hour by adding an adjustment. Send me the adjustment.
  test:
    - The {service} posting went in at {wrong} an hour when {right} was due. Enter an adjustment for the gap and let me have it.
    - Would you raise an adjustment so that the {service} posting comes to {right} an hour instead of {wrong}, and forward it to me?
    - Kindly put the {service} posting right with an adjustment, as {wrong} an hour should have been {right}, and share that with me.
period:
  train:
    - From {first} to {last}, both included, {service} should have been {right} an hour, but some went out at {wrong}. Adjust the postings made at that rate, and send me the adjustments that you add.
    - The price list wrongly had {service} at {wrong} an hour from {first} through {last}. It should have said {right}. Please fix the postings that used it, and send me the new adjustments.
    - Can you correct the {service} postings dated {first} to {last} inclusive that were billed at {wrong} an hour? The rate was meant to be {right}. Send me the adjustments that you make.
    - I slipped up. Any {service} posting at {wrong} an hour on or between {first} and {last} belongs at {right}. Post the adjustments and send them to me.
    - We have {service} postings at {wrong} an hour that ought to be at {right}, from {first} up to and including {last}. Put them right and send me your adjustments.
    - Between {first} and {last}, counting both days, {wrong} an hour for {service} was a mistake for {right}. Adjust the postings affected, then send me what you added.
  test:
    - For {first} until {last} inclusive, the hourly price of {service} was {right} and not {wrong}. Would you mend the postings that have it wrong, and let me have the resulting adjustments?
    - Kindly rectify whichever {service} postings carry {wrong} an hour and fall on {first}, on {last} or in between. They want to be {right}. Forward me the adjustments that you enter.
    - An error put {service} at {wrong} an hour instead of {right}, starting {first} and ending {last}. See to the postings that suffered, and share the fresh adjustments with me.
owners:
  train:
    - Each posting's owner relied on it, so send them the adjustments to theirs.
    - The owners of those postings need their own adjustments too.
    - Also send every new adjustment to the owner of its posting.
    - Whoever owns a posting that you adjust should be sent that adjustment.
    - Please let each posting's owner have the adjustment to it as well.
    - Make sure that the postings' owners get the adjustments that concern them.
  test:
    - Every such adjustment must also reach the person who owns the posting.
    - Notify the owner of each corrected posting, attaching its adjustment.
    - The postings' owners counted on them, and ought to receive their respective adjustments.
changed:
  train:
    - I have decided that the rate in this morning's request should be corrected to {rate} an hour instead.
    - Change of plan on today's postings. Take {rate} as the right hourly rate, not the one that I gave.
    - I gave you the wrong new rate just now, so work the adjustments out at {rate} an hour.
    - For the correction that I asked for today, the target is now {rate} an hour.
    - Having found the signed price list, I want {rate} used as the proper rate in today's adjustments.
    - Please read {rate} for the correct hourly rate in my request of this morning.
    - The rate that those postings should have had is {rate}, and not what I first told you.
    - One change to today's job, which is that the true rate was {rate} an hour.
    - Scrap the corrected rate that I sent earlier and go with {rate} an hour.
    - I was looking at last year's list. The right rate for this morning's request is {rate}.
    - Today's adjustments are to bring the postings to {rate} an hour, in place of my earlier figure.
    - My decision is now {rate} an hour as the correct rate for the postings that I asked about.
  test:
    - Substitute {rate} for the rightful hourly price in what I sent you earlier today.
    - On reflection, the postings that I mentioned this morning ought to end up at {rate} an hour.
    - I am revising today's instruction, so that the correct price becomes {rate} per hour.
    - Kindly base this morning's adjustments on {rate} an hour rather than on the rate that I said was right.
    - The figure to correct those postings to has moved, and is {rate} for each hour.
    - An amendment to my request of today makes {rate} the hourly rate that was really due.
# By the Head of Sales. It names a region, and no customer or service.
promised_rate:
  train:
    - I have promised our customers in the {region} region {rate} an hour for all work, from today for a year.
    - Whatever the price list says, every hour for a {region} region customer is {rate} from now on.
    - To match a competitor, I have fixed all our hourly work in the {region} region at {rate} until further notice.
    - The buying group for the {region} region, to which all our customers there belong, now pays a flat {rate} an hour.
    - From this week on, accounts in the {region} region have my word that any hour of ours costs {rate}.
    - I shook hands on {rate} an hour, for every service, with each customer in the {region} region. It starts today.
    - All time billed to the {region} region is {rate} an hour from here, as I have guaranteed to the customers there.
    - Our {region} region accounts have a price of their own for the next twelve months, which is {rate} for any hour.
    - I have agreed a single hourly price of {rate} with the customers in the {region} region, effective at once.
    - No matter what job it is, a firm in the {region} region now pays us {rate} an hour.
    - Starting today I am holding the whole {region} region at {rate} an hour, for everything that we do.
    - Customers in the {region} region have been told by me that all their hours are {rate} each from now.
  test:
    - Henceforth clients of the {region} region are guaranteed {rate} per hour across all our services.
    - I have undertaken to bill the entire {region} region at {rate} hourly, whatever the job, as of today.
    - A uniform {rate} an hour applies from this day to each client located in the {region} region.
    - My pledge to our {region} region clientele is {rate} for every hour worked, beginning now.
    - The tariff for any time spent on the {region} region is frozen at {rate} an hour for the coming year.
    - Irrespective of the list, I have committed us to {rate} an hour throughout the {region} region from now on.
# By a posting's owner. Each holds "numbers", by which it is searched for.
passed_on:
  train:
    - From now on {new} builds the forecast on my billing numbers, and needs to hear of any that change.
    - I have arranged for {new} to work from my billed numbers, so corrections to them must go there too.
    - All the numbers that I bill now feed a report by {new}, who has to be told when one moves.
    - "{new} relies on my billing numbers from this week, and should get every later fix to them."
    - Going forward, whatever alters my billed numbers also alters the plan that {new} keeps, so please pass it on.
    - My billing numbers are now the basis of the model that {new} runs. Any correction is needed there.
    - I have agreed that {new} takes my billed numbers as given, and is sent each change to them.
    - The board pack by {new} quotes my billing numbers from here on, so keep that colleague abreast of corrections.
    - Whenever the numbers that I have billed turn out wrong, {new} must be told, having started to use them.
    - "{new} has begun to budget from my billing numbers, and is to have any amendments."
    - For the rest of the year {new} depends on the numbers that I bill, fixes included.
    - Please treat {new} as a user of all my billed numbers, who needs to know when they are put right.
  test:
    - Henceforth the projections of {new} rest upon my billing numbers, so revisions should reach that desk.
    - I have made {new} a standing consumer of the numbers that I bill, to be notified of any restatement.
    - Should my billed numbers ever be rectified, {new}, who now draws on them, is to be informed.
    - As of today {new} bases the outlook on my billing numbers, and requires each alteration.
    - The numbers that I bill are being carried into the workings of {new}, who ought to receive any mending of them.
    - "{new} counts on my billed numbers from this point, and must learn of whatever changes them."
