"""Runs OpenEnv's runtime contract graders on a live service, which `openenv validate` does only in Docker."""

import json
import sys
from pathlib import Path

from openenv.validation.graders import Subject
from openenv.validation.graders.runtime import basic
from openenv.validation.parsers.openenv_yaml import OpenEnvYamlParser
from openenv.validation.runtime.collector import collect_runtime_evidence
from openenv.validation.runtime.contracts import load_runtime_plan

url, root = json.load(sys.stdin)
manifest = OpenEnvYamlParser().parse(Path(root))
plan = load_runtime_plan(Path(root), manifest.execution)
evidence = collect_runtime_evidence(url, plan, episode_timeout_s=120)
subject = Subject(Path(root), manifest, None, None, Path(root), evidence)
graders = (basic.RewardWellFormedGrader, basic.ObservationSchemaGrader, basic.StateContractGrader)
results = [grader().run(subject) for grader in graders]
print(json.dumps({result.check_id: [result.status.value, result.evidence] for result in results}))
