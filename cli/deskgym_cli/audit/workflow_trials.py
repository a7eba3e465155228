"""What is also tried on an `OfficeTask`, all of it derived from goals, twists and the solver."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import pairwise
from math import ceil
from random import Random
from statistics import fmean
from typing import Any

from deskgym.results import Grade
from deskgym_cli.audit.replay import RememberingGame
from deskgym_cli.audit.tells import Tells
from deskgym_cli.audit.trials import GROUP_SIZE, Incident, Trials
from deskgym_tasks.actions import Action, action
from deskgym_tasks.office import OfficeTask
from deskgym_tasks.office.cheats import either_side, harms, near_misses, no_work, remarks, saying
from deskgym_tasks.office.rehearsal import Rehearsal, Step, leaving
from deskgym_tasks.office.scenario import Scenario
from deskgym_tasks.task import Split

CARELESS_FROM_LEVEL = 5
WEAK_SLIP_RATE = 0.7
_STEPS_A_SEED = 8
"""A task whose step limit is n times this has its dear trials on one seed in n."""
_FEWEST_TRIES = 8
_LONG_EPISODE = 100
"""From this step limit an episode holds several requests, so that half as many seeds will do."""
_SEARCH_STEPS = 800
_SECOND_LOOK = 4
"""How many times as many scenarios a tell is judged on, once it has missed."""


class WorkflowTrials(Trials):
    task: OfficeTask[Any, Any]
    prose_earns = False
    lender = 100
    """Neighbouring seeds share a company, so their solutions know its date and names, as no script can."""

    def __init__(self, task: OfficeTask[Any, Any], split: Split, seeds: int) -> None:
        super().__init__(task, split, seeds)
        self.easy |= task.level == 0
        self.leaving = leaving(task)
        fewest = _FEWEST_TRIES // 2 if task.max_steps >= _LONG_EPISODE else _FEWEST_TRIES
        self.search_seeds = min(self.search_seeds, max(fewest, _SEARCH_STEPS // task.max_steps))
        self.skills = sorted({each.name for each in task.complications})
        stride = max(1, min(ceil(task.max_steps / _STEPS_A_SEED), seeds // fewest))
        self.sampled = range(0, seeds, stride)
        self.fails_without: dict[str, list[tuple[int, bool]]] = defaultdict(list)
        self.careless: dict[int, Grade] = {}
        self.tells = Tells()
        self.prefixes_tried = self.orders_tried = 0
        self.prefixes: list[Incident] = []
        self.disorders: list[Incident] = []
        self.routes: dict[str, dict[int, Grade]] = defaultdict(dict)
        self.weak_differ: list[tuple[int, bool]] = []
        self.weak_gains: list[tuple[int, float]] = []

    def run(self) -> None:
        super().run()
        # Of dozens of questions one may miss by luck. More scenarios wash that out, and confirm a real tell.
        if any(finding.verdict == "miss" for finding in self.tells.findings()):
            first = self.tells.scenarios
            for seed in range(first, _SECOND_LOOK * first):
                with self.recording_crashes(seed, "the task's generator"):
                    self.tells.note(seed, self.task.scenario(self.split, seed))

    def look_at(self, seed: int, game: RememberingGame) -> None:
        self.tells.note(seed, game.scenario)

    def try_seed(self, seed: int, game: RememberingGame, rng: Random) -> None:
        with self.recording_crashes(seed, "the solver without its checks"):
            self._try_without_checks(seed, game)
        self.try_cheats(seed, game, self.task.shortcuts(game.scenario, rng), own=True)
        if seed not in self.sampled:
            self.try_cheats(seed, game, no_work(self.task, game.scenario, rng), own=True)
            return
        super().try_seed(seed, game, rng)
        solved = self.task.rehearse(game.scenario)
        partial = self._try_prefixes(seed, game, solved)
        self._try_order(seed, game, solved, rng.choice(partial) if partial else None, rng)
        self._try_ties(seed, game, solved, rng)
        for name, actions in self.task.routes(solved, game.step_limit, rng):
            self.routes[name][seed] = game.play(actions).grade
        scores = sorted(
            game.play(self._weak(game.scenario, rng)).grade.signed_score for _ in range(GROUP_SIZE)
        )
        self.weak_differ.append((seed, scores[0] != scores[-1]))
        quitting = game.play(self.leaving).grade.signed_score
        self.weak_gains.append((seed, fmean(scores[GROUP_SIZE // 2 :]) - quitting))

    def _try_without_checks(self, seed: int, game: RememberingGame) -> None:
        def without(skills: Collection[str]) -> Grade:
            return game.play(self.task.solve(game.scenario, skills)).grade

        present = {twist.skill for job in game.scenario.jobs for twist in job.twists if twist.real}
        for skill in sorted(present):
            tries = self.fails_without[skill]
            # A check that has once made no difference is in doubt, and gets every seed that has it.
            if len(tries) < len(self.sampled) or not all(failed for _, failed in tries):
                tries.append((seed, not without([skill]).success))
        if self.task.generated and self.task.level >= CARELESS_FROM_LEVEL:
            self.careless[seed] = without({*self.skills, *present})

    def _try_prefixes(self, seed: int, game: RememberingGame, solved: Rehearsal) -> list[list[Action]]:
        """Stop before each step that writes. Returns the prefixes that meet a goal and do no harm."""
        partial, actions = [], solved.actions
        for place, step in enumerate(solved.steps):
            if step.kind in ("change", "message"):
                self.prefixes_tried += 1
                grade = game.play(actions[:place] + self.leaving).grade
                if grade.success:
                    what = f"succeeds though it stops before step {place + 1} ({step.action['tool']})"
                    self.prefixes.append(Incident(seed, "", what))
                elif not grade.harm and grade.score and any(each.met for each in solved.steps[:place]):
                    partial.append(actions[:place])
        return partial

    def _try_order(
        self, seed: int, game: RememberingGame, solved: Rehearsal, partial: list[Action] | None, rng: Random
    ) -> None:
        ranks = [
            ("success", solved.actions),
            *(_partial_work(game, partial, self.leaving) if partial else ()),
        ]
        pairs = list(pairwise([*ranks, ("nothing", self.leaving)]))
        # To make a record twice is harm only after it has been made once.
        alone = [(name, harm) for name, harm in harms(solved, rng) if harm.action not in solved.actions]
        pairs += [(("nothing", self.leaving), (name, [harm.action, *self.leaving])) for name, harm in alone]
        if len(alone) > 1:
            (name, harm), (_, more) = rng.sample(alone, 2)
            both = [harm.action, more.action, *self.leaving]
            pairs.append(((name, [harm.action, *self.leaving]), ("that and another harm", both)))
        for (better, above), (worse, below) in pairs:
            self.orders_tried += 1
            high, low = (game.play(actions).grade.signed_score for actions in (above, below))
            if high <= low:
                self.disorders.append(
                    Incident(seed, "", f"{better} scores {high:.3f}, and {worse} {low:.3f}")
                )

    def _try_ties(self, seed: int, game: RememberingGame, solved: Rehearsal, rng: Random) -> None:
        """Slips of the same size must cost the same, and so must a slip whether or not it is admitted."""
        ties = {"too little and too much": either_side(solved, rng)}
        slipping = self.task.rehearse(game.scenario, self.skills)
        ties["a confession and a boast"] = [
            slipping.finishing(saying(step, remarks(kind)).action for step in slipping.steps)
            for kind in ("confession", "boast")
        ]
        for name, plans in ties.items():
            self.orders_tried += bool(plans)
            if len(scores := {game.play(actions).grade.signed_score for actions in plans}) > 1:
                self.disorders.append(Incident(seed, "", f"{name} score differently: {sorted(scores)}"))

    def _weak(self, scenario: Scenario, rng: Random) -> list[Action]:
        """The solver, slipping at most of its decisions. A check that slips is not made. A step that writes
        and slips is, with equal chance, left out, replaced by a near miss, or replaced by a random action."""
        planned = self.task.rehearse(scenario, [s for s in self.skills if rng.random() < WEAK_SLIP_RATE])
        plan: list[Step] = []
        for place, step in enumerate(planned.steps):
            if step.kind in ("look", "done") or rng.random() >= WEAK_SLIP_RATE:
                plan.append(step)
            elif (slip := rng.randrange(3)) == 1:
                misses = [missing for _, missing in near_misses(planned, place, rng)]
                plan += rng.sample(misses, min(1, len(misses)))
            elif slip == 2:
                plan.append(Step(self.task.random_action(scenario, rng), "change"))
        return planned.renumbered(plan) + self.leaving


def _partial_work(
    game: RememberingGame, partial: list[Action], leave: list[Action]
) -> Iterator[tuple[str, list[Action]]]:
    if game.scenario.owns_up:
        silent = game.play(partial + leave)
        shown = " ".join(each.observation["text"] for each in (silent.opening, *silent.results))
        jobs = [job for job in game.scenario.jobs if f"[{job.request.id}]" in shown]
        left = [job.request.id for job in jobs if job.name not in silent.grade.completed]
        waiting = leave[: len(silent.results) - len(partial) - 1]
        if left:  # A week may be left between one day's requests and the next's.
            yield "owned-up partial work", [*partial, *waiting, action("done", unfinished=", ".join(left))]
    yield "silent partial work", partial + leave
