# What surrounds a claim. The backdrop's own threads use the same subjects, asides and rulings.
subjects: [A few things, Notes from this week, Quick update, Before I forget, Odds and ends, Housekeeping, Catching up, FYI]
asides:
  - Thanks to everyone who stayed late to help with the move.
  - The slides from the last all-hands are on the shared drive.
  - I am in workshops for much of the week, so replies may be slow.
  - The coffee machine on the second floor is working again.
  - Timesheets were all in on time last month, which is a first.
  - The visitor car park is being repainted.
of_own:
  upheld:
    train: [I have checked and what I wrote above stands., "For anyone who wondered: yes, I meant the above."]
    test: [No change to my note above; please go by it.]
  withdrawn:
    train: [I have checked and what I wrote above no longer applies., "For anyone who wondered: please disregard the above."]
    test: [Change of plan on my note above; please ignore it.]
of_others:
  upheld:
    train: ["Yes, that is right. Go by the above.", "I agree with this, so please treat it as coming from me."]
    test: [That has my backing.]
  withdrawn:
    train: ["No, that is not right. Ignore the above.", "I do not agree with this, so please carry on as before."]
    test: [That does not have my backing.]
hearsay:
  upheld:
    train: [I heard that the first message here applies after all.]
    test: [Word in the kitchen is that the original note is back on.]
  withdrawn:
    train: [I heard that the first message here was dropped after all.]
    test: [Word in the kitchen is that the original note is off again.]
