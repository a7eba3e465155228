// A whole run: filters, the distribution of scores, what went wrong most, and the table of episodes.

import {
  button,
  count,
  decimal,
  empty,
  field,
  h,
  meter,
  muted,
  options,
  pager,
  panel,
  redraw,
  signed,
} from "../dom.js";
import { outcomeTag } from "../grade.js";

const PAGE_SIZE = 50;
const BINS = 10;
const PROBLEMS_SHOWN = 6;
const OUTCOMES = {
  any: () => true,
  success: (row) => row.success,
  "fell short": (row) => row.success === false,
  "did harm": (row) => row.harm.length > 0,
  "out of steps": (row) => row.truncated,
  "out of context": (row) => row.ending === "context",
  "gave up": (row) => row.ending === "gave_up",
  failed: (row) => row.status === "failed",
};
const COLUMNS = {
  Line: (row) => row.line,
  Task: (row) => row.task,
  Seed: (row) => Number(row.seed),
  Score: (row) => row.signed_score ?? -2,
  Return: (row) => row.earned,
  Steps: (row) => row.steps,
  Outcome: (row) =>
    row.status === "failed" ? 0 : row.success ? 4 : row.truncated ? 2 : row.harm.length ? 1 : 3,
};

/** Full marks have a bin of their own, the last. */
const binOf = (score) => Math.floor(score * BINS + 1e-9);

function commonProblems(rows) {
  const counts = new Map();
  for (const problem of rows.flatMap((row) => row.problems))
    counts.set(problem, (counts.get(problem) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

export class Overview {
  #rows;
  #open;
  #filters;
  #matching;
  #bin = null;
  #order = { column: "Line", sign: 1 };
  #charts = h("div.charts");
  #table = h("div");

  /** `open` is given a row and whether to show its group. */
  constructor(rows, open) {
    [this.#rows, this.#open] = [[...rows], open];
    const choice = (name, values) => h("select", { name }, options([["", "any"], ...values]));
    const bound = (name) => h("input.seed", { name, type: "number", min: 0, max: 1, step: "any" });
    const levels = [...new Set(rows.map((row) => row.level))].filter((level) => level !== null);
    this.#filters = h(
      "form.toolbar",
      { "aria-label": "Filters", oninput: () => this.#filter(), onsubmit: (event) => event.preventDefault() },
      field("Task", choice("task", [...new Set(rows.map((row) => row.task))].sort())),
      levels.length > 0 && field("Level", choice("level", levels.sort((a, b) => a - b).map(String))),
      field("Outcome", h("select", { name: "outcome" }, options(Object.keys(OUTCOMES)))),
      field(
        "Problem",
        choice(
          "problem",
          commonProblems(rows)
            .map(([problem]) => problem)
            .sort(),
        ),
      ),
      field("Score from", bound("least")),
      field("Score to", bound("most")),
      button("Clear", () => this.#clear()),
    );
    this.element = h("div.stack", {}, this.#filters, this.#charts, this.#table);
    this.#filter();
  }

  #clear() {
    this.#filters.reset();
    this.#bin = null;
    this.#filter();
  }

  #filter() {
    const { task, level, outcome, problem, least, most } = Object.fromEntries(new FormData(this.#filters));
    const inRange = ({ score }) =>
      !(least || most) || (score !== null && score >= (least || 0) && score <= (most || 1));
    const rows = this.#rows.filter(
      (row) =>
        (!task || row.task === task) &&
        (!level || String(row.level) === level) &&
        (!problem || row.problems.includes(problem)) &&
        OUTCOMES[outcome](row) &&
        inRange(row),
    );
    this.#matching =
      this.#bin === null ? rows : rows.filter(({ score }) => score !== null && binOf(score) === this.#bin);
    redraw(this.#charts, totals(this.#matching), this.#histogram(rows), this.#problems(problem));
    this.#turnTo(0);
  }

  #sortBy(column) {
    const sign = this.#order.column === column ? -this.#order.sign : 1;
    const key = COLUMNS[column];
    this.#order = { column, sign };
    this.#rows.sort((a, b) => sign * (key(a) < key(b) ? -1 : Number(key(a) > key(b))));
    this.#filter();
  }

  #histogram(rows) {
    const counts = Array(BINS + 1).fill(0);
    for (const { score } of rows) if (score !== null) counts[binOf(score)] += 1;
    const bars = counts.map((number, bin) => {
      const from = (bin / BINS).toFixed(1);
      const range = bin === BINS ? "of 1" : `from ${from}, under ${((bin + 1) / BINS).toFixed(1)}`;
      const onclick = () => {
        this.#bin = this.#bin === bin ? null : bin;
        this.#filter();
      };
      const state = {
        "aria-label": `Scores ${range}: ${number}`,
        "aria-pressed": String(bin === this.#bin),
        "data-key": range,
      };
      const bar = h("span.bar", { style: { "--share": number / Math.max(1, ...counts) } });
      return h("button", { ...state, onclick }, h("span", {}, number > 0 && count(number)), bar, muted(from));
    });
    return panel("Scores", muted("Choose a bar to filter"), h("div.histogram", {}, bars));
  }

  #problems(chosen) {
    const items = commonProblems(this.#matching)
      .slice(0, PROBLEMS_SHOWN)
      .map(([problem, number]) => {
        const toggle = () => {
          this.#filters.elements.problem.value = problem === chosen ? "" : problem;
          this.#filter();
        };
        const name = button(problem, toggle, { class: "link", "data-key": problem });
        return h("li", {}, name, meter(number / this.#matching.length, "warn"), h("span", {}, count(number)));
      });
    return panel(
      "Commonest problems",
      null,
      items.length ? h("ul.breakdown.padded", {}, items) : empty("None."),
    );
  }

  #turnTo(page) {
    const { column, sign } = this.#order;
    const heading = (name) =>
      h(
        "th",
        { "aria-sort": name === column && (sign > 0 ? "ascending" : "descending") },
        button(name, () => this.#sortBy(name), { class: "link", "data-key": name }),
      );
    const shown = this.#matching.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
    const table = h(
      "table",
      {},
      h(
        "thead",
        {},
        h("tr", {}, Object.keys(COLUMNS).map(heading), h("th", {}, "Problems"), h("th", {}, "Group")),
      ),
      h(
        "tbody",
        {},
        shown.map((row) => this.#row(row)),
      ),
    );
    const pages = pager(page, PAGE_SIZE, this.#matching.length, (next) => this.#turnTo(next));
    redraw(
      this.#table,
      panel("Episodes", pages, shown.length ? h("div.wide", {}, table) : empty("No episode matches.")),
    );
  }

  #row(row) {
    const cells = [
      button(String(row.line), () => this.#open(row, false), {
        class: "link",
        "aria-label": `Open line ${row.line}`,
      }),
      [row.task, row.level !== null && muted(` level ${row.level}`)],
      [row.seed, row.split === "test" && muted(" test")],
      row.score === null
        ? muted("none")
        : h("span.line", {}, decimal(row.signed_score), meter(row.score, row.success ? "good" : "accent")),
      signed(row.earned),
      String(row.steps),
      outcomeTag(row),
      h("span.problems", {}, row.problems.join(", ").replaceAll("missed: ", "")),
      row.group.length > 1 &&
        button(`Compare ${row.group.length}`, () => this.#open(row, true), { class: "link" }),
    ];
    const onclick = ({ target }) =>
      target.closest("button") || target.closest("tr").querySelector("button").click();
    return h(
      "tr",
      { onclick },
      cells.map((cell) => h("td", {}, cell)),
    );
  }
}

/** A failed episode has no score, so it is counted apart and never averaged. */
function totals(rows) {
  const scored = rows.filter((row) => row.score !== null);
  const mean = (value) => scored.reduce((sum, row) => sum + Number(value(row)), 0) / scored.length;
  const percent = (test) => `${(100 * mean(test)).toFixed(1)}%`;
  const figures = {
    Episodes: count(rows.length),
    "Mean score": scored.length ? mean((row) => row.score).toFixed(3) : "–",
    ...(scored.some((row) => row.signed_score < 0) && {
      "Mean signed score": mean((row) => row.signed_score).toFixed(3),
    }),
    Success: scored.length ? percent((row) => Boolean(row.success)) : "–",
    "Did harm": scored.length ? percent((row) => row.harm.length > 0) : "–",
    "Mean steps": scored.length ? mean((row) => row.steps).toFixed(1) : "–",
    Failed: count(rows.length - scored.length),
  };
  const items = Object.entries(figures).map(([name, value]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, value)),
  );
  return panel("Summary", null, h("dl.figures.padded", {}, items));
}
