# Everyday office text. Nothing here asks the reader to do anything, so any of it can be filler.
# Nor does it give a time, an absence or a room, or touch a subject that a mailbox rule sorts by.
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
    - subject: Dishwasher
      body: The new dishwasher is in, and it is a good deal quieter than the last.
    - subject: Plants on the landing
      body: The ferns by the stairs came from a shop that was closing down. They seem to like it here.
    - subject: "{project} diagrams"
      body: I've redrawn the {project} diagrams so that they fit on one page. The content is the same.
    - subject: Car park lines
      body: The bays have been repainted a little wider. We lost two spaces and saved a lot of wing mirrors.
    - subject: Quiz night scores
      body: Legal won by a single point, on a question about rivers. A rematch has been threatened.
    - subject: Water cooler
      body: The cooler on the ground floor has a new filter, and the odd taste has gone.
    - subject: "{project} logo"
      body: Design have given {project} a small blue logo. It will start appearing on slides.
    - subject: Photos from the picnic
      body: The pictures are on the intranet. The one with the goose is already famous.
    - subject: Staff handbook tidied
      body: The handbook has a proper index at last. None of the wording has changed.
    - subject: Roof repairs finished
      body: The scaffolding has come down, and the buckets on the top floor have been retired.
    - subject: "{project} error rate"
      body: Errors on {project} are at their lowest since we began counting. The credit goes to the night shift.
    - subject: A new arrival
      body: Our receptionist had a baby girl at the weekend. Both are doing well.
    - subject: Standing desks
      body: Six more standing desks have been set up by the windows. They work like the others.
    - subject: Coat drive
      body: We collected ninety coats for the shelter, who were delighted.
    - subject: "{project} in the annual report"
      body: "{project} gets half a page in the annual report, with a flattering chart."
    - subject: Stationery cupboard
      body: The cupboard has been sorted and labelled. It turns out that we own four hundred highlighters.
    - subject: Bus stop moved
      body: The stop outside has moved round the corner during the roadworks. The routes are the same.
    - subject: Backup test passed
      body: We restored a full backup as an exercise, and everything came back intact.
    - subject: "{project} code tidy-up"
      body: I've removed a lot of unused code from {project}. It behaves exactly as it did.
    - subject: Chess ladder
      body: The chess ladder has a new leader, who joined us only last month.
    - subject: Soup is back
      body: The canteen has brought back the lentil soup, by popular demand.
    - subject: Door closer
      body: The door by the post room no longer slams. A small spring was to blame.
    - subject: "{project} case study"
      body: The case study on {project} has been published, and reads well.
    - subject: Long service
      body: Our caretaker has now been here for twenty-five years. There's a photo in the lobby.
    - subject: Energy use is down
      body: We used a tenth less electricity than last quarter, mostly thanks to the new lights.
    - subject: Lockers renumbered
      body: The lockers now run in order from left to right. Keys are unaffected.
    - subject: "{project} help pages"
      body: The help pages for {project} have been rewritten in plainer language.
    - subject: Sponsored walk
      body: All nine of us finished the coast walk, with only three blisters between us.
    - subject: Phone booths
      body: Two soundproof booths now stand where the old filing cabinets were.
    - subject: Intranet colours
      body: The intranet has changed from grey to green. Everything is still where it was.
    - subject: "{project} runs faster"
      body: A small change has cut {project}'s start-up time in half. Nobody is more surprised than I am.
    - subject: Tea supplies
      body: We've changed to a stronger tea, after years of quiet complaint.
    - subject: Apprentices qualified
      body: Both of our apprentices have passed their final exams with distinction.
    - subject: Gritting
      body: A grit bin has been put by the front steps, ready for the next frost.
    - subject: "{project} mentioned at a conference"
      body: A speaker from another firm used {project} as a good example. We had no idea it was coming.
    - subject: Old monitors rehomed
      body: The monitors from the store room have gone to a local school.
    - subject: Showers
      body: The basement showers have been retiled, and the hot water now lasts.
    - subject: Book club verdict
      body: The book club was split on the lighthouse novel. Most of us liked the dog.
    - subject: "{project} archive"
      body: The early {project} sketches have been scanned and stored with the rest of its history.
    - subject: Spam filter
      body: The mail filter has been tuned, and is catching more junk than before.
    - subject: Mural in the lobby
      body: The art students have finished the mural. The heron is meant to look like that.
    - subject: Fruit bowl
      body: The fruit now comes from the market on the corner, and the pears are much improved.
    - subject: "{project} accessibility"
      body: "{project} now works properly with a screen reader, from start to finish."
    - subject: Blinds mended
      body: The blinds on the south side go all the way down again.
    - subject: Blood drive thanks
      body: Thirty-one of us gave blood, which the nurses said was a record for the street.
    - subject: Style guide
      body: The style guide has gained a page on hyphens. Feelings ran high.
    - subject: "{project} turns one"
      body: It's a year since the first line of {project} was written. It has come a long way.
    - subject: Visitor sofa
      body: Reception has a new sofa. The old one has found a home in the drama society.
    - subject: Wifi on the terrace
      body: The signal now reaches the terrace, apart from the far bench.
    - subject: Swifts
      body: A pair of swifts is nesting above the loading bay. They are no trouble.
    - subject: "{project} alerts are quieter"
      body: I've removed the duplicate alerts from {project}, so the on-call phone rings less.
    - subject: Postcard
      body: A postcard has come from our former office manager, who is enjoying retirement enormously.
    - subject: Hand dryers
      body: The hand dryers have been replaced with ones that dry hands.
    - subject: Charity of the year
      body: The vote went to the animal rescue, narrowly ahead of the lifeboats.
    - subject: "{project} storage"
      body: "{project} takes up a third less disk space since the old logs were compressed."
    - subject: Whiteboards
      body: The stained whiteboards have been resurfaced, and wipe clean again.
    - subject: Floor plan
      body: The floor plan by the lifts has been reprinted, and now shows the building we actually have.
    - subject: Table tennis
      body: The table has a new net. The bats remain a matter of luck.
    - subject: "{project} screenshots"
      body: The website's pictures of {project} were two versions old, so I've retaken them.
    - subject: Battery box
      body: There's now a box for dead batteries beside the post trays.
    - subject: Carpets cleaned
      body: The carpets were shampooed over the weekend, which explains the smell of lemons.
    - subject: A kind review
      body: A former intern has written a very warm account of her summer with us.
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
    - subject: Microwave replaced
      body: The microwave that only did full power has been succeeded by one with a dial.
    - subject: "{project} wall chart"
      body: There's a chart of {project}'s progress in the corridor. It is mostly green.
    - subject: Rooftop bees
      body: The hives on the roof gave forty jars this year. The honey tastes faintly of lime trees.
    - subject: Revolving door
      body: The revolving door turns at a sensible speed again.
    - subject: Crossword champions
      body: The lunchtime crossword was finished without help for the first time since spring.
    - subject: "{project} sample data"
      body: "{project} has fresh sample data, so not every customer is called Test any more."
    - subject: Umbrella stand
      body: An umbrella stand has appeared in the porch, and the floor is drier for it.
    - subject: Solar panels
      body: The panels made more power than we used on Sunday, admittedly with nobody in.
    - subject: Choir recording
      body: The staff choir's concert was recorded, and sounds better than it felt.
    - subject: "{project} on older phones"
      body: "{project} turns out to run nicely on older phones, which we hadn't dared to hope."
    - subject: Clock in the atrium
      body: The atrium clock has been repaired, and agrees with everyone's watch.
    - subject: Seed swap
      body: The seed swap was a success, though we are now rich in courgettes.
    - subject: Signs on the stairs
      body: Each landing now has its floor number painted on the wall.
    - subject: "{project} praised by support"
      body: The helpdesk says that {project} causes fewer calls than anything else we make.
    - subject: Fish tank
      body: The tank in the waiting area has three new residents, all of them orange.
    - subject: Shredder
      body: The shredder has been serviced, and no longer sulks at staples.
    - subject: Half marathon
      body: Four colleagues ran the half marathon, and all four can manage stairs again.
    - subject: "{project} change log"
      body: I've filled the gaps in the {project} change log, back to the very first version.
    - subject: Courtyard benches
      body: The benches in the courtyard have been sanded and oiled, and are dry now.
    - subject: History display
      body: A case in the foyer holds our first product and a truly alarming early advert.
    - subject: Oat milk
      body: The fridge now has oat milk as a matter of course.
    - subject: "{project} fonts"
      body: The text in {project} is one size larger, and the testers have stopped squinting.
    - subject: Drains
      body: The smell near the side entrance was a blocked drain, since cleared.
    - subject: Jigsaw finished
      body: The jigsaw in the break area is complete, but for one piece of sky.
    - subject: Charging points
      body: Two more chargers for electric cars are working at the far end of the yard.
    - subject: "{project} student essay"
      body: A student has written a dissertation about {project}, and was kind about us.
    - subject: Acoustic panels
      body: The felt shapes on the ceiling are there to soak up noise, and they seem to work.
    - subject: Toy collection
      body: The toy collection filled eleven sacks, which are now with the children's ward.
    - subject: Pigeon
      body: The pigeon that got into the stairwell has been shown out unharmed.
    - subject: "{project} tests are quicker"
      body: The {project} checks now finish before the kettle does.
    - subject: Coat hooks
      body: There are more coat hooks on every floor, at two heights.
    - subject: Photography prize
      body: Someone from payroll has won the county photography prize, with a picture of fog.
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
    - There's a rainbow over the car park, for anyone near a window.
    - The vending machine gave me two for one, so today is going well.
    - Thanks to whoever descaled the kettle.
    - The office dog has learned to use the lift.
    - My keyboard has survived a whole cup of tea.
    - The new icons look very smart.
    - Plums from my garden are on the counter.
    - That was the shortest release note I've ever written.
    - The bakery on the corner has reopened.
    - I have finally reached the bottom of my inbox.
    - The test server is a lot happier since its restart.
    - Somebody has drawn an excellent cat on the whiteboard.
    - The roadworks outside have finished at last.
    - Our post about the new office got a lot of likes.
    - I cycled in and only got slightly soaked.
    - The stapler has returned from its travels.
    - Very proud of the interns and their first release.
    - The orchid at reception has flowered again.
    - Dark mode has arrived on the intranet.
    - It turns out that the humming noise was the fridge.
    - The canteen's curry is on form.
    - I've just found a typo that has been on our website for six years.
    - The printer worked first time, and I wanted someone to know.
    - Lovely to see so many people at the leaving drinks.
    - The spare chargers are back in their drawer.
    - There is a fox asleep on the bike shed.
    - The graphs are all pointing the right way for once.
    - Whoever labelled the cables, you are a hero.
  test:
    - Someone has brought in homemade baklava and it is excellent.
    - The fire alarm earlier was only a test.
    - Search on the intranet seems to be fixed.
    - Lovely write-up of the launch in the trade press.
    - The car park barrier is stuck open, facilities know.
    - New starters' photos are up by the lifts.
    - That flaky test has finally been put out of its misery.
    - The cherry tree by the gate is in blossom.
    - I won the raffle, and now own a very large candle.
    - The ice machine lives again.
    - A hot-air balloon has just drifted past the top floor.
    - My mug has turned up in the post room.
    - The new lanyards are a bold shade of purple.
    - Hats off to whoever fixed the squeaky door.
    - The busker outside has learned a second song.
    - Our podcast episode has passed a thousand listens.
    - There are far too many satsumas in the kitchen.
    - The wiki loads in a blink these days.
    - I have been beaten at table football by the auditor.
    - The puddle by the entrance has been filled in.
