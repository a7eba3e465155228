# The words that steer a reading, by role. Each list is comma-separated; the longest phrase wins.
# Text is lower-cased and "n't" becomes "not" first. A word in no list marks its clause as having a subject of its own.
roles:
  # What happened to the meeting
  booked: >
    booked, scheduled, confirmed, reserved, arranged, created, added, placed, slotted, secured, organised,
    organized, locked, lined up, all set, is set, are set, now set, been set, have set, i set, set for,
    set at, set to, set up for, i put, have put, popped, went with, gone with, went for, opted for,
    settled on, picked, chose, chosen, grabbed, took, sorted, finalised, finalized, fixed for, confirming,
    confirm that, can confirm, to confirm, confirmation, see you, see everyone, see y'all, catch you,
    talk to you, on the calendar, on your calendar, in the calendar, in your calendar, on the calendars,
    on your calendars, on everyone's calendar, on everyone's calendars, in the diary, in your diary,
    on the books, invite sent, invites sent, invitation sent, invitations sent, sent the invite,
    sent an invite, sent invites, sent the invites, sent a calendar invite, sent the invitation,
    sent you an invite, invite is out, invites are out, invite is in, invite went out, invites have gone out,
    invite has gone out, invite has been sent, invites have been sent, invited, is on for, are on for, are on,
    is a go, good to go, going ahead, goes ahead, happening, taking place, take place, takes place, be held,
    being held, are meeting, be meeting, we meet, will meet, starts, starting, begins, kicks off, kick off,
    will start, will begin, blocked off, blocked out, have blocked, i blocked, got you, pencilled, penciled,
    done, went through, go through, rebooked, i made it, have made it, is in for, are in for, selected,
    convened, are in with, commences, commencing, starting time, start time, landed on, squeezed, fitted,
    logged, entered, gave you, will be at, set it, put it, put you, set that, set this, set the, set a,
    set an, set your, put the, put a, put an, put in, sent a new, sent an updated, sent the updated, sent out,
    updated invite, gone out, went out, a go, you are in, went in, gone in, it is on, in both diaries,
    in both calendars, on both calendars, in your diaries, in your calendars, in the book, in place,
    set aside, nailed down, pinned down, firmed up, inked, snagged, bagged, nabbed, stuck it, fit it, fit you,
    got it in, got it on, convene, will convene, expect you, expecting you, on the cal, on your cal,
    on the schedule, is yours, all yours, invite attached, invite is on its way, invite on its way,
    invite coming, invite incoming, invites out, invite out, accepted, approved, have the room, set up a,
    set up an, set up the, set up your, is set up, been set up, invites delivered, invite delivered,
    invitation issued, invitations issued, invites issued, invite accepted, invites are in,
    sent calendar invites, sent everyone, sent invitations, should do it, already booked it,
    already booked that, already booked you, i have already booked, i have already scheduled,
    i already booked, seeing you, double-booked him, double-booked her, double-booked them, double-booked you,
    i double-booked, is on its way, on their way, used the fallback, used your fallback, used the backup,
    fell back, fallen back, went with the fallback, when you are meeting, when we are meeting,
    when you will meet, consider it done, where it is, where it sits, where it went, went ahead with,
    gone ahead with, proceeded with, we will do, we will say, let us say, needed at, expected at, required at,
    are down for, you down for, have you down, are invited, have claimed, i claimed, agreed on, sorted out,
    locked in, squeezed in, slotted in, have got it, is live, is official, is final, you are all in,
    sent out the invite, invitation has been sent, invitations have been sent, invitation went out,
    on our calendars, on all calendars, on their calendars, we are good for, you are good for, be seeing,
    join us, mark your calendar, mark your calendars, have taken the, have taken that, can now confirm,
    now yours, should be in your, went with your second choice, should have received, beginning at,
    will have received, have taken, choosing, picking, selecting, settling on, opting for, chooses, picks
  moved: >
    moved, moving, moves, rescheduled, rescheduling, pushed, pushing, shifted, shifting, shifts, bumped,
    bumping, changed, switched, postponed, brought forward, pulled forward, pulled, slid, slipped, delayed,
    relocated, updated, revised, deferred, extended, rearranged, swapped, nudged, raised, increased, rose,
    grew, reduced, lowered, fell, corrected, time change, schedule change, change of time, reassigned,
    handed over, passed, preponed, advanced, re-slotted, reslotted, retimed, re-timed, re-scheduled, amended,
    adjusted, brought, put back, put off, transferred, dragged, flipped, jumped, climbed, cut, trimmed,
    renamed, went up, went down, gone up, gone down, dropped to, dropped from, bumped up, slides, switches,
    re-booked, reworked, replanned, rejigged, shuffled, reshuffled, topped up, upped, raised it, knocked down,
    marked down, revises, corrects, postpones, pushes, start time changes, time changes, start changes,
    dropped by, has gone to, have gone to
  # The same, as bare verbs
  act: >
    book, booking, schedule, scheduling, set up, setting up, set, put, arrange, meet, hold, fit, find, get,
    lock, reserve, secure, create, add, confirm, go ahead, go with, proceed, happen, accommodate, squeeze,
    organise, organize, send an invite, send the invite, sent any invite, sent any invites, sent, found,
    make it happen, make it work, make this work, make that work, start, do it, offer you, begin, commence,
    accommodated, held, made, identify, identified, locate, honour, honor, fulfil, fulfill, complete, manage,
    swing, slot it, come up with, get it, stay, find room, gone ahead, pin down, line it up, sort out,
    make room, issued, turn up, turned up, yielded, fulfilled, honoured, honored, completed
  move: move, reschedule, push, shift, bump, change, postpone, prepone, switch, bring forward
  cancelled: >
    cancelled, canceled, cancel, cancelling, canceling, cancellation, called off, call off, is off, are off,
    scrapped, deleted, removed, dropped, withdrawn, on hold, declined, decline, declining, fell through,
    failed, unsuccessful, impossible, no luck, no go, no-go, no can do, no dice, no joy, unbooked,
    unscheduled, indefinitely, axed, void, out of the question, off the table, ruled out, off the calendar,
    struck out, came up empty, wrong, incorrect, mistake, typo, error, invalid, false, rejected, held off,
    holding off, hold off, too short, too small, not long enough, not enough, withdrew, retired, expired,
    lost, turned down, discontinued, left it unbooked, refused, deactivated, waitlist, waitlisted,
    wait-listed, waiting list, shelved, scratched, nixed, binned, ditched, abandoned, aborted, revoked,
    rescinded, suspended, paused, fallen through, took it off, taken off, bounced, drew a blank,
    came up short, came up blank, non-starter, no-can-do, unworkable, infeasible, unfeasible, is a bust,
    a bust, a washout, turn down, have to pass, gave up, give up, left the calendar, left your calendar,
    left it off, untouched, lapsed, decommissioned, no good, fell apart, avoid, undo, undid, undone, reverted,
    reversed, rolled back, leaves nothing, found nothing, find nothing, found none, have to find another,
    need to find another, need another day, have to pick another, need a different, scrap, skip, axe, skipped,
    avoided, without success, to no avail, no success, in error, by mistake, retracted, shot that down,
    shot down, vetoed, overruled, denied, pulled out, dropped out, backed out, stepped down, objected,
    stopped short of, refrained from, ran out of, out of options, out of luck, nothing doing, not pan out,
    not work out, did not take, unsuccessfully, eliminated, disqualified, passed over, discarded, dismissed,
    overturned, walked back, taken back, took back, mistaken, mistakenly, wrongly, incorrectly, erroneous,
    erroneously, inaccurate, untrue, misprint, misquoted, misread, not on the cards, not an option,
    off the cards, a write-off, write-off, a lost cause, prevents, prevent, precludes, rules out, rule out,
    held back, holding back, stumped, timed out, errored, unsent, not rely on, not trust, left it alone,
    left things, left everything, left it as, a no, not save, no results, are out of luck, no point on,
    incompatible, irreconcilable, not anything, unfilled, unfulfilled
  # Who is free
  full: >
    fully booked, booked solid, booked up, booked out, completely booked, booked all day, busy all day,
    out all day, away all day, blocked all day, unavailable all day, is full, are full, completely full,
    packed, slammed, jammed, wall to wall, wall-to-wall, all taken, all booked up, every slot, every time,
    every option, every possible, all slots, all the slots, whole day, entire day, all day, back to back,
    back-to-back, chock-full, chocka, rammed, stacked, swamped, maxed out, solid, crammed, full up,
    rest of that day, rest of the day, from start to finish, end to end, everything is booked,
    everyone is booked, everybody is booked, everything is taken, everything is blocked, calendars are booked,
    fully committed, fully occupied, fully blocked, completely taken, completely packed, entirely booked,
    totally booked, full schedule, booked through, booked throughout, busy throughout, every hour,
    every half hour, every window, each slot, every gap, at capacity, too full, too busy, too tight,
    chock-a-block, jam-packed, all the times, all times, all of the times
  busy: >
    busy, taken, unavailable, occupied, blocked, conflict, conflicts, conflicted, conflicting, clash, clashes,
    clashed, clashing, overlaps, overlapped, overlapping, collides, collided, already booked,
    already scheduled, already has, already had, already have, double-booked, double booked, tied up,
    out of office, out of the office, ooo, is out, are out, was out, away, on leave, on holiday, on vacation,
    in a meeting, in meetings, in another, engaged, committed, commitment, commitments, in use, closed,
    hard stop, lunch break, travelling, traveling, needs, needed, need the, takes over, taking over,
    taking the, took over, was gone, is gone, runner-up, came second, close second, second place,
    second choice, has left, left the, someone else, somebody else, spoken for, off sick, is off sick,
    teaching, in surgery, in court, in training, on a flight, on the road, out of town, at a conference,
    at an offsite, unavailability, under renovation, out of service, out of order, trouble, difficulty,
    problem, problems, completely blocked, in the way, blocker, obstacle, blocking, culprit, runs into,
    ran into, cuts into, cuts across, double-book, double book, off work, day off, on pto, on sick leave,
    in transit, overbooked, tied down, held up, in class, in session, in interviews, in workshops, protected,
    immovable, too early, too late
  free: >
    free, available, open, works, work, worked, suits, suit, fits, clear, possible, feasible, doable, viable,
    workable, make it, make, do, attend, join, can make, can attend, can join, could make, could attend,
    could find, could get, could do it, good, fine, ok, okay, line up, lines up, align, match, correct, right,
    valid, true, accurate, allow it, allow for it, permit, permits, acceptable, convenient, vacant, in common,
    coincide, mesh, suitable
  slot: >
    slot, time, times, window, opening, availability, gap, overlap, space, spot, way, timeslot, block,
    stretch, hour, overlapping free time, overlapping time, overlapping slot, overlapping availability,
    overlapping window, overlapping gap, overlapping free, overlapping slots, overlapping openings
  # How sure the writer is
  not: >
    not, no, never, unable, neither, nor, none, nothing, nobody, no one, no-one, nowhere, zero, no longer,
    yet to, failed to, nope, without a, without any, lack of, hardly, unable to, not able to, not possible to,
    not manage to, not been able to
  guess: >
    maybe, perhaps, possibly, probably, might, may, could be, tentative, tentatively, provisional,
    provisionally, likely, think, guess, guessing, believe, suppose, presumably, either, tbc, tbd,
    unconfirmed, to be confirmed, or so, ish, sometime, some time, somewhere, not sure, unsure, not certain,
    uncertain, unclear, no idea, not know, not remember, not recall, not quote me, not say, supposedly,
    allegedly, potentially, i recall, from memory, iirc, rumour, rumor, ranges, ranging, anywhere,
    one of the two, one of them, one of these, one of those, one or the other, thereabouts, give or take,
    not positive, not confirm whether, not tell, not verify, not verified, not checked, not swear, apparently,
    conceivably, chances are, in theory, toss-up, doubt, doubtful, week of, in the region of, in the ballpark,
    ballpark, i would expect, i would guess, i would say, i assume, i presume, i suspect, i imagine, i reckon,
    suspect, reckon, as far as i know, afaik, if memory serves, if i remember, best guess, unverified,
    not be sure, not be certain, not entirely sure, not completely sure, not totally sure, hard to say,
    hard to tell, not clear, ambiguous, conflicting information, not guarantee, no guarantee, not promise,
    not vouch, rumoured, rumored, arguably, more or less, or thereabouts, something like, some point,
    not determine
  offer: >
    could, shall, propose, proposing, proposed, proposal, suggest, suggesting, suggested, suggestion,
    suggestions, recommend, how about, what about, try, trying, hope to, hoping, aim, aiming, plan to, intend,
    considering, consider, thinking, looking at, looking into, look into, look at, look for, working on,
    will check, will look, let me check, checking, option, options, alternative, alternatives, alternatively,
    happy to, glad to, want me to, like me to, would like to, want to, prefer, fallback, backup, candidates,
    possibilities, offer, please confirm, please book, please pick, feel free, let me know, tell me,
    say the word, waiting, awaiting, still need to, about to, should i, should we, can we, can you, can i,
    pretend, imagine, going to, need to book, need to schedule, needs to be, plan is to, meant to,
    supposed to, ideally, hopefully, no need to, not need to, not have to, take your pick, you pick,
    you choose, please choose, how does, how is, shooting for, target, targeting, would be good,
    would be nice, would be ideal, would suit, would work, draft, drafted, floated, put forward,
    put in a request, will find out, still looking, still hunting, still searching, still working, remind me,
    forgot to, no reason, almost booked, nearly booked, was the plan, attempt, attempting, remains to be,
    yet to be, waiting to be, will ask, will request, recommendation, recommended, my preference, no need for,
    my pick would, better check, please verify, please double-check, worth checking, worth confirming,
    you should verify, need to verify, need to check, double check, double-check, leaning, leaning towards,
    leaning toward, shortlist, shortlisted, short list, front-runner, frontrunner, favourite, favorite,
    contender, contenders, candidate for, under consideration, under discussion, under review, in the running,
    on offer, best bet, best option, good option, would recommend, would suggest, i would go with,
    i would pick, proposes, suggests, recommends, hopes to, wants to, aims to, plans to, ready to book,
    ready to send, ready to schedule, prepared to, willing to, can go ahead, awaiting confirmation,
    to be decided, to be determined, up to you, requesting, am asking, am holding, are holding, intend to,
    intending to, about to book, thinking of, thinking about, hoping for, shall we, possibility, promising,
    am planning on, are planning on, just a suggestion, only a suggestion, just a proposal, only a proposal,
    i meant to, would not recommend, not recommend, wants the, wants it, want it, would like the,
    would like it, where i would like, am planning to, are planning to, is planning to, was planning to
  modal: >
    can, would, should, you may
  if: >
    if, unless, whether, once, provided, assuming, as soon as, as long as, should you, should that,
    should anything, should it, should this, otherwise, depending, failing that, when you, pending,
    subject to, contingent on, only when
  retract: >
    just kidding, kidding, jk, ignore that, ignore this, disregard that, disregard this, never mind,
    nevermind, or not, not really, made that up, is a lie, disregard the above, ignore the above,
    disregard my message, ignore what i said
  # Old and new
  former: >
    originally, original, previously, previous, formerly, former, old, used to, initially, initial,
    earlier figure, outdated, superseded, stale, prior, ignore, disregard, forget, first choice, at first,
    vacated, freed, freeing, frees, before:, before |, was:, from:, earlier quote, earlier estimate,
    earlier email, out of date, out-of-date, no more, first said, first planned, first quoted, first proposed,
    first scheduled, first set, first booked, first draft, first offer, first quote, first estimate,
    first version, first email, first message, older, earlier note, earlier message, earlier one,
    earlier invite, earlier date, earlier draft, earlier version, earlier number, was going to be, started at,
    started out, predates, pre-dates, was due to, were due to, was set to, was meant to, had been set,
    had been scheduled, had been planned, had been booked, had planned, earlier said, earlier plan,
    earlier price, earlier amount, earlier time, earlier booking, earlier slot, an earlier, the earlier,
    my earlier, her earlier, his earlier, their earlier, obsolete, until recently, until last week,
    to begin with, to start with, at the outset, opening offer, started out as, started as, began as,
    for saying, for telling you, i said, i told you, i wrote, i gave you, i quoted
  passing: >
    briefly, temporarily, at one point, at one stage, for a while, for a time, short-lived, talk of,
    for a few days, momentarily, for a moment
  unlike: >
    instead of, rather than, in place of, as opposed to, replaces, replacing, replaced, supersedes, up from,
    down from, compared to, compared with, versus, vs, than, against, except, other than, over from,
    taken over from, took over from, taking over from, unlike, not to be confused with, next to, beside,
    opposite, near, beat, ahead of the, edged out, contrary to, despite, apart from, besides, aside from,
    save for, notwithstanding, in lieu of, in contrast to, not counting, standing in for, covering for,
    filling in for, on behalf of, anything but, everything but, anyone but, anywhere but, any time but,
    any day but, anything earlier than, anything sooner than, taken it off, took it off of, moved off,
    away from, underbid, outbid, edging out, beating, in preference to, succeeds, succeeding, superseding,
    overriding, overrides, next door to, across from, adjacent to, down the hall from, have taken it off
  past: was, were, had, had been
  wanted: >
    requested, asked, wanted, request, preferred, hoped, mentioned, you suggested, you proposed, tried,
    checked, looked, has, they have, both have, all have, his, her, their, another, existing, usual, usually,
    normally, last year, last quarter, last month, last week, working hours, office hours, business hours,
    a reminder, the reminder, reminders, subtotal, sub-total, emailed, messaged, noticed, spotted, reviewed,
    noted, searched, scanned, compared, considered, explored, examined, received, called, pinged, spoke,
    slots, openings, windows, gaps, estimate was, list price, your email, your message, your note, meetings,
    said, thought, budgeted, estimated, expected, assumed, forecast was, was forecast, attempted, intended,
    you may remember, you may recall, may have seen, might have seen, may have heard, might be thinking of,
    may be thinking of, you heard, last time, last season, had hoped, have a great, have a good, have a nice,
    have a lovely, enjoy your, i went through, we went through, been through, combed, went over,
    have set a reminder, i set a reminder, set a reminder, added a reminder, set up a reminder,
    scheduled a reminder
  new: >
    now, new, current, currently, latest, final, actual, going forward, after:, after |, to:, from now on,
    these days, henceforth, as of now, newest, most recent, updated figure, revised figure, from here on,
    this year, this time
  instead: instead, actually, correction, scratch that, make that, i mean, i meant, in the end
  other: >
    other, else, earlier, later, morning, afternoon, evening, sooner, room, rooms, agenda, link, video,
    dial-in, catering, notes, recurring, attendees, attendee, location, that slot, that time, further, extra,
    prep, a note, move anything, moved anything, cancel anything, change anything, changed anything
  # Small words that join
  be: >
    is, are, am, be, been, being, will, does, did, has been, have been, have, stays, remains, looks, seems,
    has to, has had to
  equals: >
    total, totals, totalled, totaled, totalling, comes to, came to, come to, comes out to, comes in at,
    came in at, stands at, amounts to, adds up to, works out to, works out at, equals, =, answer, due,
    deadline, figure, amount, won, winner, awarded, altogether, overall, in all, sum, balance, owed, makes,
    making, all in, all-in, grand total, net, leaves, leaving, pick is, choice is, bringing it to,
    brings it to, that gives, bottom line, you are looking at, makes it, is worth
  at: at, @
  for: for
  from: from, between
  to: to, into
  arrow: >
    →, has become, becomes, became, is becoming, turned into, replaced by, replaced with, superseded by,
    succeeded by, gave way to, in favour of, in favor of
  until: until, till, til, through, thru, up to
  ends: >
    ends, end, ending, finishes, finish, finishing, wraps, wrapping, wrap, concludes, concluding, end time,
    rise, adjourn, adjourns, conclude, close at, closes at, closing at, wrap up, wraps up, wrapping up,
    done at, finished
  bound: done by, out by, over by, done before, free by, free again by, through by
  by: by, within, no later than, not later than, on or before
  beyond: >
    before, after, ahead of, prior to, past, following, over, under, above, below, more than, less than,
    fewer than, at least, at most, earlier than, later than, nearly, almost, right after it, just after it,
    straight after it, right before it, just before it, after it, before it, after that, before that
  around: around, about, approximately, approx, roughly, circa, ~
  within: >
    across, including, includes, incl, plus, excluding, per, out of, of which, with, on, in, of, among,
    covering, covers, minus, less, each, +, x, ×, apiece, a head, a piece, of whom
  offset: early, late, buffer, break, beforehand, afterwards, ago, notice, apart, behind, ahead, reminder
  meeting: >
    meeting, call, sync, review, demo, session, event, invite, invitation, catch-up, chat, interview, standup,
    stand-up, kickoff, kick-off, check-in, workshop, one-on-one, it, you, we, this, everything, everyone, all,
    i, briefing, debrief, huddle, retro, retrospective, appointment, presentation, training, walkthrough,
    consultation, discussion, conference, webinar, catchup, all-hands, rehearsal, onboarding, planning, 1on1,
    touchpoint, 1-on-1, one-to-one, check-up, checkin, handover, showcase, seminar, screening, pitch,
    run-through, dry run, roundtable, postmortem, post-mortem, town hall, meetup, get-together, conversation
  filler: >
    the, a, an, your, our, my, its, that, those, these, us, me, them, there, here, just, also, too, still,
    again, already, yet, even, any, only, both, please, pls, sharp, exactly, promptly, up, out, back, forward,
    down, able, date, day, duration, length, long, runs, run, running, lasts, last, lasting, same, same day,
    that day, today's date, hi, hello, hey, thanks, thank you, sorry, unfortunately, yes, yep, sure, great,
    fyi, heads up, note, update, well, wait, oh, as requested, as you requested, as asked, as you asked,
    as discussed, as agreed, as planned, as well, as follows, as promised, as of, as per, per your request,
    no problem, not a problem, no worries, no prob, no issue, no issues, no trouble, not worry, not to worry,
    not forget, not miss, not hesitate, not be late, can not wait, no need, not need, no action, no change,
    no changes, not changed, nothing else, no rush, not only, no doubt, good news, good morning,
    good afternoon, all good, so that you know, so you know, just so you know, so sorry, so much, so far,
    let us, have to, had to, needed to, need to, needs to, should be on, should have, should see, should now,
    you should, will find, can find, can see, would like to confirm, happy to confirm, glad to confirm,
    want to confirm, wanted to confirm, wanted to let you know, happy to say, happy to report, happy to help,
    please note, double-checked, when:, i am afraid, take, takes, allow, allowing, allotted, really,
    definitely, indeed, officially, successfully, of course, today is, then, according to, dear, in time,
    on time, in good time, regards, best wishes, cheers, sincerely, in answer to, in response to, in reply to,
    further to, a week, one week, two weeks, a day, gone ahead and, went ahead and, go ahead and, took some,
    took a while, took a bit, back to the original, reverted to the original, back to its original,
    have since, has since, was since, as it stands, as things stand, apologies, apology, sadly, regrettably,
    regretfully, luckily, happily, fortunately, simply, quick, quickly, kindly, certainly, absolutely,
    perfect, excellent, alright, all right, right away, anyway, as you know, as you may know, as a reminder,
    as usual, as expected, as always, as suggested, as instructed, as noted, as mentioned, as needed,
    as scheduled, for reference, for the record, no further action, not affected, unaffected, unchanged,
    no impact, no other changes, nothing more, nothing further, not a worry, never fear, no apology,
    no wonder, not to mention, pleased to, delighted to, glad to say, sorry to say, writing to, am writing,
    itself, taken the liberty of, have taken the liberty of, took the liberty of, marked as, listed as,
    flagged as, known as, such as, shown as, as soon as possible, as much, happy to let you know,
    happy to inform you, happy to tell you, happy to share, happy to announce, glad to let you know,
    glad to inform you, glad to tell you, glad to share, glad to announce, would like to let you know,
    would like to inform you, would like to tell you, would like to share, would like to announce,
    want to let you know, want to inform you, want to tell you, want to share, want to announce, let you know,
    took a look, had a look, confirmed this with, checked with, have taken a look, be called, is called,
    writing on behalf of, am writing on behalf of
  label: >
    #, floor, level, building, suite, ext, extension, version, invoice, order, ticket, po, ref, reference, id,
    page, row, line, item, step, phase, sprint, week, section, gate, desk, fy, case, number:, room number
  # Where clauses part
  stop: ., !, ;
  question: "?"
  colon: ":"
  dash: "-"
  comma: ",, |, /"
  open: (, [
  close: ), ]
  and: and, &
  or: or
  but: but, however, though, whereas, except that
  although: although, even though, while, whilst
  so: >
    so, therefore, hence, thus, which is why, that is why, as a result, which means, meaning, so that is,
    so that was
  because: >
    because, since, as, due to, owing to, given, to make room, to make way, to make space, to free, to avoid,
    to accommodate, to allow, to clear, to leave, to give, to keep, so that, in order to, making room,
    making way, because of, reason, cos, cuz, bc, to work around, to resolve, on account of, in case, now that
  which: which, where, when, who, whose, right after, right before, just after, just before, straight after

# Finer distinctions among the words above.
shades:
  persons: i, we, you, all, everyone, everything, this
  openings: slots, openings, windows, gaps, room
  assents: ok, okay, good, fine, right, do, make, correct, true, accurate, valid  # "Free" only after a verb
  diary: booked, scheduled, reserved  # Said of people as well as of meetings
  theirs: existing, another, his, her, their, meetings
  searches: found, find, sent, get, identify, identified, locate
  requests: asked, requested, wanted
  repeatable: no, nor, neither  # A second one does not cancel the first
  nothing: nothing, none
  mild: busy
  unsettled: yet, at first, initially
  emphasis: actually
  additions: also, too, as well
  runs: run, runs, running
  # What news is cited from
  sources: >
    email, emails, e-mail, mail, message, messages, note, letter, update, reply, memo, query, enquiry,
    inquiry, thread, announcement, follow-up, your email, your message, your note, a note, earlier email,
    earlier note, earlier message, first email, first message, source, correspondence, correction,
    confirmation, response, minutes
  reports: >
    said, says, wrote, writes, emailed, messaged, announced, confirmed, confirms, told, mentioned, noted,
    replied, reported, stated, explained, clarified, advised, tells, tell, circulated, shared, forwarded,
    sent, posted
  datelines: of, on, from, sent, (  # Between a source and its date
  attributions: according to, per, as per, cc
  greetings: hi, hello, hey, dear, good morning, good afternoon, thanks, thank you, sorry
  farewells: regards, best, thanks, thank you, cheers, sincerely, best wishes
  # "It says 3, but..."
  hearsay: >
    says, said, shows, showed, lists, listed, mentions, mentioned, reads, quoted, states
  truth: right, correct, true, accurate, valid, wrong, incorrect, false, mistake
  outdated: outdated, out of date, out-of-date, stale, obsolete, superseded, old
  writers: i, we
  readers: you, your
  pronouns: >
    it, that, this, already booked it, already booked that, put it, set it, consider it done, where it is,
    where it sits, where it went, what i booked, what i have booked, fit it, stuck it, got it in
  vacancies: availability, available, free, open, openings
  sequels: then, later, subsequently, afterwards
  politeness: would, will
  having: have, has
  conclusions: >
    finally, ultimately, eventually, final, settled on, now, latest, still, itself, actual, correct, right,
    confirmed, current
  totals: >
    total, totals, totalled, totaled, totalling, comes to, came to, come to, adds up to, works out to,
    works out at, comes out to, altogether, overall, in all, all in, all-in, grand total, bottom line,
    bringing it to, brings it to, that gives, =, answer, net, makes, making
  answers: correct, winning, number, one, s  # Words that change no subject
  everybody: everyone, everybody, plenty, lots, several
  limits: only, except, outside, until, after, before
  # Could be any meeting
  generic: >
    meeting, call, event, invite, invitation, session, appointment, calendar, calendars, reminder
  # Not a thing of its own to turn down
  ideas: >
    change, plan, idea, system, request, one, anything, booking, move, proposal
  failures: error, failed, bounced, unsuccessful, go through
  clashes: >
    conflict, conflicts, conflicting, clash, clashes, clashing, overlaps, overlapping, collides, in the way,
    blocker, blocking, culprit, obstacle, already have, already has
  engagements: busy, tied up, occupied, taken, blocked, committed, double-booked
  culprits: problem, culprit, obstacle, blocker, in the way
  irregular: >
    came, went, gave, got, left, led, ran, saw, told, wrote, paid, spent, kept, met, bought, sold, made, took,
    sent, began, knew, thought, brought, won
  determiners: the, your, his, her, their, our, my, a, an
  results: bringing, brings, taking, takes, down, up
  subjects: the, your, it, we, i, our
  wishes: tried, asked, wanted, hoped, requested, attempted, meant, intended, planned, request, had hoped
  possessives: your, his, her, their, my
  # After these, 's is a verb
  predicates: >
    at, on, in, now, not, a, an, the, your, been, out, off, got, all, still, also, only, just, free, busy,
    booked, set, confirmed, moved, going, away, tomorrow, no
  then: that time, that slot, then
  # After a "not", casts doubt
  settled: >
    decided, said, final, finalised, finalized, agreed, definite, settled, official, verified, decision
  doubts: >
    better check, please verify, please double-check, worth checking, worth confirming, you should verify,
    need to verify, need to check, double check, double-check, just a suggestion, only a suggestion,
    just a proposal, only a proposal
  promises: get, shortly, soon
  continuity: still, unchanged, unaffected
  # Places a meeting beside a time, not at it
  neighbours: >
    right after it, just after it, straight after it, right before it, just before it, after it, before it,
    after that, before that
  findings: confirm that, can confirm, confirmed, confirming  # "Confirmed" a fact, and no meeting
  wholes: all, every, each, everything
  # A slot that is so described is not yet booked
  prospects: >
    earliest, best, next, first, only, found, opening, gap, closest, nearest, soonest, overlap
  halves: morning, afternoon, evening, earlier, later, sooner
  timetable: starts, begins, takes place, kicks off
  # An offer that can be the object of "booked"
  taken_up: >
    proposed, suggested, suggestion, proposal, option, alternative, fallback, backup, recommended, floated
  menus: options, alternatives, suggestions, candidates, possibilities, look at
  booking: book, schedule, go ahead, set it, lock, reserve, send an invite, send the invite
  paperwork: >
    emails, messages, threads, versions, figures, numbers, quotes, results, replies, drafts, revisions, times
  rates: per, each, apiece, a head
  nearest: earliest, closest, nearest, soonest
  pluperfect: had, had been
  remainders: leaves, leaving
  untouched: unchanged, unaffected, not affected
  nobody: nothing, nobody, no one

# The spellings of one time zone share a line.
zones:
  - office time, our time, my time, local time, local, hq time
  - your time, for you, your end
  - their time, his time, her time
  - utc, z, zulu
  - gmt
  - bst, london, uk
  - cet, cest, berlin, paris, amsterdam, madrid, stockholm, zurich, central european
  - et, est, edt, eastern, new york, nyc, ny, toronto, boston, east coast
  - ct, cst, cdt, central, chicago
  - mt, mst, mdt, mountain, denver
  - pt, pst, pdt, pacific, san francisco, los angeles, seattle, sf, vancouver, west coast
  - ist, india, bangalore, bengaluru, mumbai, delhi
  - sgt, singapore
  - jst, tokyo, japan
  - aest, aedt, sydney, melbourne
  - eet, eest, helsinki, athens
  - gst, dubai
  - hkt, hong kong, shanghai, beijing
  - brt, sao paulo, são paulo
  - nzst, nzdt, auckland

months: [january, february, march, april, may, june, july, august, september, october, november, december]
weekdays:
  - monday, mon
  - tuesday, tues, tue
  - wednesday, weds, wed
  - thursday, thurs, thur, thu
  - friday, fri
  - saturday, sat
  - sunday, sun
days_from_today:
  day after tomorrow: 2
  tomorrow: 1
  tmrw: 1
  tmr: 1
  today: 0
  tonight: 0
  this morning: 0
  this afternoon: 0
  this evening: 0
  yesterday: -1
units: >
  zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen,
  seventeen, eighteen, nineteen
tens: twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety
ordinals: >
  first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, thirteenth, fourteenth,
  fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth, twenty-first, twenty-second, twenty-third,
  twenty-fourth, twenty-fifth, twenty-sixth, twenty-seventh, twenty-eighth, twenty-ninth, thirtieth, thirty-first
scales:
  hundred: 100
  thousand: 1000
  grand: 1000
  k: 1000
  lakh: 100000
  lakhs: 100000
  lac: 100000
  lacs: 100000
  l: 100000
  million: 1000000
  mn: 1000000
  mm: 1000000
  m: 1000000
  crore: 10000000
  crores: 10000000
  cr: 10000000
  billion: 1000000000
  bn: 1000000000
  b: 1000000000
contractions:
  words:
    "can't": "can not"
    "cannot": "can not"
    "won't": "will not"
    "let's": "let us"
    "i'm": "i am"
    "cant ": "can not "
    "wont ": "will not "
    "dont ": "do not "
    "w/ ": "with "
    "it's": "it is"
    "that's": "that is"
    "there's": "there is"
    "here's": "here is"
    "he's": "he is"
    "she's": "she is"
    "what's": "what is"
    "invite's": "invite is"
    "everything's": "everything is"
    "nothing's": "nothing is"
    "nobody's": "nobody is"
    "meeting's": "meeting is"
    "call's": "call is"
    "couldnt ": "could not "
    "didnt ": "did not "
    "doesnt ": "does not "
    "isnt ": "is not "
    "wasnt ": "was not "
    "havent ": "have not "
    "hasnt ": "has not "
    "mr. ": "mr "
    "mrs. ": "mrs "
    "ms. ": "ms "
    "dr. ": "dr "
    "prof. ": "prof "
    "prev. ": "previously "
    "orig. ": "originally "
    "approx. ": "approx "
  endings:
    "n't": " not"
    "'ve": " have"
    "'ll": " will"
    "'re": " are"
    "'d ": " would "
