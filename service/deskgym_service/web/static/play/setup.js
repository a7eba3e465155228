// The bar in which a person chooses what to play.

import { button, field, h, options, redraw } from "../dom.js";
import { checkedSeed } from "./links.js";

const MAX_SCENARIO_BYTES = 256 * 2 ** 10;

const familyOf = (id) => id.split("/")[0];

export class SetupBar {
  #tasks = [];
  #family = h("select", { onchange: () => this.#showTiers() });
  #tier = h("select", { onchange: () => this.#showOptions() });
  #seed = h("input.seed", { inputmode: "numeric", required: true, value: "0" });
  #split = h("select", {}, options(["train", "test"]));
  #options = h("div.contents");

  /** `start` is given a function that makes the setup, or throws if it cannot. */
  constructor(start, ...extras) {
    const onsubmit = (event) => {
      event.preventDefault();
      start(() => this.chosen());
    };
    const startRandom = () => {
      this.#seed.value = Math.floor(Math.random() * 100_000);
      this.element.requestSubmit();
    };
    const onchange = ({ target }) => {
      const [file] = target.files;
      target.value = "";
      if (file) start(() => setupOfFile(file));
    };
    this.element = h(
      "form.toolbar",
      { "aria-label": "Setup", onsubmit },
      [
        field("Task", this.#family),
        field("Tier", this.#tier),
        field("Seed", this.#seed),
        field("Split", this.#split),
      ],
      this.#options,
      h("button.primary", {}, "Start"),
      button("Random seed", startRandom),
      h("span.spacer"),
      h(
        "label.button",
        {},
        "Scenario file",
        h("input.unseen", { type: "file", accept: ".yaml,.yml", onchange }),
      ),
      extras,
    );
  }

  get hasTasks() {
    return this.#tasks.length > 0;
  }

  offer(tasks) {
    this.#tasks = tasks;
    redraw(this.#family, options([...new Set(tasks.map((task) => familyOf(task.id)))]));
    this.#showTiers();
  }

  show(setup) {
    if (setup.scenario || !this.#tasks.some((task) => task.id === setup.task)) return;
    this.#family.value = familyOf(setup.task);
    this.#seed.value = setup.seed;
    this.#split.value = setup.split;
    this.#showTiers(setup.task, setup.options);
  }

  chosen() {
    return {
      task: this.#tier.value,
      seed: checkedSeed(this.#seed.value.trim()),
      split: this.#split.value,
      options: this.#changedOptions(),
    };
  }

  #changedOptions() {
    const changed = [...this.#options.querySelectorAll("select")].filter(
      (select) => select.selectedIndex > 0,
    );
    return Object.fromEntries(changed.map((select) => [select.name, select.value]));
  }

  #showTiers(id, given) {
    const tasks = this.#tasks.filter((task) => familyOf(task.id) === this.#family.value);
    const first = tasks.find((task) => task.generated)?.id;
    redraw(
      this.#tier,
      options(
        tasks.map((task) => [task.id, task.id.split("/")[1]]),
        id ?? first,
      ),
    );
    this.#showOptions(given);
  }

  #showOptions(given = this.#changedOptions()) {
    const task = this.#tasks.find(({ id }) => id === this.#tier.value);
    const choice = ([name, values]) =>
      field(name, h("select", { name, "data-key": name }, options(values.map(String), String(given[name]))));
    redraw(this.#options, Object.entries(task.options).map(choice));
  }
}

async function setupOfFile(file) {
  if (file.size > MAX_SCENARIO_BYTES) throw new Error(`${file.name} is over a scenario's limit of 256 KiB`);
  return { task: "custom", seed: "0", split: "train", options: {}, scenario: await file.text() };
}
