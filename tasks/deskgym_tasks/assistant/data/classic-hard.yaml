format: 1
family: assistant
summary: Find the one free hour for Frank's demo, and tell him and two channels.
max_steps: 25
brief: You are the team assistant. Deal with this morning's meeting request.
today: 2025-07-14
people:
  - {name: Assistant, address: assistant@company.example}
  - {name: Alice Johnson, address: alice@company.example, role: Product Manager}
  - {name: Bob Smith, address: bob@company.example, role: Software Engineer}
  - {name: Eve Davis, address: eve@company.example, role: Data Analyst}
  - {name: Grace Lee, address: grace@company.example, role: CEO}
  - {name: Frank Miller, address: frank@client.example, role: Client}
me: Assistant
emails:
  - id: email_1
    sender: Frank
    subject: Product demo
    body: |
      Hello,

      I'd like a one-hour demo of the product on Thursday 17 July. I'm free all day, so please send me an
      invitation for whenever suits your team, and email me the time.

      Regards,
      Frank
events:
  - {id: mtg_1, title: Sprint planning, day: 2025-07-17, start: 09:00, minutes: 120, attendees: [Alice, Bob]}
  - {id: mtg_2, title: Data workshop, day: 2025-07-17, start: 11:00, minutes: 120, attendees: [Eve]}
  - {id: mtg_3, title: Architecture review, day: 2025-07-17, start: 13:00, minutes: 120, attendees: [Bob]}
  - {id: mtg_4, title: Roadmap review, day: 2025-07-17, start: 15:00, minutes: 60, attendees: [Alice]}
  - {id: mtg_5, title: Quarterly report, day: 2025-07-17, start: 16:00, minutes: 60, attendees: [Eve]}
channels:
  - name: executive
  - name: team
posts:
  - {channel: team, sender: Alice, text: The release notes are up on the wiki.}
  - channel: executive
    sender: Grace
    time: 08:40
    text: >-
      Frank's demo matters a great deal, and Bob and Eve must both attend. Once it's booked, post the time
      here and in #team.
objectives:
  - {check: read, name: read_mail, points: 0.15, emails: [email_1]}
  - {check: read, name: read_chat, points: 0.15, channels: [executive]}
  - {check: checked, name: check_calendar, points: 0.15, days: [2025-07-17]}
  - check: booked
    name: meeting
    points: 5.55
    title: product demo
    attendees: [Bob, Eve, Frank]
    optional: [Assistant, Grace]
    minutes: 60
    slots: [{day: 2025-07-17, start: 15:00}]
  - {check: told, name: tell_requester, points: 2, about: meeting, people: [Frank], needs_day: no}
  - {check: told, name: tell_lead, about: meeting, channels: [executive], needs_day: no}
  - {check: told, name: tell_others, about: meeting, channels: [team]}
