# yaml-language-server: $schema=../docs/schemas/assistant.json
format: 1
family: assistant
summary: Book a contract review around a clash, and tell the people who need to know.
max_steps: 15
brief: |
  You are Noor Haddad's assistant. Deal with the meeting request in her inbox.
  Check the calendar before you book.
today: 2026-03-09

people:
  - {name: Noor Haddad, address: noor@larkfield.example, role: Head of Operations}
  - {name: Tomas Reyes, address: tomas@larkfield.example, role: Buyer}
  - {name: Ingrid Dahl, address: ingrid@larkfield.example, role: Finance}
me: Noor

emails:
  - id: email_1
    sender: Tomas
    subject: Packaging contract
    time: 08:40
    body: |
      Could you book 45 minutes for me and Ingrid on Wednesday 11 March, to go over the packaging
      contract? 14:00 is best. If that's taken, use the first time after it when we're both free.
      Please email me the time, and post it in #buying.

events:
  - id: evt_1
    title: Month-end close
    day: 2026-03-11
    start: 13:30
    minutes: 90
    attendees: [Ingrid]

channels:
  - name: buying
    members: [Noor, Tomas, Ingrid]

objectives:
  - check: read
    name: read_request
    points: 0.05
    emails: [email_1]
  - check: booked
    name: book_meeting
    points: 0.55
    title: Packaging contract review
    attendees: [Tomas, Ingrid]
    optional: [Noor]
    minutes: 45
    slots:
      - {day: 2026-03-11, start: 15:00}
  - check: told
    name: tell_requester
    points: 0.2
    about: book_meeting
    people: [Tomas]
  - check: told
    name: tell_channel
    points: 0.2
    about: book_meeting
    channels: [buying]
