# Everyday office text. Nothing here asks the reader to do anything, so any of it can be filler.
companies:
  train: [Alderfield Systems, Brightmoor Health, Calloway Freight, Dunmere Energy, Eastvale Foods, Fernhollow Labs,
    Glenrock Insurance, Harborlane Media, Ironbay Robotics, Junipero Travel, Kestrelwood Finance, Larkhill Retail,
    Marlstone Design, Northgale Software, Oakhurst Publishing, Pinecroft Analytics]
  test: [Quillon Instruments, Redmarsh Logistics, Stonewick Bank, Thornbury Textiles, Umberly Biotech,
    Valecrest Hotels, Westerby Marine, Yarrowgate Learning]
roles: [Product Manager, Software Engineer, Designer, Data Analyst, Account Manager, Finance Analyst, Recruiter,
  Legal Counsel, Marketing Manager, Support Lead, QA Engineer, Operations Manager, Security Engineer,
  Technical Writer, Procurement Lead, Solutions Architect, Sales Engineer, Researcher, HR Partner, Project Manager]
projects:
  train: [Atlas, Beacon, Cobalt, Driftwood, Ember, Falcon, Granite, Horizon, Indigo, Juniper, Keystone, Lantern]
  test: [Meridian, Nimbus, Orchard, Pioneer, Quartz, Sequoia]
meetings:
  train: [Sprint planning, Design critique, Pipeline review, Hiring debrief, Vendor call, Budget check-in,
    Architecture review, Support handover, Metrics review, Content planning, Customer call, Bug triage,
    Security review, Candidate interview, Forecast update, Onboarding session, Release readiness, Partner catch-up,
    Backlog refinement, Contract walkthrough, Usability session, Incident review, Campaign planning, Payroll review]
  test: [Capacity planning, Renewals huddle, Analyst briefing, Compliance training, Research readout, Supplier audit,
    Editorial meeting, Data quality review, Mentoring session, Pricing committee, Facilities walk-round,
    Escalations review, Accessibility audit, Territory planning, Benefits briefing, Tooling demo]
greetings:
  train: [Hi, Hello, Morning, Hey]
  test: [Dear, Good morning, Hiya]
closings:
  train: [Thanks, Best, Cheers, Many thanks, Regards]
  test: [Thank you, All the best, Kind regards, Best wishes]
mail:
  train:
    - subject: Kitchen tap fixed
      body: The plumber has been and the second-floor kitchen is open again. Sorry for the week of bottled water.
    - subject: "{project} notes are on the wiki"
      body: I've written up yesterday's {project} discussion, with the decisions at the top. It's only for the record.
    - subject: Lift maintenance
      body: The east lift is out of service for its annual inspection. The west lift and the stairs are open as usual.
    - subject: Thank you all
      body: "{project} shipped last night without a single rollback. I know how much work that took, and I'm grateful."
    - subject: Found in the big meeting room
      body: Someone left a grey scarf and a laptop charger behind. Both are now at reception.
    - subject: New expense categories
      body: Taxis and trains are now separate lines in the expense tool. Claims already filed are not affected.
    - subject: "{project} weekly status"
      body: We're on track. The data migration is finished, testing has started, and there are no blockers to report.
    - subject: Printer on the third floor
      body: The replacement has arrived and works with your existing badge. The old one will be collected soon.
    - subject: Survey results
      body: Four in five of you answered the staff survey, our best turnout yet. The summary is on the intranet.
    - subject: Bike racks
      body: There are twelve new covered spaces behind the loading bay. Your badge already opens the gate.
    - subject: Nice words from a customer
      body: A customer wrote in to say that {project} has halved their month-end work. I thought you'd like to know.
    - subject: VPN upgrade complete
      body: Last night's upgrade went smoothly. Your laptop picks up the new settings by itself.
    - subject: Bake sale total
      body: We raised more than last year for the food bank. The lemon cake was gone in ten minutes.
    - subject: "{project} dashboard has moved"
      body: The {project} dashboard now lives in the shared analytics space. Old links redirect, so nothing will break.
  test:
    - subject: Window cleaners on site
      body: You may see people on ropes outside the north side this week. They are meant to be there.
    - subject: "{project} retrospective write-up"
      body: The write-up is filed with the others. In short, the plan was sound and the estimates were hopeful.
    - subject: Recycling has changed
      body: Glass now has its own bin by the back stairs. Everything else goes where it always did.
    - subject: Audit closed
      body: The auditors have signed off with no findings. My thanks to everyone who dug out old paperwork.
    - subject: Library shelf
      body: The bookshelf near the lockers has been restocked, mostly with crime novels and one atlas.
    - subject: "{project} pilot figures"
      body: Early usage of {project} is a little above forecast. A fuller picture will follow in the monthly report.
    - subject: Heating
      body: The engineers traced the cold corner to a stuck valve, which has been replaced.
    - subject: Five-a-side result
      body: We lost narrowly to the accountants from upstairs. Spirits remain high.
chat:
  train:
    - The coffee machine is working again.
    - Leftover sandwiches in the kitchen, help yourselves.
    - Staging is back up, sorry for the noise.
    - Great demo yesterday, everyone.
    - Whoever watered my plant while I was away, thank you.
    - Trains are slow this morning, I'm dialling in from the platform.
    - The slides from the all-hands are on the wiki now.
    - Has anyone else noticed how good the new chairs are?
    - Build is green again.
    - Found my headphones, panic over.
    - The guest wifi has a new password, it's on the card at reception.
    - Congratulations to support on clearing the backlog!
  test:
    - Someone has brought in homemade baklava and it is excellent.
    - The fire alarm earlier was only a test.
    - Search on the intranet seems to be fixed.
    - Lovely write-up of the launch in the trade press.
    - The car park barrier is stuck open, facilities know.
    - New starters' photos are up by the lifts.
    - That flaky test has finally been put out of its misery.
