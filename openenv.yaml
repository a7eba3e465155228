spec_version: 1
name: deskgym
version: 0.3.0
type: space
runtime: docker
port: 8000

# Values of the reset option `task`. A family's name takes its generated tiers in turn, by seed.
tasks:
  - arena/easy
  - arena/medium
  - arena/hard
  - assistant/easy
  - assistant/medium
  - assistant/hard
  - assistant/expert
  - assistant/classic-easy
  - assistant/classic-medium
  - assistant/classic-hard
  - assistant/classic-expert
  - company/errands
  - company/payments
  - company/expenses
  - company/bank-statement
  - company/debtors
  - company/bank-details
  - company/purchases
  - company/corrected-rate
  - company/onboarding
  - company/offboarding
  - company/leave
  - company/interviews
  - company/pay-changes
  - company/leads
  - company/quote
  - company/duplicates
  - company/figure
  - company/stale-tickets
  - company/access
  - company/incident
  - company/root-cause
  - company/guided-fix
  - company/refunds
  - company/trip
  - company/review
  - company/week
  - company/day
  - emailops/easy
  - emailops/medium
  - emailops/hard
  - emailops/classic-easy
  - emailops/classic-medium
  - emailops/classic-hard
  - support/easy
  - support/medium
  - support/hard
  - support/nightmare
  - support/hierarchy-easy
  - support/hierarchy-medium
  - support/hierarchy-hard
  - triage/easy
  - triage/medium
  - triage/hard

validation:
  reward:
    range: [-20, 20] # Of one step. The score, which travels in `metadata`, is from 0 to 1.
    floor_margin: 0.5
  resources:
    cpu: 1
    memory_mb: 1024
    disk_mb: 512
    episode_timeout_s: 3600
  network:
    mode: no-network
  capabilities:
    verifier:
      kind: reward_channel
    task_api: true
  types:
    tags: [tool-use, office-work]
  execution:
    kind: openenv_ws
    probe_path: service/openenv-probe.json
    dockerfile: Dockerfile
