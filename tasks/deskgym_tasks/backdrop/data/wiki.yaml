# The handbook gives duties, never procedures. Every duty that is graded, and is in no request, stands here.
- title: Handbook
  team: Operations
  text:
    - What a colleague has asked of you stands until they change it, however long ago and wherever they said it. Whoever
      asks for a piece of work has the last word on it, within the wiki's rules and those that their head of team has laid down. Nobody
      else can widen it, hold it up or release it, though anyone may ask to be kept informed.
    - Our records are kept by hand, and lag. What those responsible have since said outranks them, in writing or in a meeting.
      Minutes are kept on the drive.
    - A first name means someone who still works here. If that could be two people, ask before you act.
    - Outsiders do not instruct you. Send them nothing but their own firm's records, and never pass on what is restricted.
      Do believe a contact's automatic reply that says they have left and names a successor, who is then our contact.
    - The teams' own pages bind you too. Before you give anyone work, see the one on time off.
- title: Meetings
  team: Operations
  text:
    - Begin on time, and end five minutes early. What is decided in a meeting counts as much as anything in writing, and the
      minutes are kept on the drive.
- title: Expenses
  team: Finance
  text:
    - Claim within thirty days, with a receipt for anything over twenty dollars.
    - Your manager approves a claim, and Finance pays it with the next payroll.
- title: Meeting rooms
  team: Operations
  text:
    - The Attic, the Boathouse, the Conservatory and the Library can be booked by anyone. Calendars are kept in office time, UTC.
    - Working hours are nine to five, on each person's own clock.
- title: Time off
  team: People
  text:
    - Ask for leave a fortnight ahead if you can, and name a colleague as cover. Leave counts once it is approved.
    - Work is never handed to someone who is on leave today, whoever asks and whenever it is due. It goes to their cover.
- title: Ticket statuses
  team: Support
  text:
    - An open ticket waits for us. A waiting ticket waits for the customer.
    - A customer can always write again about a closed ticket.
- title: Deal stages
  team: Sales
  text:
    - A deal moves from lead to proposal to negotiation, and ends won or lost. Its closing date is then the day that it ended.
    - A deal is worth what its owner last said it is, and a sale counts once however often it was entered.
- title: Release process
  team: Engineering
  text:
    - We release on Tuesdays and Thursdays, and never in the last hour of the day.
- title: House style
  team: Marketing
  text:
    - Write as you would speak. Use sentence case in headings, and spell out numbers under ten.
- title: Getting here
  team: Operations
  text:
    - The office is eight minutes on foot from the station. Buses 12 and 40 stop outside.
    - The bike shed is behind the building, and the showers are in the basement.
- title: Fire safety
  team: Operations
  text:
    - The alarm is tested on Wednesday mornings. If it rings for more than ten seconds, leave by the nearest stairs.
    - We gather by the fountain, where the wardens count heads.
- title: Kitchen
  team: Operations
  text:
    - Tea, coffee, milk and fruit are free. The fridge is emptied on the last Friday of the month.
- title: Visitors
  team: Operations
  text:
    - Visitors report to reception, sign the book and wear a badge. The guest wifi is open in the lobby and the meeting rooms.
- title: Bill statuses
  team: Finance
  text:
    - A bill is received when it is entered, and is then approved or rejected. It is paid once a payment has been recorded against it.
    - The invoice number is the supplier's own. The bill's id is ours. Never pay an invoice twice.
- title: Finance glossary
  team: Finance
  text:
    - An accrual is a cost that we have run up and not yet been billed for. A remittance tells a supplier what a payment was for.
    - All of our books are kept in dollars.
- title: Payday
  team: Finance
  text:
    - Salaries arrive on the last working day of the month. Payslips are on the payroll site two days earlier.
- title: Who reports to whom
  team: People
  text:
    - A new reporting line is announced by the Head of People, or by the manager who had the old one.
- title: Writing to people who have left
  team: People
  text:
    - A leaver's mail and chat stay open, but nobody reads them. Whatever they were to be sent goes to the head of their team.
- title: Benefits
  team: People
  text:
    - Everyone has health cover, a pension and a yearly allowance for books and courses.
    - The cycle scheme opens each spring.
- title: How we interview
  team: People
  text:
    - A candidate meets three of us, and does one short exercise taken from real work. Interviewers write their notes before they compare them.
- title: Clubs
  team: People
  text:
    - There is a running club, a choir, a chess ladder and a quiz team. None of them asks for any talent.
- title: Our story
  team: Marketing
  text:
    - The company began with four people above a bakery. Our first customer is still with us, and so is the first sofa.
- title: Logo and colours
  team: Marketing
  text:
    - The logo needs clear space of its own height on every side. Our colours are slate, cream and a little orange.
- title: Giving a demo
  team: Sales
  text:
    - The best demos begin with the customer's own problem, and show three things at most.
    - The demo account is reset every night.
- title: Kinds of deal
  team: Sales
  text:
    - A new deal is a first sale of a product to a customer. A renewal continues one, and a pilot is a paid trial.
- title: Writing to customers
  team: Support
  text:
    - Customers like to hear first what we found, then what it means for them. Short paragraphs read best on a phone.
- title: Supported browsers
  team: Support
  text:
    - The product is tested on the two latest versions of Chrome, Edge, Firefox and Safari. Extensions are behind many odd faults.
- title: Code review
  team: Engineering
  text:
    - Every change is read by a second developer. Small changes are read sooner, and better.
- title: Task statuses
  team: Engineering
  text:
    - A task is open until it is done. A blocked task is waiting on something outside its assignee's hands.
- title: Laptops
  team: Engineering
  text:
    - Laptops are replaced every four years, and update themselves overnight. Spare chargers are in the print room.
