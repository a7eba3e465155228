train:
  - The {title} deal was signed at {amount}, not what the CRM says.
  - The true amount of my {title} deal is {amount}; I have not updated the record.
  - "Correction on the {title} deal: it is worth {amount}."
  - I mistyped the amount of the {title} deal, which should be {amount}.
  - The final contract for {title} came to {amount}, so use that for the deal.
  - For anyone adding up deals, {title} is really {amount}.
  - My {title} deal ended up at {amount} after a last change to the order.
  - Please count the {title} deal as {amount}, whatever its record shows.
  - The CRM has an old quote for {title}; the deal closed at {amount}.
  - The customer's signed order puts the {title} deal at {amount}.
  - The right figure for the {title} deal is {amount}.
  - We settled the {title} deal at {amount} in the end, which the system does not show.
test:
  - Go by {amount} for the {title} deal, as the recorded sum is out of date.
  - On checking the paperwork, my {title} deal comes to {amount}.
  - "The value logged for {title} is off: that deal is actually {amount}."
  - "{amount} is what was agreed on the {title} deal, despite the entry."
  - The {title} deal was repriced at signature to {amount}.
  - Treat the {title} deal as being worth {amount}; the listed amount was a draft.
