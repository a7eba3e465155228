meetings: [morning round-up, office forum, cross-team huddle, open hour, lunchtime briefing, planning circle]
# What came of a motion, in pairs of one length. {who} has the last word on it, and may be the one who said it.
upheld:
  train:
    - After some discussion, {who} confirmed this.
    - "{who} heard the objections, and ruled that this will apply."
    - By the end of the meeting {who} had settled on this.
    - "Outcome: adopted, on the word of {who}."
    - Asked whether this was final or dropped, {who} said final.
    - "{who} thought it over, and decided in favour of this."
    - The last word went to {who}, who said to follow this.
    - It was agreed, with {who} deciding, to go ahead with this.
    - "{who} asked for this to be minuted as approved."
    - Before moving on, {who} declared that this is in force.
    - There were doubts, but {who} chose to keep this.
    - "Decision of {who}: this is to be acted on."
  test:
    - On reflection, {who} gave this a definite yes.
    - "{who} closed the item by endorsing this."
    - "Result: carried, as {who} determined."
    - Pressed for an answer, {who} said that this is binding.
    - In the end {who} came down on the side of this.
    - "{who} wants it recorded that this takes effect."
withdrawn:
  train:
    - After some discussion, {who} cancelled this.
    - "{who} heard the objections, and ruled that this will lapse."
    - By the end of the meeting {who} had given up on this.
    - "Outcome: dropped, on the word of {who}."
    - Asked whether this was final or dropped, {who} said dropped.
    - "{who} thought it over, and decided firmly against this."
    - The last word went to {who}, who said to ignore this.
    - It was agreed, with {who} deciding, to do away with this.
    - "{who} asked for this to be minuted as rejected."
    - Before moving on, {who} declared that this is scrapped.
    - There was support, but {who} chose to bin this.
    - "Decision of {who}: this is to be forgotten."
  test:
    - On reflection, {who} gave this a definite no.
    - "{who} closed the item by annulling this."
    - "Result: defeated, as {who} determined."
    - Pressed for an answer, {who} said that this is invalid.
    - In the end {who} came down squarely against this.
    - "{who} wants it recorded that this has no effect."
