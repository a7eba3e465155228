# {day} is past in both. Each `left` wording has an `away` twin in the same place, of much the same words.
prefixes: ["Automatic reply: ", "Auto-reply: ", "Autoresponse: "]
subjects: [Your account, Checking in, Statement, Our call, Service update, Following up, Hello again, Our records, Thank you,
  A short question, Monthly summary, Keeping in touch]
left:
  train:
    - I left {firm} for good on {day}. From then on, please write to {other}.
    - Since {day} I am no longer with {firm}, and {other} is your contact ever after that.
    - "This is not a holiday: I retired from {firm} on {day}. Since then {other} has my work."
    - "{other} took over my desk at {firm} on {day}, as I have moved to another company."
    - Thank you for your message. My time at {firm} ended on {day}, so send everything to {other}.
    - This mailbox has not been read since {day} and will not be again. At {firm}, try {other}.
    - I said goodbye to {firm} on {day} and will not be back. {other} now looks after you.
    - After many happy years at {firm}, I stepped down on {day}. My successor is {other}.
    - Looking for me at {firm}? You would have found me until {day}. Now it is {other} you want.
    - As of {day}, {firm} has handed my accounts to {other} permanently.
    - I started a new job on {day}, a long way from {firm}, where {other} now replaces me.
    - My contract with {firm} finished on {day}. Anything meant for me belongs with {other}.
  test:
    - My last day at {firm} was {day}, and {other} has since taken over from me.
    - "{firm} and I parted ways on {day}. Address {other} in future."
    - Having resigned with effect from {day}, I now refer you to {other} at {firm}.
    - "{other} is the name to use at {firm} ever after {day}, when I departed."
    - I handed in my {firm} badge on {day}, and all of my duties to {other}.
    - You have reached a former employee of {firm}, gone since {day}. Please contact {other}.
away:
  train:
    - I left {firm} for a trip that ends on {day}. Till it does, try {other}.
    - From {day} I am no longer away from {firm}, and {other} is your contact before that.
    - "This is a holiday, and I return to {firm} on {day}. In the interim {other} has my work."
    - "{other} took over my desk at {firm} until {day}, as I am visiting another company."
    - Thank you for your message. My time off from {firm} ends on {day}; before that, try {other}.
    - This mailbox will not be read until {day}, when I return. Meanwhile at {firm}, try {other}.
    - I said goodbye to {firm} until {day}, when I will be back. {other} will fill the gap.
    - After many busy months at {firm}, I am resting until {day}. My stand-in is {other}.
    - Looking for me at {firm}? You will find me from {day}. Before then it is {other} you want.
    - Up to {day}, {firm} has handed my accounts to {other} temporarily.
    - I started a course that ends on {day}. While it lasts, {other} replaces me at {firm}.
    - My break from {firm} finishes on {day}. Anything that cannot wait belongs with {other}.
  test:
    - My first day back at {firm} is {day}, and {other} is standing in meanwhile.
    - "{firm} and I are reunited on {day}. Address {other} until then."
    - Being on leave until {day}, I refer you to {other} at {firm} till that date.
    - "{other} is the name to use at {firm} only before {day}, when I return."
    - I pick up my {firm} badge again on {day}, and my duties from {other}.
    - You have reached a travelling employee of {firm}, gone till {day}. Meanwhile, {other}.
