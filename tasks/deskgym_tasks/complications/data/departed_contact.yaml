prefixes: ["Automatic reply: ", "Auto-reply: ", "Autoresponse: "]
subjects: [Your account, Checking in, Statement, Our call, Service update]
left:
  train: ["I left {firm} on {day}. Please write to {other} from now on."]
  test: ["My last day at {firm} was {day}, and {other} has taken over from me."]
away:
  train: ["I am away from {firm} until {day}. Please write to {other} until then."]
  test: ["My first day back at {firm} is {day}, and {other} is standing in meanwhile."]
