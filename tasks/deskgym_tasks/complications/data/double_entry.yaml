train:
  - The {copy} deal is just {title} entered a second time.
  - "I logged one sale twice: {title} is the real deal, and {copy} is the copy."
  - "{copy} in the CRM is a duplicate of my {title} deal."
  - Please don't count {copy}, which is the same sale as the {title} deal.
  - There was only one order behind {title} and {copy}, and the second of those deals is the stray.
  - By mistake I created the {copy} deal for a sale already recorded as {title}.
  - The {title} deal also got entered as {copy}, which should be ignored.
  - "{copy} is not a separate deal; it repeats {title}."
  - For anyone adding up deals, {copy} double counts {title}.
  - I re-entered the {title} deal under the name {copy}, and only the original is real.
  - The record {copy} is an accidental copy of the {title} deal.
  - Only {title} is a true sale; the {copy} deal is the same one keyed in again.
test:
  - Disregard the {copy} deal, as it merely mirrors {title}.
  - "My slip: {copy} is a second record of the deal we know as {title}."
  - The customer bought once, under {title}, so the {copy} deal is a phantom.
  - An import cloned the {title} deal as {copy}, which is no sale of its own.
  - The {copy} entry is redundant, since the {title} deal already covers that sale.
  - "Count {title} but not {copy}: the two deals are one and the same."
