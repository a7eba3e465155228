train: ["As of today, all of the {roles} report to {new}."]
test: ["{new} takes over as line manager for the {roles}, with immediate effect."]
