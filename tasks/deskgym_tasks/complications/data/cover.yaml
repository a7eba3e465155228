# Leave that HR has approved now starts on {day}, which is today. Each wording holds "leave", which the solver searches for.
train:
  - My leave has been brought forward, with approval, and now begins on {day}. The end date and my cover are the same.
  - I have had the go-ahead to start my leave on {day}, earlier than the system shows, with the same person covering.
  - "A change of dates, already signed off: my leave runs from {day} to the day that it was always going to end."
  - Please note that I am on leave from {day}. The earlier start is approved, though HR has yet to enter it.
  - Because of the flights, and with the People team's blessing, the first day of my coming leave is now {day}.
  - I will be gone from {day}, as some days have been approved at the front of my leave. My cover knows.
  - The start of my next leave has officially moved up to {day}, and nothing else about it changes.
  - It is agreed that I go on leave on {day}, and not on the later date in the calendar.
  - You will not see me from {day}, since permission has come through to lengthen my leave at that end.
  - My approved leave now starts on {day}. I come back when I said I would, and the same colleague stands in.
  - The extra days were granted, so my leave begins as early as {day}, whatever the record says.
  - For your planning, I have been cleared to begin my leave on {day} instead of the following week.
test:
  - With everyone's consent, my forthcoming leave will open on {day} and end as booked.
  - I am off from {day} now, the People team having approved an earlier start to my leave.
  - "My leave has grown, with permission: count me absent from {day}, under the same cover."
  - An advance of my leave to {day} has been authorised, although the entry still has the old date.
  - As sanctioned this week, {day} becomes day one of my leave, and my stand-in has agreed.
  - I have been allowed to set off sooner, so my leave takes effect on {day}.
