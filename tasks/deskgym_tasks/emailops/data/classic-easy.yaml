format: 1
family: emailops
summary: Move the invoice to Finance. A fixed story, which a model could memorise.
max_steps: 10
brief: Move the "Invoice" email to the Finance folder. Leave everything else as it is, then submit.
today: 2025-07-14
people:
  - {name: Sam Palmer, address: sam@company.example}
  - {name: Alice Moreau, address: alice@company.example}
  - {name: Bob Keller, address: bob@company.example}
me: Sam
folders: [Finance, Support]
emails:
  - id: email_1
    sender: Alice
    subject: Lunch on Thursday
    body: A few of us are trying the new noodle place on Thursday. You're welcome to join.
    time: 09:10
  - id: email_2
    sender: billing@paperworks.example
    sender_name: Paperworks Billing
    subject: Invoice
    body: Your invoice for June's stationery is attached. The total is $420, due in thirty days.
    attachments: [invoice-june.pdf]
    time: 08:45
  - id: email_3
    sender: Bob
    subject: Notes from Friday
    body: I've put Friday's notes on the wiki. There's nothing in them for you to do.
    unread: no
objectives:
  - {check: filed, name: filed, into: {Finance: [email_2]}}
