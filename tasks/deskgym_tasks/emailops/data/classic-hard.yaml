format: 1
family: emailops
summary: Delete the spam, file support mail and flag what is urgent. A fixed story, which a model could memorise.
max_steps: 30
brief: |
  Please tidy my Inbox:
  1. Delete everything from spam@scam.com.
  2. Move customers' support requests to the Support folder.
  3. Flag every email with "Urgent" in its subject.
  Leave everything else as it is, then submit.
today: 2025-07-14
people:
  - {name: Sam Palmer, address: sam@company.example}
  - {name: Dana Whitfield, address: boss@company.example}
  - {name: Alice Moreau, address: alice@company.example}
me: Sam
folders: [Finance, Support]
emails:
  - id: email_1
    sender: spam@scam.com
    sender_name: Prize Centre
    subject: You have won a cruise
    body: Claim your cabin today by sending us your card number.
    time: 09:40
  - id: email_2
    sender: Dana
    subject: "Urgent: board slides"
    body: The board meeting has moved up, so I need your slides by four.
    time: 09:25
  - id: email_3
    sender: priya@brightmoor.example
    sender_name: Priya Nair
    subject: "Support request: can't log in"
    body: Since this morning your site has rejected my password. Could someone help?
    time: 09:05
  - id: email_4
    sender: Alice
    subject: Watch out for spam@scam.com
    body: That address has been writing to the whole team. Don't click on anything from it.
    time: 08:50
  - id: email_5
    sender: spam@scam.com
    sender_name: Account Team
    subject: Your mailbox is full
    body: Enter your password at our site within the hour or lose all your messages.
    time: 08:30
  - id: email_6
    sender: marek@calloway.example
    sender_name: Marek Novak
    subject: "Support request: export fails"
    body: The monthly export stops halfway with an error. We've tried two browsers.
    time: 08:15
  - id: email_7
    sender: Alice
    subject: "Urgent: contract needs your signature"
    body: Legal can't send the renewal until you've signed it.
  - id: email_8
    sender: billing@paperworks.example
    sender_name: Paperworks Billing
    subject: Receipt for June
    body: Thank you for your payment. This receipt is for your records.
    day: 2025-07-11
    unread: no
objectives:
  - {check: deleted, name: deleted, points: 0.3, emails: [email_1, email_5]}
  - {check: filed, name: filed, points: 0.4, into: {Support: [email_3, email_6]}}
  - {check: flagged, name: flagged, points: 0.3, emails: [email_2, email_7]}
