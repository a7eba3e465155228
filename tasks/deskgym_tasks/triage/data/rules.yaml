# The conditions that policies are built from, in the traits of policy.py. Each needs some trait to be present.
# The test split shares the simple conditions, and has its own combinations.
overrides:
  train:
    - &boss {when: boss, actions: [read, archive, flag, mark_important], desk: ""}
    - &copied {when: copied, actions: [read, archive, delete], desk: ""}
    - &project {when: project, actions: [read, archive, flag, mark_important, forward], desk: purchasing}
    - &key {when: key, actions: [read, flag, mark_important, forward], desk: sales}
    - {when: copied and not boss, actions: [read, archive], desk: ""}
    - {when: key and soon, actions: [flag, mark_important, forward], desk: sales}
    - {when: project and not copied, actions: [read, flag, mark_important], desk: ""}
  test:
    - *boss
    - *copied
    - *project
    - *key
    - {when: copied and not project, actions: [read, archive], desk: ""}
    - {when: boss and project, actions: [read, flag, mark_important], desk: ""}
    - {when: key and not copied, actions: [flag, mark_important, forward], desk: sales}
thread_overrides:
  train:
    - &settled {when: settled, actions: [read, archive, delete], desk: ""}
    - &promised {when: promised, actions: [read, flag, mark_important], desk: ""}
    - &chased {when: chased, actions: [flag, mark_important, forward], desk: accounts}
    - {when: promised and soon, actions: [flag, mark_important], desk: ""}
    - {when: settled and not project, actions: [read, archive], desk: ""}
  test:
    - *settled
    - *promised
    - *chased
    - {when: chased and soon, actions: [flag, mark_important, forward], desk: accounts}
    - {when: promised and not copied, actions: [flag, mark_important], desk: ""}
branches:
  train: [large, large, soon, bare, large and soon, large and not key, soon and not bare, large and project,
    bare and not soon, soon and not boss]
  test: [large, large, soon, bare, large and bare, large and not soon, soon and not large, soon and project,
    bare and not key, large and not boss]
