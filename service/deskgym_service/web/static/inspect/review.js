// One recorded episode, step by step, with what it missed and why.

import { spelled } from "../actions.js";
import { button, decimal, empty, h, muted, panel, redraw, signed, tag } from "../dom.js";
import { gradeView, outcomeTag } from "../grade.js";
import { solve } from "../service/episode.js";
import { actionView, revealStep, transcript } from "../transcript.js";
import { WorldView } from "../world/view.js";
import { changes, creditOf, gradesAlong, isGain, missedObjectives, movesOf } from "./causes.js";
import { fumbled, isCutOff, setupOf } from "./file.js";

export class Review {
  #connection;
  #trajectory;
  #group;
  #grades;
  #solver;
  #note = "Replaying, to grade each step…";

  #world = new WorldView();
  #steps = h("div.steps");
  #score = h("div");
  #causes = h("div");
  #slider;

  constructor(connection, trajectory, group, playFrom) {
    [this.#connection, this.#trajectory, this.#group] = [connection, trajectory, group];
    const { steps, error, observation } = trajectory;
    const failure =
      error &&
      h("p.notice", { "data-tone": "bad" }, `This episode failed, so it has no score. ${error.message}`);
    if (!observation) {
      this.element = h("div", {}, failure);
      return;
    }
    const oninput = () => this.#showStep(this.#at);
    this.#slider = h("input", {
      type: "range",
      "aria-label": "Step",
      min: 0,
      max: steps.length,
      value: steps.length,
      oninput,
    });
    const move = (by) => () => this.#showStep(this.#at + by);
    const controls = h(
      "div.controls",
      {},
      h("div.line", {}, button("Back", move(-1)), this.#slider, button("Forward", move(1))),
      button("Play on from this step", () =>
        playFrom(setupOf(trajectory), movesOf(steps.slice(0, this.#at))),
      ),
    );
    const stage = h(
      "div.stage",
      {},
      h("div.history", {}, panel("Transcript", null, this.#steps, controls)),
      h("div.scene", {}, this.#world.element),
      h("div.side.stack", {}, this.#score, this.#causes),
    );
    this.element = h("div.contents", {}, failure, stage);
    this.#showStep(steps.length);
    this.#drawCauses();
    this.#replay();
  }

  get #at() {
    return this.#slider.valueAsNumber;
  }

  async #replay() {
    const { steps } = this.#trajectory;
    try {
      const grades = await gradesAlong(this.#connection, setupOf(this.#trajectory), movesOf(steps));
      if (steps.some((step, index) => step.score !== grades[index + 1].score))
        throw new Error("it scores differently");
      [this.#grades, this.#note] = [grades, ""];
    } catch (error) {
      this.#note = `This service cannot replay the episode, so only its final grade is known: ${error.message}`;
    }
    this.#showStep(this.#at);
    this.#drawCauses();
  }

  async #askSolver() {
    const setup = setupOf(this.#trajectory);
    try {
      const moves = await solve(this.#connection, setup);
      this.#solver = { moves, grades: await gradesAlong(this.#connection, setup, moves) };
    } catch (error) {
      this.#note = error.message;
    }
    this.#drawCauses();
  }

  #showStep(wanted) {
    this.#slider.value = wanted;
    const [at, trajectory] = [this.#at, this.#trajectory];
    const { observation, steps } = trajectory;
    this.#world.draw({ observation, steps: steps.slice(0, at) });
    const jump = (number) =>
      number !== at && button("Show the world at this step", () => this.#showStep(number));
    redraw(this.#steps, transcript(trajectory, at, jump));
    revealStep(this.#steps);
    const isFinal = at === steps.length || !this.#grades;
    const grade = isFinal ? trajectory : this.#grades[at];
    const note = isFinal ? "at the end" : `at step ${at} of ${steps.length}`;
    redraw(
      this.#score,
      panel("Score", outcomeTag(trajectory), grade.score === null ? empty("None.") : gradeView(grade, note)),
    );
  }

  #drawCauses() {
    const trajectory = this.#trajectory;
    if (trajectory.success || trajectory.status === "failed") return;
    const others = [...this.#group, ...(this.#solver?.grades.slice(-1) ?? [])];
    const missed = missedObjectives(
      trajectory,
      others.flatMap((other) => other.completed),
    );
    const ask = button("Ask the solver", () => this.#askSolver(), {
      unavailable: Boolean(this.#solver),
      "data-key": "solver",
    });
    redraw(
      this.#causes,
      panel(
        "What went wrong",
        ask,
        this.#note && h("p.footnote", { role: "status" }, this.#note),
        trajectory.truncated &&
          cause("Out of steps", null, muted("The steps ran out before the agent finished.")),
        trajectory.ending === "context" &&
          cause("Out of context", null, muted("The model’s context was full before it finished.")),
        trajectory.notes.length > 0 &&
          cause(
            "The grader’s notes",
            null,
            trajectory.notes.map((note) => h("div", {}, String(note))),
          ),
        fumbled(trajectory).length > 0 && cause("Skills missed", null, muted(fumbled(trajectory).join(", "))),
        [...new Set(trajectory.harm)].map((kind) => this.#harm(kind)),
        missed.map((name) => this.#missed(name)),
        this.#refusals(),
      ),
    );
  }

  #missed(name) {
    const credit = (grade) => creditOf(name, grade);
    const own = changes(this.#grades ?? [], credit);
    const gains = own
      .filter(isGain)
      .map(({ step }, index) => [index > 0 && ", ", this.#stepLink(step, String(step))]);
    const losses = own.filter((change) => !isGain(change));
    return cause(
      name,
      tag(`earned ${decimal(credit(this.#trajectory))}`, "warn"),
      this.#grades && own.length === 0 && muted("No step changed it."),
      gains.length > 0 && muted(gains.length > 1 ? "Raised by steps " : "Raised by step ", gains),
      losses.map(({ step, to }) => this.#stepLine(step, `lowered it to ${decimal(to)}`)),
      this.#solver && this.#solversWay(credit),
    );
  }

  /** The solver's moves that earn an objective, less those that the agent made too. */
  #solversWay(credit) {
    const made = new Set(this.#trajectory.steps.map((step) => spelled(step.action)));
    const earning = changes(this.#solver.grades, credit)
      .filter(isGain)
      .map(({ step }) => this.#solver.moves[step - 1][0]);
    const lacking = earning
      .filter((action) => !made.has(spelled(action)))
      .map((action) => h("div", {}, actionView(action)));
    return (
      lacking.length > 0 &&
      h("div.banner", { "data-tone": "good" }, muted("The solver earns it with"), lacking)
    );
  }

  #harm(kind) {
    const times = (grade) => grade.harm.filter((each) => each === kind).length;
    const lines = changes(this.#grades ?? [], times).map((change) =>
      this.#stepLine(change.step, isGain(change) ? "did it" : "undid it"),
    );
    return cause(kind, tag("harm", "bad"), lines);
  }

  #refusals() {
    const lines = this.#trajectory.steps.map((step, index) => {
      const words = isCutOff(step) ? "The reply was cut off at its limit of tokens." : step.observation.text;
      return step.observation.error && this.#stepLine(index + 1, `${signed(step.reward)} ${words}`);
    });
    return lines.some(Boolean) && cause("Refused moves", null, lines);
  }

  #stepLink(number, label) {
    return button(label, () => this.#showStep(number), { class: "link" });
  }

  #stepLine(number, words) {
    const link = this.#stepLink(number, `Step ${number}`);
    return h(
      "div",
      {},
      link,
      " ",
      muted(words),
      h("div", {}, actionView(this.#trajectory.steps[number - 1].action)),
    );
  }
}

function cause(title, mark, ...lines) {
  return h("div.cause", { role: "group", "aria-label": title }, h("h3", {}, title, mark), lines);
}
