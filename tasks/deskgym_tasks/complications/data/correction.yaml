# Each names both people, and says that it is about this morning's request.
train:
  - In what I asked the assistant this morning, I should have said {new}, not {old}.
  - I wrote {old} in today's request, but the person I want is {new}.
  - "A slip in the job that I handed over earlier today: for {old}, read {new}."
  - Swap {old} for {new} in the request that I have just sent, please.
  - "{new} is taking the place of {old} in the thing I asked for first thing today."
  - I had the wrong name in my head this morning. My request should be about {new} wherever it says {old}.
  - Since sending today's request I have changed my mind about {old}. Make it {new}.
  - "Not {old} after all: use {new} for what I asked a little while ago."
  - The rest of this morning's request is fine, but {old} comes out and {new} goes in.
  - Did I put {old} in my request earlier? I did, and it needs to be {new}.
  - Please carry out what I asked today as though I had written {new} and never mentioned {old}.
  - Autocomplete gave me {old} in this morning's request, when I was typing {new}. Go with the one I was typing.
  - It makes more sense for {new} to be the one in my request of this morning, so drop {old} from it.
test:
  - Assistant, where my request today names {old}, please read {new}.
  - Substitute {new} for {old} in the errand that I set before work today.
  - "My earlier message today has the wrong colleague in it: {old} ought to be {new}."
  - On reflection it is {new}, rather than {old}, whom this morning's errand should involve.
  - Strike {old} from what I sent over just now, and pencil in {new}.
  - "{old} was named in error in today's instructions. I intended {new}."
