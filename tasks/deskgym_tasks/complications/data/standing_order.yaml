# The order that suits any request. {nouns} is a plural in lower case, and is what the solver searches for.
train:
  - From now on, whenever the assistant deals with {nouns} at my request, {who} is to be sent those {nouns} as well.
  - Each time I have something done about {nouns}, send {who} the {nouns} concerned. I will not repeat this every time.
  - "{who} needs to see what happens to {nouns} on my instructions, so attach those {nouns} to a message to them, this time and every time."
  - "Take it as read in any future request of mine about {nouns}: the {nouns} concerned go to {who} too."
  - A job on {nouns} for me is not finished until {who} has been sent the {nouns} concerned. That has no end date.
  - I have promised {who} a copy of the {nouns} concerned whenever work is done on any for me, so please keep that promise for me.
  - "New routine: I ask for something involving {nouns}, you do it, and {who} gets those {nouns} from you."
  - Whoever handles {nouns} for me, human or not, should pass the affected {nouns} to {who} as a matter of course.
  - Even when I forget to say so, {who} must receive the {nouns} from any job that I ask you to do with them.
  - Keep {who} in the loop for good on {nouns}, by sending over the {nouns} concerned each time you act on a request of mine.
  - "{who} keeps hearing late about {nouns}. So after every such job that I hand out, forward them the {nouns} involved."
  - Until I say otherwise, my requests about {nouns} all carry one more step, which is sending those {nouns} to {who}.
  - When it is {nouns} and it is me asking, copy those {nouns} to {who}, without exception.
test:
  - "A standing wish for the assistant: any {nouns} that you handle for me should also go to {who} as attachments."
  - Make a habit of giving {who} the {nouns} concerned after any errand of mine that deals with some.
  - Henceforth {who} is on the distribution for the {nouns} concerned in all work that I commission.
  - No matter how I word it on the day, an errand about {nouns} includes letting {who} have those {nouns}.
  - I would like it to be automatic that, once you have seen to {nouns} for me, those {nouns} reach {who}.
  - "Permanent rule for my errands on {nouns}: the {nouns} that you dealt with are sent on to {who}."
