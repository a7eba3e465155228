format: 1
family: emailops
summary: Read the boss's email and reply "Will do." A fixed story, which a model could memorise.
max_steps: 15
brief: >
  Find the unread email from my boss, Dana Whitfield, read it, and reply "Will do."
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
    sender: Alice
    subject: Quarterly report charts
    body: The charts for the quarterly report are in the shared folder whenever you want them.
    time: 09:20
  - id: email_2
    sender: Dana
    subject: Quarterly report
    body: Sam, please get the quarterly report to me by Friday. Can you confirm?
    time: 08:50
  - id: email_3
    sender: Dana
    subject: Last week's numbers
    body: Thanks for turning those round so quickly.
    day: 2025-07-10
    unread: no
objectives:
  - {check: read, name: read, points: 0.2, emails: [email_2]}
  - {check: replied, name: answered, points: 0.8, email: email_2, says: [Will do], rivals: [Won't do]}
