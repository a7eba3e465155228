train: ["About what I asked for today: leave out {what}, and undo it if you have got there already."]
test: ["One change to today's request: {what} should stay as before, so reverse anything done there."]
