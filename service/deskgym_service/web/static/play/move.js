// The form in which a person makes the agent's next move.

import { h, options, panel, redraw } from "../dom.js";
import { roleOf } from "../world/formats.js";
import { ArgumentField } from "./fields.js";

function suggestionsFrom(world) {
  const labelled = (things, label) => [...things.values()].map((thing) => [thing.id, thing[label] ?? ""]);
  return new Map(
    Object.entries({
      email_id: labelled(world.emails, "subject"),
      event_id: labelled(world.events, "title"),
      record_id: labelled(world.records, "heading"),
      folder_name: world.folders,
      channel: [...world.channels.keys()],
      to: world.people,
    }),
  );
}

export class MoveForm {
  #tools = h("div.chips", { role: "radiogroup", "aria-label": "Tool" });
  #arguments = h("div.stack");
  #submit = h("button.primary", {}, "Send");
  #fields = [];
  #tool;
  #picked = new Map();
  #suggestions = new Map();

  /** `send` is given the action as JSON text. */
  constructor(send) {
    const onsubmit = (event) => {
      event.preventDefault();
      const values = Object.fromEntries(this.#fields.map(({ name, value }) => [name, value]));
      if (this.#submit.ariaDisabled !== "true")
        send(JSON.stringify({ tool: this.#tool.name, arguments: values }));
    };
    const onkeydown = (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      event.currentTarget.requestSubmit();
    };
    const footer = h("div.row", {}, this.#submit, h("span.muted.shortcut", {}, "or Ctrl+Enter"));
    const form = h("form.stack.padded", { onsubmit, onkeydown }, this.#tools, this.#arguments, footer);
    this.element = panel("Your move", null, form);
  }

  offer(tools) {
    const radio = (tool, index) =>
      h("input.unseen", {
        type: "radio",
        name: "tool",
        value: tool.name,
        checked: index === 0,
        onchange: () => this.#choose(tool),
      });
    redraw(
      this.#tools,
      tools.map((tool, index) => h("label.button", {}, radio(tool, index), tool.name)),
    );
    this.#picked.clear();
    this.#choose(tools[0]);
  }

  /** Follows the episode. The form is cleared, unless the last move was refused and is worth mending. */
  follow(world, { observation, done }) {
    this.#submit.ariaDisabled = String(done);
    this.#suggestions = world ? suggestionsFrom(world) : new Map();
    if (world?.current.email) this.#picked.set("email_id", world.current.email);
    for (const label of this.#tools.children) {
      const role = observation.ticket && roleOf(label.control.value);
      label.classList.toggle("out-of-turn", Boolean(role) && role !== observation.active_role);
    }
    if (!observation.error) this.#reset();
  }

  pick(name, value) {
    this.#picked.set(name, value);
    const wanted = this.#fields.find((each) => each.name === name);
    if (wanted) wanted.control.value = value;
  }

  #choose(tool) {
    this.#tool = tool;
    this.#fields = Object.keys(tool.parameters.properties ?? {}).map(
      (name) => new ArgumentField(name, tool.parameters),
    );
    redraw(
      this.#arguments,
      h("p.muted", {}, tool.description),
      this.#fields.map((each) => each.element),
    );
    this.#reset();
  }

  #reset() {
    for (const { name, control, suggestions } of this.#fields) {
      control.value = this.#picked.get(name) ?? "";
      control.setCustomValidity("");
      redraw(suggestions, options(this.#suggestions.get(name) ?? []));
    }
  }
}
