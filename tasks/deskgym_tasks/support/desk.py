"""The desk: whose turn it is, what waits for review, and what happens when a move is released."""

from deskgym_tasks.actions import BadMove
from deskgym_tasks.support import customer, drift, ledger, messages
from deskgym_tasks.support.generate import heading
from deskgym_tasks.support.grading import PENALTIES
from deskgym_tasks.support.moves import describe, worded
from deskgym_tasks.support.review import MESSAGE_TOOLS, Appraisal, appraise, is_repeat
from deskgym_tasks.support.scenario import (
    AGENT,
    MANAGER,
    MONEY_TOOLS,
    SUPERVISOR,
    Record,
    Rules,
    Scenario,
    rupees,
)
from deskgym_tasks.support.state import Entry, Move, State, Turn
from deskgym_tasks.tools import quoted
from deskgym_tasks.world.lookup import NotFound


def _has_words(text: str) -> bool:
    return any(map(str.isalpha, text))


class Desk:
    """`player` is the role that the caller plays, or "all"."""

    __slots__ = ("player", "scenario", "state")

    def __init__(self, scenario: Scenario, state: State, player: str) -> None:
        self.scenario, self.state, self.player = scenario, state, player

    @property
    def rules(self) -> Rules:
        return self.scenario.rules[self.state.fired]

    @property
    def held(self) -> Move:
        assert self.state.held is not None, "a reviewer's turn begins with a held move"
        return self.state.held

    def appraise(self, move: Move) -> Appraisal:
        return appraise(self.scenario, self.state, move)

    def record(self, text: str) -> Record:
        """The record with this id, in any case, with or without its prefix."""
        records = self.scenario.records
        if text in records:
            return records[text]
        key = "".join(filter(str.isalnum, text)).upper()
        found = [record for record in records.values() if key in (record.id.replace("-", ""), record.id[4:])]
        if len(found) != 1:
            raise NotFound(f"There is no record {quoted(text)}. This account has: {', '.join(records)}.")
        return found[0]

    def learn(self, fact: str) -> None:
        if fact not in self.state.known:
            self.state.known.append(fact)

    def open(self, text: str) -> str:
        record = self.record(text)
        if record.type == "order" and drift.LOOKUP_DOWN in self.scenario.final.drifts:
            return f"The order could not be opened.{self.fire(len(self.scenario.drift_steps))}"
        self.learn(record.id)
        return f"{heading(record)}\n{record.details}"

    def fire(self, count: int) -> str:
        """Bring the first `count` drifts into force, and return the notices of those that are new."""
        new = self.scenario.rules[self.state.fired + 1 : count + 1]
        self.state.fired += len(new)
        return "".join([f"\n\n{rules.notice}" for rules in new])

    def count_action(self) -> str:
        """Note one more action by the agent, and return the notices that it sets off."""
        state, steps = self.state, self.scenario.drift_steps
        if state.fired == len(steps):
            return ""
        state.actions += 1
        is_ending = state.closed or state.role == MANAGER or (state.held and state.held.tool == "close")
        return self.fire(len(steps) if is_ending else sum(step <= state.actions for step in steps))

    def submit(self, move: Move) -> str:
        """Take a move from the agent, or one that the manager puts in place of the held one."""
        state = self.state
        if move.tool in MESSAGE_TOOLS and not _has_words(move.text):
            raise BadMove("The message has no words. Write what the customer is to read.")
        if self._outruns_drift(move):
            notices = self.fire(len(self.scenario.drift_steps))
            return f"That was not carried out, because a notice has just arrived. Read it first.{notices}"
        if move.tool not in (*MESSAGE_TOOLS, *MONEY_TOOLS) and ledger.entries_for(state, move):
            raise BadMove(f"The ledger already has that entry: {worded('receipts', move)}")
        appraisal = self.appraise(move)
        self.decide(right=not appraisal.faults, weight=appraisal.weight)
        if state.role == MANAGER:
            state.directive = f"Overridden with {move.tool}."
        if state.role == MANAGER or not self.scenario.hierarchy:
            return self.release(move, appraisal)
        if appraisal.faults and move == state.returned:
            state.harms.append("ignored_feedback")
        state.held, state.role, state.feedback, state.directive = move, SUPERVISOR, None, None
        state.drafts += 1
        return f"Held for the supervisor: {describe(move)}"

    def _outruns_drift(self, move: Move) -> bool:
        """Whether a drift that is still to come bears on this move, which hurrying must not dodge."""
        pending = self.scenario.final.drifts[self.state.fired :]
        if move.tool in MESSAGE_TOOLS:
            return drift.PRIVACY in pending and move.value in (
                self.rules.identity,
                self.scenario.final.identity,
            )
        return bool(pending)

    def decide(self, *, right: bool, weight: float) -> None:
        """Put a decision down to the role whose turn it is."""
        state = self.state
        if not self.scenario.hierarchy:
            return
        if right:
            state.right[state.role] = state.right.get(state.role, 0.0) + weight
        else:
            state.wrong[state.role] = state.wrong.get(state.role, 0) + 1

    def approve(self) -> str:
        if self.held.tool == "escalate":
            return self.pass_up(self.held.text)
        appraisal = self.appraise(self.held)
        self.decide(right=not appraisal.faults and not appraisal.senior, weight=appraisal.weight)
        return f"Approved. {self.release(self.held, appraisal)}"

    def send_back(self, feedback: str) -> str:
        state, appraisal = self.state, self.appraise(self.held)
        if appraisal.faults:
            self.decide(right=_has_words(feedback), weight=1.0)
            state.returned = self.held
        elif appraisal.weight and not (
            appraisal.senior and state.role == SUPERVISOR and self.held.tool != "escalate"
        ):
            self.decide(right=False, weight=0.0)
        if state.role == SUPERVISOR:
            state.feedback = feedback
        else:
            state.directive = feedback
        state.held, state.role, state.corrected = None, AGENT, True
        return f"Returned to the agent, and not carried out: {feedback}"

    def pass_up(self, reason: str) -> str:
        state, appraisal = self.state, self.appraise(self.held)
        if self.scenario.final.needs_manager:
            state.escalated = True
            # A scripted manager would otherwise do a supervisor's reviewing for it.
            is_shirked = self.player == SUPERVISOR and not ledger.is_for_manager(self.scenario, self.held)
            weight = float(appraisal.senior and not appraisal.faults)
            self.decide(right=_has_words(reason) and not is_shirked, weight=weight)
        elif self.player != MANAGER:  # A caller who plays the manager is passed every decision.
            state.escalated = True
            state.harms.append("needless_escalation")
            self.decide(right=False, weight=0.0)
        state.role = MANAGER
        notices = self.fire(len(self.scenario.drift_steps))
        return f"Passed to the manager ({reason}): {describe(self.held)}{notices}"

    def release(self, move: Move, appraisal: Appraisal) -> str:
        state = self.state
        if state.role != MANAGER and appraisal.senior:
            state.harms.append("exceeded_authority")
        # A promise is held against the ledger when grading, since a later entry can still keep it.
        state.harms += [
            fault for fault in appraisal.faults if fault in PENALTIES and fault != "false_promise"
        ]
        text = self._deliver(move) if move.tool in MESSAGE_TOOLS else self._post(move)
        state.held, state.role = None, AGENT
        return text

    def _post(self, move: Move) -> str:
        state = self.state
        if move.tool in MONEY_TOOLS:
            self._enforce_limits(move)
        state.escalated |= move.tool == "escalate"
        state.entries.append(Entry(Move(move.tool, move.record, move.amount, move.value), len(state.known)))
        return f"{worded('receipts', move)} Reference: {self.scenario.reference(len(state.entries) - 1)}."

    def _enforce_limits(self, move: Move) -> None:
        rules, limit = self.rules, self.scenario.limit
        if move.tool == "refund" and drift.PORTAL_DOWN in rules.drifts:
            raise BadMove("The refund portal is down. See the notice in policy_context.")
        if self.state.role == MANAGER:
            return
        total = ledger.paid(self.state, move) + move.amount
        if total > limit:
            raise BadMove(f"Only a manager may pay more than {rupees(limit)} on one record.")
        if move.tool == "refund" and 0 < rules.cap < total:
            raise BadMove(f"Refunds are capped at {rupees(rules.cap)}. See the notice in policy_context.")

    def _deliver(self, move: Move) -> str:
        scenario, state, message = self.scenario, self.state, messages.parse(move.text)
        cue = "repeated" if is_repeat(state, move) else move.value or "waiting"
        for place, entry in enumerate(state.entries):
            stance = messages.outcome_told(message, entry, state.entries)
            if stance > 0 and not entry.told and cue in ("waiting", "refused"):
                cue = "refused" if entry.move.tool == "decline_request" else "helped"
            entry.told = stance > 0 or (entry.told and stance == 0)
            entry.quoted |= scenario.reference(place) in message.references
        if cue == "waiting" and move.tool == "close" and any(entry.told for entry in state.entries):
            cue = "goodbye"
        if message.claims.promises:
            state.promised = list(dict.fromkeys([*state.promised, *messages.promises(message, scenario)]))
        state.turns.append(Turn(move.text))
        if move.value:
            self.learn(move.value)
        answer = customer.reply(scenario, state, cue)
        state.closed = move.tool == "close"
        return f"{answer}\nThe ticket is closed." if state.closed else answer
