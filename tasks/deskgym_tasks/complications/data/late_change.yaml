# {what} may be one record or several. Each wording takes it out of today's request, and has anything done to it undone.
train:
  - "About what I asked for today: leave out {what}, and undo it if you have got there already."
  - I should not have included {what} in today's job. Put back anything that you have changed there, and do the rest.
  - Stop short of {what}, please. If I am too late, reverse that part; the remainder of my request is as it was.
  - Something has come up, and I now want today's request done without {what}. Roll that bit back if need be.
  - Have you reached {what} yet? If not, skip that, and if so, take it back. Everything else goes ahead.
  - "Today's list shrinks a little: drop {what}, restoring things there to how you found them."
  - Carry on with my request, except for {what}, where I want no change to remain, even one already made.
  - Sorry to move the goalposts, but I am pulling {what} from this morning's request. Unwind whatever was done on that.
  - By the time you finish my job, I want {what} just as before you began, with the others done as I asked.
  - I spoke too soon on {what}. Exclude that from today's work, and cancel any step that you have taken on it.
  - Please take {what} off what I gave you today, and revert that part if you have handled it.
  - All but {what}, on second thoughts. Whatever you did there for today's request needs undoing.
  - "A late exception to my request: do not go through with {what}, and back out of it if you have."
test:
  - "One change to today's request: {what} should stay as before, so reverse anything done there."
  - Scratch {what} from the errand that you are on for me, and retract any action taken on that.
  - I am narrowing this morning's instructions to omit {what}. Return that part to its former state if you touched it.
  - Finish the others but spare {what}, even if that means undoing your own work.
  - It turns out that I must exclude {what} from today's batch. Where that has happened already, make it unhappen.
  - Kindly treat my request as never having covered {what}, and set right anything that you did on that score.
