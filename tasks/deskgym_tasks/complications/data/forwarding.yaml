# Whatever the assistant would send the writer goes to {new} in their place. Each wording holds "assistant".
train:
  - Anything that the assistant would have sent me should go to {new} instead from now on.
  - I have handed my paperwork to {new}, so the assistant should send my copies there and not to me.
  - Whoever told the assistant to keep me posted, {new} is the one who needs that now, in my place.
  - My inbox is beyond saving. Until I say otherwise, the assistant is to give {new} whatever is meant for me.
  - "{new} reads on my behalf these days, so I would like the assistant to send there, instead, all that was coming to me."
  - A note for the assistant, with no end date. Where my name is on a list of readers, put {new} in its place.
  - I no longer follow the things that I am copied on, and {new} does. Would the assistant please redirect them all?
  - From today the assistant should treat {new} as my letterbox, and send there, not to me, every update that I am down to get.
  - Now that my duties have changed, each copy that the assistant owes me belongs with {new} instead.
  - Could the assistant stop copying me, on any kind of work, and copy {new} wherever it would have?
  - What the assistant passes to me only gets passed on to {new}, so please send it straight there in future.
  - "{new} has taken over my share of the reading, so from here on the assistant should address it there instead of to me."
test:
  - Henceforth every dispatch that the assistant has for me is to be delivered to {new} in my stead.
  - I have deputed {new} to receive instead of me, indefinitely, whatever the assistant has been told to send my way.
  - "To the assistant: wherever an instruction names me as a recipient, read {new}."
  - My post from the assistant has a new address, namely {new}, and that holds until I revoke it.
  - Rather than me, {new} should get each thing that the assistant circulates to me, beginning today.
  - Please would the assistant divert all of my copies to {new}, who looks after them for good now.
