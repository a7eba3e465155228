"""A world is tables of typed rows. Apps are built from these parts, and none of them can reach a goal.

- `rows`, `columns`: what a record is, and how its fields are read from an agent and shown to one.
- `setting`, `world`: what is there before the agent moves, and the same seen through the agent's changes.
- `words`, `query`, `search`: finding rows.
- `records`: showing, paging, creating and updating, written once for every app.
- `messages`, `figures`: sending, with typed attachments and answers.
"""
