format: 1
family: assistant
summary: Move Product Sync to make room for the board, and tell everyone affected.
max_steps: 30
brief: You are the team assistant. Deal with this morning's meeting request.
today: 2025-07-14
people:
  - {name: Assistant, address: assistant@company.example}
  - {name: Alice Johnson, address: alice@company.example, role: Product Manager}
  - {name: Bob Smith, address: bob@company.example, role: Software Engineer}
  - {name: Carol White, address: carol@company.example, role: Designer}
  - {name: Dave Brown, address: dave@company.example, role: Project Manager}
  - {name: Eve Davis, address: eve@company.example, role: Data Analyst}
  - {name: Grace Lee, address: grace@company.example, role: CEO}
me: Assistant
emails:
  - id: email_1
    sender: Grace
    subject: Board meeting
    body: |
      Hi,

      The board meeting must be on Friday 18 July at 10:00, for two hours, and Alice and Bob have to be
      there. If another meeting is in the way, move it to the earliest slot that afternoon when all its
      attendees are free, and tell them. Please confirm to me when the board meeting is booked.

      Grace
events:
  - {id: mtg_1, title: Product Sync, day: 2025-07-18, start: 10:00, minutes: 60, attendees: [Alice, Bob, Carol]}
  - {id: mtg_2, title: Metrics review, day: 2025-07-18, start: 11:00, minutes: 60, attendees: [Dave, Eve]}
  - {id: mtg_3, title: Client lunch, day: 2025-07-18, start: 12:00, minutes: 90, attendees: [Carol], fixed: yes}
  - {id: mtg_4, title: Code review, day: 2025-07-18, start: 15:00, minutes: 60, attendees: [Bob, Dave]}
channels:
  - {name: team, members: [Alice, Bob, Carol, Dave, Eve]}
objectives:
  - {check: read, name: read_request, points: 0.2, emails: [email_1]}
  - {check: checked, name: check_calendar, points: 0.2, days: [2025-07-18]}
  - {check: moved, name: move, points: 3.4, event: mtg_1, slots: [{day: 2025-07-18, start: 13:30}]}
  - check: booked
    name: meeting
    points: 3
    title: board meeting
    attendees: [Alice, Bob]
    optional: [Assistant, Grace]
    minutes: 120
    slots: [{day: 2025-07-18, start: 10:00}]
  - {check: told, name: tell_requester, points: 1.6, about: meeting, people: [Grace], needs_day: no}
  - check: told
    name: tell_attendees
    points: 1.6
    about: move
    people: [Alice, Bob, Carol]
    or_in: [team]
    needs_day: no
