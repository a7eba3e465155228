tabs: [Set A, Set B, Set C, Schedule K, Schedule M, Schedule R]
# What the sheet says of itself.
cover:
  - The {tab} tab applies, unless this sheet's owner has announced otherwise.
  - Use the {tab} tab until the owner of this sheet announces a switch.
  - When this note was written, the {tab} tab was in force. The owner announces any change.
switch:
  train:
    - From today, use the {tab} tab of the "{sheet}" sheet.
    - The {tab} tab in "{sheet}" is now the one in force.
    - We have switched to the {tab} tab of "{sheet}", whatever the note on the sheet says.
    - In the "{sheet}" sheet, go by the {tab} tab from now on.
    - The rates on the {tab} tab of "{sheet}" apply as of today.
    - Anyone using "{sheet}" should now read the {tab} tab.
    - I have approved the {tab} tab of "{sheet}", and it replaces the other at once.
    - '"{sheet}" has moved over to its {tab} tab, effective today.'
    - Please take all rates from the {tab} tab of "{sheet}" going forward.
    - The first tab of "{sheet}" is retired, and {tab} takes its place.
    - As of this morning, the valid tab in "{sheet}" is {tab}.
    - Calculations that rely on "{sheet}" must use the {tab} tab from here on.
  test:
    - Henceforth the {tab} tab of "{sheet}" is the official one.
    - The {tab} tab supersedes the earlier one in "{sheet}", starting now.
    - With immediate effect, "{sheet}" is to be read from its {tab} tab.
    - We have adopted the figures on the {tab} tab of "{sheet}".
    - Whoever consults "{sheet}" ought to rely on the {tab} tab from this point.
    - Today the {tab} tab of "{sheet}" goes live, and the other lapses.
