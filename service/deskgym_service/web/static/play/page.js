// Play: choose a task, and make the agent's moves.

import { button, counted, decimal, h, muted, panel, redraw, signed } from "../dom.js";
import { gradeView, outcomeTag } from "../grade.js";
import { PAGE_URL } from "../service/connection.js";
import { solve } from "../service/episode.js";
import { revealStep, transcript } from "../transcript.js";
import { WorldView } from "../world/view.js";
import { linkTo, setupFrom } from "./links.js";
import { MoveForm } from "./move.js";
import { Session, sharedMoves } from "./session.js";
import { SetupBar } from "./setup.js";

const SOLVER_PACE = 700;

export class PlayPage {
  #connection;
  #session;
  #isBusy = false;
  #solverRun = null;

  #setup = new SetupBar(
    (choose) => this.#run(async () => this.#begin(await choose())),
    button("Copy link", () => this.#share()),
  );
  #move = new MoveForm((action) => this.#run(() => this.#session.episode.step(action)));
  #world = new WorldView((name, value) => this.#move.pick(name, value));
  #notice = h("p.notice", { role: "alert" });
  #announcer = h("p.unseen", { role: "status" });
  #steps = h("div.steps");
  #controls = h("div.controls");
  #score = h("div");
  #stage = h(
    "div.stage",
    { hidden: true },
    h("div.history", {}, panel("Transcript", null, this.#steps, this.#controls)),
    h("div.scene", {}, this.#world.element),
    h("div.side.stack", {}, this.#move.element, this.#score),
  );
  element = h("div.page.play", {}, this.#setup.element, this.#notice, this.#announcer, this.#stage);

  constructor(connection) {
    this.#connection = connection;
  }

  show(query) {
    this.#run(async () => {
      const wanted = query.has("task") && setupFrom(query);
      const fits = (setup) => setup && (!wanted || linkTo(wanted) === linkTo(setup));
      if (fits(this.#session?.episode.setup)) return;
      const saved = Session.saved();
      if (fits(saved?.setup)) this.#adopt(await Session.restore(this.#connection, saved));
      else await this.#begin(wanted || this.#setup.chosen());
    });
  }

  begin(setup, moves) {
    this.#run(() => this.#begin(setup, moves));
  }

  async #begin(setup, moves) {
    this.#adopt(await Session.begin(this.#connection, setup, moves));
  }

  #adopt(session) {
    this.#session?.episode.close();
    this.#session = session;
    this.#setup.show(session.episode.setup);
    this.#move.offer(session.task.tools);
  }

  /** Makes one change at a time, and then shows where things stand. Any change by the person stops the solver. */
  async #run(change, solverRun = null) {
    this.#solverRun = solverRun;
    if (this.#isBusy) return;
    this.#setBusy(true);
    this.#say("");
    try {
      if (!this.#setup.hasTasks) this.#setup.offer(await this.#connection.call("tasks"));
      await change();
      await this.#draw();
    } catch (error) {
      this.#solverRun = null;
      this.#say(error.message, "bad");
      if (this.#session) this.#drawControls();
    } finally {
      this.#setBusy(false);
    }
  }

  #setBusy(isBusy) {
    this.#isBusy = isBusy;
    this.element.ariaBusy = String(isBusy);
  }

  #say(text, tone = "accent") {
    this.#notice.textContent = text;
    this.#notice.dataset.tone = tone;
  }

  #goTo(moves) {
    this.#run(() => this.#session.goTo(moves));
  }

  /** Plays the solver's moves, from the last point at which the person's agree with them. */
  async #watchSolver() {
    const run = Symbol();
    let plan = [];
    await this.#run(async () => {
      const { setup, moves } = this.#session.episode;
      plan = await solve(this.#connection, setup);
      const shared = sharedMoves(plan, moves);
      await this.#session.goTo(moves.slice(0, shared === plan.length ? 0 : shared));
    }, run);
    for (const [action] of plan.slice(this.#session.episode.moves.length)) {
      await new Promise((resolve) => setTimeout(resolve, SOLVER_PACE));
      if (this.#solverRun !== run) return;
      await this.#run(() => this.#session.episode.step(action), run);
    }
    if (this.#solverRun === run) this.#pauseSolver();
  }

  #pauseSolver() {
    this.#solverRun = null;
    this.#drawControls();
  }

  async #share() {
    const setup = this.#session?.episode.setup;
    if (!setup || setup.scenario)
      return this.#say("Only an installed task has a link. Share a scenario as its file.");
    const link = PAGE_URL + linkTo(setup);
    try {
      await navigator.clipboard.writeText(link);
      this.#say(`Copied ${link}`);
    } catch {
      this.#say(`The link is ${link}`); // Browsers give no clipboard to a page on plain HTTP.
    }
  }

  async #draw() {
    const { episode } = this.#session;
    this.#session.save();
    if (!this.element.hidden) history.replaceState(null, "", linkTo(episode.setup));
    this.#drawScore(await episode.grade().finally(() => this.#drawEpisode()));
  }

  #drawEpisode() {
    const {
      task,
      episode: {
        history: played,
        moves,
        last: { result },
      },
    } = this.#session;
    this.#stage.hidden = false;
    this.#move.follow(
      this.#world.draw(
        played,
        task.tools.map((tool) => tool.name),
      ),
      result,
    );
    const fork = (at) =>
      at < moves.length && button("Try another move from here", () => this.#goTo(moves.slice(0, at)));
    redraw(
      this.#steps,
      h("p.footnote", {}, h("b", {}, task.id), ` ${task.summary}`),
      transcript(played, moves.length, fork),
    );
    revealStep(this.#steps);
    this.#drawControls();
  }

  #drawScore(grade) {
    const {
      task,
      episode: {
        turns,
        moves,
        last: { result },
      },
    } = this.#session;
    const earned = turns.reduce((sum, turn) => sum + turn.result.reward, 0);
    const outcome = outcomeTag({ ...grade, truncated: result.truncated, status: result.done && "finished" });
    const note = `return ${signed(earned)} · step ${moves.length} of ${task.max_steps}`;
    redraw(this.#score, panel("Score", outcome, gradeView(grade, note)));
    this.#announcer.textContent = `Step ${moves.length}: reward ${signed(result.reward)}, ${outcome.textContent}.`;
  }

  #drawControls() {
    const {
      episode: { moves },
      otherAttempts,
    } = this.#session;
    const attempt = (line) =>
      button(`${counted(line.moves.length, "step")}, score ${decimal(line.score)}`, () =>
        this.#goTo(line.moves),
      );
    redraw(
      this.#controls,
      otherAttempts.length > 0 && h("div.chips", {}, muted("Return to"), otherAttempts.map(attempt)),
      h(
        "div.row",
        {},
        button("Step back", () => this.#goTo(moves.slice(0, -1)), {
          unavailable: !moves.length,
          "data-key": "back",
        }),
        this.#solverRun
          ? button("Pause the solver", () => this.#pauseSolver(), { "data-key": "solver" })
          : button("Watch the solver", () => this.#watchSolver(), { "data-key": "solver" }),
      ),
    );
  }
}
