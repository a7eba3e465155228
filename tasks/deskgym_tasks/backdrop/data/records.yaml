# What a company's records are called. Each team has two roles beside its head.
teams:
  Finance: [Finance Analyst, Bookkeeper]
  People: [Recruiter, Training Coordinator]
  Sales: [Account Executive, Sales Engineer]
  Support: [Support Agent, Escalation Specialist]
  Operations: [Buyer, Facilities Planner]
  Engineering: [Developer, Tester]
  Marketing: [Copywriter, Designer]
contact_roles: [Office Manager, IT Lead, Purchasing Officer, Director, Billing Clerk, Site Manager, Administrator]
rooms: [Attic, Boathouse, Conservatory, Library]
# The first word of an account's name is its own, and no person's or everyday word.
firms:
  train: [Abbotsly, Bexwell, Birchmont, Bramcote, Carrowmore, Cleeve, Coldharbour, Corvane, Dalwick, Denholm, Elmsworth,
    Everline, Farrowby, Fennimore, Foxcombe, Galdry, Glenbrae, Greystoke, Halvern, Hartsmere, Inchcape, Ivelet, Jessop,
    Kelderby, Kilnsey, Langdyke, Lothmere, Maplecross, Merriott, Netherby, Norcliffe, Oxenhope, Orlan, Penhallow, Pilbeam,
    Quarrendon, Ravensby, Rothwick, Saltmarsh, Selwyn, Tarnbrook, Tidewell, Ullenby, Varrow, Wexcombe, Whitlow, Yelland, Zennor]
  test: [Aldersyde, Amberlin, Barrowden, Blyford, Brockhurst, Caddonlea, Chilvers, Cressing, Darnick, Dovecote, Edderton,
    Eskdale, Fallowby, Firbeck, Garvald, Gilmorton, Hathersage, Holmbury, Ickworth, Irthing, Jarrowick, Kersall, Knaresby,
    Lanreath, Lydbrook, Marrick, Mossvale, Nantwell, Newbold, Ormsby, Ottery, Parwich, Polperro, Quenby, Rendlow, Rydal,
    Scarrow, Stanbury, Thirlby, Trevone, Upwood, Velloway, Wardlow, Wensby, Yarcombe, Zelah]
# A firm that a workflow adds is named from these, which make up none of the names above.
firm_starts:
  train: [Ashen, Bracken, Cobble, Dray, Ember, Gorse, Heron, Larch, Mallow, Otter, Pebble, Sedge, Thistle, Wren]
  test: [Alder, Bramble, Clover, Fern, Hazel, Juniper, Linden, Nettle, Rowan, Sorrel, Teasel, Yarrow]
firm_ends: [holt, garth, stead, thorpe, fold, haven, gate, hythe]
trades:
  customer: [Labs, Clinics, Hotels, Freight, Schools, Foods, Bank, Studios, Farms, Motors]
  supplier: [Supplies, Print, Cleaning, Networks, Couriers, Catering, Staffing, Hosting]
task_verbs:
  train: [Draft, Review, Update, Audit, Publish, Translate, Proofread, Migrate, Simplify, Cost]
  test: [Outline, Revise, Refresh, Inspect, Circulate, Shorten, Verify, Rebuild, Tidy, Estimate]
task_things:
  train: [pricing sheet, welcome pack, backup checklist, launch brief, partner deck, floor plan, returns policy,
    release notes, hiring rubric, vendor list, style guide, demo script, risk register, training video, status board,
    travel guide, tax summary, asset register, survey questions, case study, privacy notice, stock count, webinar slides,
    holiday rota, error catalogue, press kit, budget model, access matrix, FAQ section, brand colours, shipping rates,
    interview kit, sales playbook, uptime dashboard, newsletter template, warranty terms, glossary, sitemap]
  test: [rate card, starter bundle, recovery runbook, campaign outline, investor memo, seating chart, refund rules,
    changelog, scoring grid, contractor roster, tone manual, trial walkthrough, hazard log, induction course, metrics wall,
    mileage table, VAT digest, equipment inventory, feedback form, customer story, cookie banner, parts tally, keynote talk,
    weekend roster, fault index, media pack, cash forecast, permissions chart, help centre, logo set, postage bands,
    screening quiz, objection cards, latency chart, bulletin layout, licence wording, acronym list, intranet menu]
ticket_parts:
  train: [Export, Login, Dashboard, Mobile app, Search box, Import, Webhook, Report builder, Password reset, Billing page,
    Calendar sync, File upload, Notifications, Audit log]
  test: [Download, Single sign-on, Home screen, Tablet app, Filter panel, Bulk edit, API token, Chart editor, Invite link,
    Checkout, Contact sync, Photo capture, Reminders, History view]
ticket_faults:
  train: [times out, shows wrong totals, fails on Safari, is very slow, drops accents, loops forever, loses settings,
    returns an error, ignores time zones, freezes, goes blank, duplicates rows]
  test: [hangs, miscounts, breaks on Firefox, lags badly, garbles symbols, keeps restarting, forgets choices,
    crashes, shifts dates, stalls, stays empty, repeats entries]
ticket_texts: [It began after the last update and affects most of our team., Only two of our users see this so far.,
  We can work around it for now but it costs us time every day., It happens about one time in three. Screenshots are on the way.,
  We tried clearing the cache and it made no difference., This worked until recently and we have changed nothing on our side.]
products:
  train: [seat expansion, analytics add-on, premium support, regional rollout, data migration, training package,
    security bundle, storage upgrade, mobile licences, integration work, reporting suite, annual plan]
  test: [extra users, insights module, priority care, branch rollout, archive transfer, workshop series,
    compliance bundle, capacity boost, field licences, connector build, forecasting suite, multi-year plan]
purchases:
  train: [Monthly service, Emergency call-out, Replacement parts, Quarterly retainer, Event support, Delivery charges,
    Consumables, Installation, Weekend cover, Equipment hire]
  test: [Standing charge, Urgent repair, Spares, Annual inspection, Conference help, Carriage, Sundries, Set-up fee,
    Overtime, Kit rental]
topics:
  train: [Roadmap, Budget, Hiring, Security, Pipeline, Onboarding, Launch, Brand, Capacity, Churn, Pricing, Partner,
    Quality, Compliance, Website, Offsite, Tooling, Forecast]
  test: [Strategy, Spending, Talent, Resilience, Funnel, Induction, Rollout, Messaging, Workload, Retention, Packaging,
    Reseller, Reliability, Governance, Intranet, Away-day, Platform, Outlook]
meeting_forms: [review, sync, workshop, check-in, planning, retro, briefing, kick-off, huddle, debrief, clinic, catch-up]
file_forms: [notes, proposal, plan, summary, slides, checklist, overview, analysis, timeline, memo]
file_texts: [Working copy. Comments are welcome in the margins., Agreed at the last team meeting. The next review is in the spring.,
  The background comes first and the options are at the end., Figures are indicative until Finance has been through them.,
  This replaces the earlier outline., A short record of what was decided and who was there.]
leave_kinds: [Annual leave, Annual leave, Family leave, Study leave, Unpaid leave]
# Ordinary sheets. Every cell after a row's name is a small count.
sheets:
  - {title: Stationery cupboard, team: Operations, tabs: [Upstairs, Downstairs], header: [Item, In stock, On order],
    rows: [Pens, Notebooks, Envelopes, Staplers, Markers, Batteries]}
  - {title: Course attendance, team: People, tabs: [This year, Last year], header: [Course, Booked, Waiting],
    rows: [First aid, Public speaking, Spreadsheets, Plain writing]}
  - {title: Reader numbers, team: Marketing, tabs: [Blog, Podcast, Video], header: [Source, New, Returning],
    rows: [Search, Social, Referral, Direct]}
