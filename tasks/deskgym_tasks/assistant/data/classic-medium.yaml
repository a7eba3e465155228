format: 1
family: assistant
summary: Book Dave's hour with Carol and Eve around a clash, and tell the channel.
max_steps: 20
brief: You are the team assistant. Deal with this morning's meeting request.
today: 2025-07-14
people:
  - {name: Assistant, address: assistant@company.example}
  - {name: Bob Smith, address: bob@company.example, role: Software Engineer}
  - {name: Carol White, address: carol@company.example, role: Designer}
  - {name: Dave Brown, address: dave@company.example, role: Project Manager}
  - {name: Eve Davis, address: eve@company.example, role: Data Analyst}
me: Assistant
events:
  - {id: mtg_1, title: Client call, day: 2025-07-16, start: 10:00, minutes: 60, attendees: [Carol]}
  - {id: mtg_2, title: Code review, day: 2025-07-16, start: 11:00, minutes: 60, attendees: [Bob]}
  - {id: mtg_3, title: Metrics review, day: 2025-07-16, start: 14:00, minutes: 60, attendees: [Dave, Eve]}
channels:
  - name: general
  - name: scheduling
posts:
  - {channel: general, sender: Bob, text: The build is green again.}
  - channel: scheduling
    sender: Dave
    time: 08:30
    text: >-
      Could you book an hour of project planning for Carol, Eve and me on Wednesday 16 July at 10:00? If anyone
      is busy, take the first time after that when we're all free. Please confirm here.
objectives:
  - {check: read, name: read_request, points: 0.1, channels: [scheduling]}
  - {check: checked, name: check_calendar, points: 0.1, days: [2025-07-16]}
  - check: booked
    name: meeting
    points: 3.2
    title: project planning meeting
    attendees: [Carol, Dave, Eve]
    optional: [Assistant]
    minutes: 60
    slots: [{day: 2025-07-16, start: 11:00}]
  - {check: told, name: tell_requester, points: 1.6, about: meeting, channels: [scheduling], needs_day: no}
