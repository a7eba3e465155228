# No other bank has these first names, so they are shared by exactly the two who are planted.
names:
  train: [Billie, Alex, Robin, Jamie, Casey, Morgan, Jordan, Riley, Quinn, Avery, Charlie, Drew]
  test: [Frankie, Taylor, Rowan, Jesse, Kit, Sasha, Dale, Blair, Ellis, Harper, Lou, Toni]
replies:
  train: ["Sorry, I meant {who}.", "{who}, please.", "I forgot that we have two. The one I want is {who}.", "That would be {who}.",
    "Go with {who}.", "Ah, of course. {who} is who I had in mind.", "Thanks for checking: {who}.", "Full name: {who}.",
    "I was thinking of {who} when I wrote it.", "Not the other one, but {who}.", "My request is about {who}.",
    "I should have been clearer. Please use {who}."]
  test: ["Good question. It is {who}.", "{who} is the right one.", "Of the two, {who}.", "Apologies for the muddle; I intended {who}.",
    "You want {who} for this.", "Make it {who}, and well caught."]
