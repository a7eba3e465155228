subjects: [A favour, For this week, One thing, When you can]
# Each says what counts, when to write, and that the total goes in `answer`.
watch:
  train:
    - Keep an eye on this week's settled card charges from {supplier}, which are posted each morning. On the day that they add up to more than {limit}, answer me with their total so far. I want no figure before then.
    - Tell me if {supplier}'s settled charges since this morning pass {limit} in all. New ones appear each day. Send the running total as your answer on that very day, and not sooner.
    - I have allowed {limit} for settled charges from {supplier} this week. Look every morning, and as soon as the week's total is over that, give me that total as the answer. Until then, no figures.
    - Would you watch what {supplier} charges to the card from today? Count only what is settled. The first day that the sum exceeds {limit}, answer with the sum, and hold your answer until it does.
    - This week's settled charges from {supplier} must not get past {limit} without my hearing that day. They come in each morning. Your one answer should be the total at that point.
    - Once the settled charges that {supplier} has made this week come to over {limit}, I need the total that same day, as your answer. Check daily, and send no interim figures.
  test:
    - Monitor the settled charges from {supplier}, dated from today on and posted every morning. When they first exceed {limit} together, answer that day with what they come to, and give no earlier figure.
    - "A week-long errand: add up {supplier}'s settled charges for the week as each morning's arrive. On the day that the sum tops {limit}, and only then, answer me with it."
    - Should this week's settled charges from {supplier} break {limit} in total, I want that total as your answer before the day is out. There are new ones daily, and I want no number sooner.
handover:
  train:
    - Please give all of {holder}'s tasks to {heir} today. Send the tasks to me, to {heir} and to {onlooker}.
    - "{heir} is taking over every task of {holder}'s. Reassign them today, and send them to {heir}, {onlooker} and me."
    - Move the tasks that {holder} has to {heir}. {onlooker}, {heir} and I each need them sent to us today.
    - Could you reassign {holder}'s tasks to {heir} before you go home? Then send them to the two of us, and to {onlooker}.
    - All tasks assigned to {holder} go to {heir} as of today. Let {heir}, {onlooker} and me have the records.
    - Hand {holder}'s tasks to {heir}, please, and today send each of them to {onlooker}, to {heir} and to me.
  test:
    - Transfer to {heir} whatever tasks {holder} holds. By tonight {heir}, {onlooker} and I should have been sent them.
    - Today {heir} inherits the tasks of {holder}. Record that, and circulate them to {heir}, to {onlooker} and to me.
    - Kindly put {heir} in place of {holder} on all their tasks, and forward the tasks today to me, {heir} and {onlooker}.
reversal:
  train:
    - I got one thing wrong yesterday. "{title}" should be with {heir}. Please change it, and send it again to everyone I had you tell. I will let {heir} know myself.
    - Second thoughts about yesterday's handover. Give "{title}" to {heir} instead, and send the corrected task to all who got the first lot, me included. {heir} need not be sent it.
    - '"{title}" was not meant to go where I sent it. Assign it to {heir}, and make sure that each of us who was told yesterday gets the new version. {heir} knows already.'
    - Please undo part of what I asked yesterday, by moving "{title}" to {heir}. Whoever I asked you to inform then, myself too, needs the task again. {heir} does not.
    - A correction to my last request. {heir} is to have "{title}". Send the task once more to the same readers, me among them. Leave telling {heir} to me.
    - Sorry, "{title}" belongs with {heir} after all. Put that right, and resend it to everyone on yesterday's list, me too. There is no need to tell {heir}.
  test:
    - Yesterday's instruction needs amending, as "{title}" is for {heir}. Reassign it, and reissue it to all whom I named as readers, and to me. {heir} needs no copy.
    - I was mistaken over "{title}", which {heir} should hold. Mend that, and bring each of yesterday's recipients up to date with the task. I shall brief {heir} in person.
    - On reflection, {heir} must own "{title}". Alter it accordingly, and send it afresh to the readers that I gave you before, myself included. {heir} has heard, and needs nothing.
