// The rollouts of one setup, side by side and aligned by step.

import { spelled } from "../actions.js";
import { button, h, muted, pager, panel, redraw, signed } from "../dom.js";
import { gradeView, outcomeTag } from "../grade.js";
import { stepView } from "../transcript.js";

const SHOWN = 8;

export class Comparison {
  element = h("div");
  #rows;
  #open;

  constructor(group, open) {
    this.#rows = group.toSorted((a, b) => (b.signed_score ?? -2) - (a.signed_score ?? -2));
    this.#open = open;
  }

  async turnTo(page) {
    const rows = this.#rows.slice(page * SHOWN, (page + 1) * SHOWN);
    const trajectories = await Promise.all(rows.map((row) => row.read()));
    const scores = this.#rows.map((row) => row.signed_score).filter((score) => score !== null);
    const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
    const heading = (row) =>
      h(
        "th",
        {},
        h(
          "div.row",
          {},
          button(`Line ${row.line}`, () => this.#open(row), { class: "link" }),
          outcomeTag(row),
        ),
      );
    const grade = (t) =>
      h("td", {}, t.score !== null && gradeView(t, `${signed(t.signed_score - mean)} on the group’s mean`));
    const table = h(
      "table.comparison",
      { style: { "--columns": rows.length } },
      h("thead", {}, h("tr", {}, rows.map(heading))),
      h("tbody", {}, h("tr", {}, trajectories.map(grade)), stepRows(trajectories)),
    );
    const pages =
      this.#rows.length > SHOWN
        ? pager(page, SHOWN, this.#rows.length, (next) => this.turnTo(next))
        : muted("Best first");
    redraw(this.element, panel("Rollouts side by side", pages, h("div.wide", {}, table)));
  }
}

function stepRows(trajectories) {
  const length = Math.max(...trajectories.map((t) => t.steps.length));
  const rows = Array.from({ length }, (_, index) => trajectories.map((t) => t.steps[index]));
  const parting = rows.findIndex(
    (steps) => new Set(steps.map((step) => step && spelled(step.action))).size > 1,
  );
  return rows.map((steps, index) => [
    index === parting &&
      h("tr", {}, h("td", { colspan: steps.length }, h("h3.divider", {}, `They part at step ${index + 1}`))),
    h(
      "tr",
      {},
      steps.map((step, column) =>
        h("td", {}, step && stepView(step, index + 1, { key: `${column}/${index}` })),
      ),
    ),
  ]);
}
