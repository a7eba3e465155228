# No other bank has these first names, so they are shared by exactly the two who are planted.
names:
  train: [Sam, Alex, Robin, Jamie, Casey, Morgan, Jordan, Riley, Quinn, Avery, Charlie, Drew]
  test: [Frankie, Taylor, Rowan, Jesse, Kit, Sasha, Remy, Blair, Ellis, Harper, Lou, Toni]
replies:
  train: ["Sorry, I meant {who}."]
  test: ["Good question. It is {who}."]
