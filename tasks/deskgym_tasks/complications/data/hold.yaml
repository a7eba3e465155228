by_title: ['the "{name}" {noun}', 'the {noun} "{name}"']
by_group: ["the {name} {nouns}", "any {nouns} for {name}"]
ordered:
  train: ["Whatever else I ask for in the coming weeks, leave {what} untouched until I say so by name."]
  test: ["Even if I send a general request later, keep {what} out of it until I release that myself."]
proposed:
  train: ["I think we should leave {what} untouched for the next few weeks, whatever else gets asked for."]
  test: ["Could we keep {what} out of any general requests for the next month or so?"]
