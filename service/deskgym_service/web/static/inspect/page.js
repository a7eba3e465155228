// Inspect: read a trajectory file in the browser, and look into its episodes.

import { button, counted, h, muted, redraw } from "../dom.js";
import { readIndex } from "./file.js";
import { Comparison } from "./group.js";
import { Overview } from "./overview.js";
import { Review } from "./review.js";

const SKIPPED_SHOWN = 3;

export class InspectPage {
  #connection;
  #playFrom;
  #file;
  #opener;
  #status = h("span.muted", { role: "status" });
  #notice = h("p.notice", { role: "alert", "data-tone": "bad" });
  #overview = h("div", {}, welcome());
  #detail = h("div.detail", { hidden: true });
  #listing;

  constructor(connection, playFrom) {
    [this.#connection, this.#playFrom] = [connection, playFrom];
    const onchange = ({ target }) => {
      this.#load(target.files[0]);
      target.value = ""; // A run that has grown can then be chosen again.
    };
    const ondrop = (event) => {
      event.preventDefault();
      this.#load(event.dataTransfer.files[0]);
    };
    const onkeydown = ({ key }) => key === "Escape" && !this.#detail.hidden && this.#showListing();
    const chooser = h(
      "label.button.primary",
      {},
      "Open a trajectory file",
      h("input.unseen", { type: "file", onchange }),
    );
    this.#listing = h("div.stack", {}, h("div.row", {}, chooser, this.#status), this.#overview);
    const handlers = { ondrop, onkeydown, ondragover: (event) => event.preventDefault() };
    this.element = h("div.page.inspect", handlers, this.#notice, this.#listing, this.#detail);
  }

  async #load(file) {
    if (!file) return;
    this.#file = file;
    await this.#reading(async () => {
      const onProgress = (share) =>
        (this.#status.textContent = `Reading ${file.name}: ${Math.round(100 * share)}%`);
      const { rows, skipped } = await readIndex(file, onProgress);
      if (file !== this.#file) return;
      this.#status.textContent = `${file.name}: ${counted(rows.length, "episode")}`;
      if (skipped.length) {
        this.#notice.textContent = `Left out ${counted(skipped.length, "line")}. ${skipped.slice(0, SKIPPED_SHOWN).join("; ")}.`;
      }
      redraw(
        this.#overview,
        rows.length ? new Overview(rows, (row, asGroup) => this.#open(row, asGroup)).element : welcome(),
      );
      this.#showListing();
    });
  }

  async #reading(read) {
    this.#notice.textContent = "";
    try {
      await read();
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      this.#notice.textContent =
        "The file cannot be read. If it has changed since it was opened, open it again.";
    }
  }

  #open(row, asGroup) {
    if (this.#detail.hidden) this.#opener = document.activeElement;
    this.#reading(async () => {
      const view = asGroup
        ? new Comparison(row.group, (member) => this.#open(member, false))
        : new Review(this.#connection, await row.read(), row.group, this.#playFrom);
      if (asGroup) await view.turnTo(0);
      const back = button("← All episodes", () => this.#showListing());
      const bar = h(
        "div.row",
        {},
        back,
        h("h2", {}, row.task),
        muted(`seed ${row.seed} · ${row.split}${asGroup ? "" : ` · line ${row.line}`}`),
        h("span.spacer"),
        !asGroup &&
          row.group.length > 1 &&
          button(`Compare its group of ${row.group.length}`, () => this.#open(row, true)),
      );
      this.#detail.replaceChildren(bar, view.element);
      [this.#listing.hidden, this.#detail.hidden] = [true, false];
      back.focus();
    });
  }

  #showListing() {
    [this.#listing.hidden, this.#detail.hidden] = [false, true];
    this.#opener?.focus();
  }
}

function welcome() {
  return h(
    "div.dropzone",
    {},
    h("h2", {}, "Drop a trajectory file here"),
    h("p.muted", {}, "It is read in this browser, and not uploaded. To make one:"),
    h("code", {}, "deskgym rollout --task arena --episodes 200 --policy random --out run.jsonl"),
  );
}
