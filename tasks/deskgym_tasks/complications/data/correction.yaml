train: ["In what I asked the assistant this morning, I should have said {new}, not {old}."]
test: ["Assistant, where my request today names {old}, please read {new}."]
