train: ["{who} told me that {what} should be included in today's request too."]
test: ["I spoke to {who}, who wants {what} treated like the others in today's request."]
