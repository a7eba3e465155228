# The writer once asked for {old} to be sent copies, and now names {new} in their place. No wording says of what.
train:
  - The copies that I once asked to have sent to {old} should go to {new} from now on.
  - A while ago I put {old} down for regular updates. Please make that {new} instead.
  - "{new} replaces {old} in the standing arrangement that I set up earlier this quarter."
  - My old instruction about keeping {old} informed still holds, except that the reader is now {new}.
  - "{old} no longer needs what I said was always to be sent to them, but {new} does."
  - Where I have told you to copy {old}, copy {new} in future, and leave the rest of it as it is.
  - One change to a rule of mine, effective today. For {old}, read {new}.
  - Since {new} has taken that job over from {old}, the copies that I ordered should follow.
  - Please swap {old} for {new} as the person who gets the routine copies that I asked for.
  - I am amending what I said about sending things on to {old}. They go to {new} now, every time.
  - It is {new}, and no longer {old}, who is to have the copies under my standing request.
  - The running arrangement by which {old} gets the records passes to {new} as of this message.
test:
  - Henceforth {new} stands in place of {old} as the recipient under my earlier ruling.
  - "A revision to my long-standing wish: what went to {old} is to reach {new}."
  - I have relieved {old} of the copies that I had prescribed, and assigned them to {new}.
  - Kindly transfer from {old} to {new} the place on the distribution that I laid down.
  - My directive that {old} be kept supplied now applies to {new} instead, indefinitely.
  - "{new} succeeds {old} as the addressee of the copies that I always want sent."
