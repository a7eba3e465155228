# Everyone in a role has a new manager, at once and for good. {roles} is a plural in lower case.
train:
  - As of today, all of the {roles} report to {new}.
  - The {roles} move under {new} on the organisation chart, starting now.
  - "{new} is now the boss of every one of our {roles}."
  - "We have redrawn one line of the org chart: the {roles} answer to {new} from this morning."
  - If you are one of the {roles}, the person you work for is now {new}, although your team's name is the same.
  - Responsibility for the {roles}, including their reviews, approvals and one-to-ones, has passed to {new}.
  - "{new} has agreed to take the {roles} on as direct staff, and that starts today."
  - The directory will take a while to catch up, but the {roles} now come directly under {new}.
  - Who supervises the {roles}? From today, and permanently, {new} does.
  - After the reshuffle, which takes effect at once, the {roles} have {new} as their immediate superior.
  - I have transferred the {roles} from their present boss to {new}, effective immediately.
  - The {roles} keep their desks and their duties, but are managed by {new} from here on.
  - Congratulations to {new}, who becomes the direct supervisor of all the {roles} today.
test:
  - "{new} takes over as line manager for the {roles}, with immediate effect."
  - "The chain of command has changed for the {roles}: next above them is now {new}."
  - Our {roles} are henceforth directly accountable to {new}, in place of their former boss.
  - Day-to-day and formal oversight of the {roles} rests with {new} as of this message.
  - Under the new structure, already in force, each of the {roles} works directly for {new}.
  - "{new} inherits the {roles} today, and is the one who manages them from this point."
