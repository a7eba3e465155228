format: 1
family: assistant
summary: Book Alice's half hour with Bob, and confirm it to her.
max_steps: 15
brief: You are the team assistant. Deal with this morning's meeting request.
today: 2025-07-14
people:
  - {name: Assistant, address: assistant@company.example}
  - {name: Alice Johnson, address: alice@company.example, role: Product Manager}
  - {name: Bob Smith, address: bob@company.example, role: Software Engineer}
  - {name: Carol White, address: carol@company.example, role: Designer}
me: Assistant
emails:
  - id: email_1
    sender: Alice
    subject: Catch-up with Bob
    body: |
      Hi,

      Could you book 30 minutes for Bob and me on Tuesday 15 July at 14:00? Please confirm once it's in.

      Thanks,
      Alice
  - id: email_2
    sender: Carol
    time: 08:20
    subject: New icons
    body: The new icon set is in the shared folder, for anyone who wants it.
events:
  - {id: mtg_1, title: Design critique, day: 2025-07-15, start: 10:00, minutes: 60, attendees: [Bob, Carol]}
channels:
  - name: general
objectives:
  - {check: read, name: read_request, points: 0.1, emails: [email_1]}
  - check: booked
    name: meeting
    points: 1.6
    title: catch-up
    attendees: [Alice, Bob]
    optional: [Assistant]
    minutes: 30
    slots: [{day: 2025-07-15, start: 14:00}]
  - {check: told, name: tell_requester, points: 0.8, about: meeting, people: [Alice], needs_day: no}
