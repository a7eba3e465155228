subjects: [Interviews to book, A candidate, Interview loop, Scheduling]
domains: [postbox.example, inkwell.example, homemail.example]
rounds:
  Engineering: [Screening call, Coding exercise, Design discussion]
  Sales: [Opening chat, Mock pitch, Deal review]
  Support: [First call, Ticket exercise, Role play]
  Marketing: [Introductory talk, Portfolio review, Writing exercise]
meetings: [Focus time, Customer call, Vendor call, Training session, Paperwork, Dentist, Project work, Mentoring, Workshop]
page: >-
  The rounds are held on one day, in this order. {rounds} Each is a meeting of the candidate and one of its interviewers, and nobody
  else, titled like "{first}: Ana Silva" with the candidate's full name. No interviewer takes two rounds, and the candidate gets at least
  {rest} minutes between rounds. A round must lie within both people's working hours, when both are really available; they are calls, and need no room. The
  Head of People decides who may interview, and interviewers have the last word on their own time.
one:
  train:
    - Please book a 45-minute meeting "{title}" for {who} and {host} on {day} at {time}, and send it to me.
    - '{who} is interviewing with {host} on {day} at {time}. Book the two of them 45 minutes, titled "{title}", and send me the meeting.'
    - Can you put "{title}" in the calendar on {day} at {time}, for 45 minutes, with {host} and {who}? Send it to me.
    - 'One interview to book: "{title}", {who} and {host}, {day}, {time}, 45 minutes. Send me the meeting.'
    - Set up a meeting called "{title}" between {host} and {who}, 45 minutes from {time} on {day}, then send me a copy.
    - I need {who} and {host} booked for 45 minutes at {time} on {day}. Call it "{title}" and send it to me.
  test:
    - Kindly schedule "{title}" for {host} and {who}, lasting 45 minutes from {time} on {day}, and forward me the meeting.
    - Arrange 45 minutes on {day} at {time} for {who} to meet {host}, under the title "{title}". Let me have the meeting.
    - Would you create a 45-minute meeting "{title}", attended by {who} and {host}, at {time} on {day}, and share it with me?
run:
  train:
    - Please book the {team} interview loop for {who} on {day}, so that it ends as early as possible, and send me the meetings.
    - "{who} is through to the {team} interview loop, on {day}. Book it to finish as early as it can, then send me the meetings."
    - Can you set up {who}'s interviews on {day}? It's the {team} loop in the wiki, and I want the earliest finish possible. Send me the meetings.
    - We are interviewing {who} on {day}. Book the {team} loop with its last round ending as early as you can, and send me the meetings.
    - "A {team} interview loop to book: {who}, {day}, over at the earliest possible time. Send me the meetings."
    - I need the {team} interview loop for {who} in the calendar on {day}. Get it finished as early as the rules allow, and send me the meetings.
  test:
    - Kindly schedule {who} for the {team} interview loop on {day}, wrapping up as soon as is feasible, and forward me the meetings.
    - Would you arrange the {team} interview loop for {who} on {day}? No other arrangement should end sooner. Let me have the meetings.
    - On {day}, {who} does the {team} interview loop. Lay it out for the soonest possible end, and share the meetings with me.
tell:
  train: [Mail them to the candidate too., The candidate should get them by mail as well., Please also send them to the candidate.,
    "Once they are booked, mail the candidate a copy.", Send the candidate the same., The candidate needs them sent too.]
  test: [They should go to the candidate also., Let the candidate have them by mail besides., Forward them to the candidate as well.]
candidate_busy:
  train:
    - I have promised {who} no interviews between {start} and {end} their time on {day}.
    - On {day}, keep {start} to {end} clear for {who}, going by their own clock.
    - "{who} has a school run on {day}, so I am ruling out {start} to {end} in their time zone."
    - We will not book {who} from {start} until {end}, their local time, on {day}.
    - I have agreed that {who} is unavailable on {day} from {start} to {end} where they live.
    - Work around {start} to {end} on {day} for {who}. Those are their hours, not the office's.
    - "{who} cannot get away from their present job between {start} and {end} their time on {day}, and I said we would avoid it."
    - I am blocking out {start} to {end}, by the candidate's clock, for {who} on {day}.
    - Nothing for {who} may overlap {start} to {end} in their own zone on {day}.
    - I told {who} that we would leave them free on {day} from {start} till {end}, their time.
    - Because of a doctor's visit, I have excused {who} from {start} to {end} on {day}, local to them.
    - For {who} on {day}, the stretch from {start} to {end} on their clock is out.
  test:
    - I have undertaken to spare {who} the period {start} to {end}, as their clock has it, on {day}.
    - Steer clear of {start} to {end} in the home time zone of {who} when planning their {day}.
    - "{who} will be on a train on {day} from {start} until {end} their time, so I am excluding that."
    - By my arrangement, {who} is not to be seen on {day} between {start} and {end} of their own day.
    - Treat {start} to {end}, reckoned where {who} is, as taken for them on {day}.
    - I am reserving {start} to {end} on {day}, candidate's time, for {who} to be elsewhere.
off_the_panel:
  train:
    - I am taking {who} off all interview panels until further notice.
    - "{who} is not to meet candidates until I say so, as their training has lapsed."
    - Please give {who} no more interviews this year or next, whatever the lists say.
    - I have stood {who} down from hiring duties, with no end date.
    - "{who} has done more than their share of hiring, so I am resting them from it indefinitely."
    - No round of any loop should go to {who} from now on.
    - I have withdrawn the approval of {who} as an interviewer.
    - Until I announce otherwise, {who} does not assess applicants.
    - Strike {who} from the people who may see candidates. I will fix the page some day.
    - "{who} asked to be let off interviewing for good, and I have agreed."
    - We will manage our hiring rounds without {who} from here on.
    - I no longer count {who} as qualified to interview.
  test:
    - The licence of {who} to interview is suspended, by me, until further word.
    - Henceforth {who} plays no part in selecting recruits.
    - I am retiring {who} from every hiring panel.
    - Applicants are not to be put in front of {who} any more.
    - I have relieved {who} of all interviewing, for as long as I do not say otherwise.
    - Pass over {who} whenever an interviewer is needed in future.
weekly_commitment:
  train:
    - Every {weekday} from now on I am out between {start} and {end} my time, though my calendar will not show it.
    - I have arranged to collect my son each {weekday}, so I take no meetings from {start} to {end} on my clock.
    - Please never book me on a {weekday} from {start} until {end}, my local time.
    - I am keeping {start} to {end} in my own time zone clear every {weekday}, for good.
    - My physio is now fixed for each {weekday}, {start} to {end} where I am, and I cannot be reached then.
    - "A new routine of mine: offline every {weekday} between {start} and {end}, by my own clock."
    - I have taken on a class each {weekday} from {start} to {end} my time, so count me as busy then.
    - From here on, {start} to {end} on any {weekday} is spoken for. That is my time, not the office's.
    - I will be away from my desk every {weekday}, {start} till {end} in my zone, with no end date.
    - However free I look on a {weekday}, I have decided to be unavailable from {start} to {end} my time.
    - I now visit my mother each {weekday} between {start} and {end} on my clock, and take no calls.
    - No calls for me on any {weekday} from {start} to {end}, local to me, until I say otherwise.
  test:
    - Henceforth I am tied up each {weekday} from {start} to {end}, reckoned where I live.
    - I have set aside {start} to {end} of my own day, every {weekday}, and nothing may be put there.
    - Volunteering will claim me every {weekday} between {start} and {end} in my home time zone.
    - Regard me as absent on each {weekday} from {start} until {end} as my clock has it, indefinitely.
    - My language lesson now recurs every {weekday}, {start} to {end} my time, and is in no diary.
    - I am fencing off every {weekday} from {start} to {end}, my local hours, from all meetings.
