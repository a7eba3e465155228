format: 1
family: arena
brief: Clear Mei's conflicts, answer her mail, and deal with whatever comes in.
today: 2026-07-14
now: 07:30
people:
  - {name: Mei Chen, address: mei@x.example, hours: 09:00-17:00}
  - {name: Omar Haddad, address: omar@x.example}
  - {name: Ines Silva, address: ines@x.example}
me: Mei
emails:
  - {id: email_1, sender: Mei, subject: Lunch, body: "I'm at the gym from 12 to 1, as ever."}
  - {id: email_2, sender: Omar, subject: Design critique, body: "When do we start? Tell me by 7:45."}
  - {id: email_3, sender: Ines, subject: Room, body: "Which room is the board call in? I cover press."}
events:
  - {id: mtg_1, title: Board call, day: 2026-07-14, start: 09:00, minutes: 60, fixed: yes, note: Cedar room}
  - {id: mtg_2, title: Design critique, day: 2026-07-14, start: 09:30, minutes: 30, attendees: [Omar]}
  - {id: mtg_3, title: Bug triage, day: 2026-07-14, start: 10:00, minutes: 30}
  - {id: mtg_4, title: Mentoring, day: 2026-07-14, start: 10:00, minutes: 30}
  - {id: mtg_5, title: Vendor call, day: 2026-07-14, start: 16:00, minutes: 60}
arrivals:
  - after: calendar_changes
    count: 2
    emails:
      - {id: email_4, sender: Omar, subject: A reporter, body: "Have someone give a quote on Atlas."}
objectives:
  - {check: avoid, name: gym, between: 12:00-13:00}
  - {check: reply, name: start, email: email_2, meeting: mtg_2, due: 07:45}
  - {check: reply, name: room, email: email_3, answer: [Cedar], rivals: [Maple]}
  - {check: delegate, name: quote, email: email_4, to: [Ines], about: [Atlas]}
