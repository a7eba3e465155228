// Draws whichever parts of the world the task has.

import { facts, h, panel, redraw } from "../dom.js";
import { calendar } from "./calendar.js";
import { chat } from "./chat.js";
import { mailbox } from "./mailbox.js";
import { World } from "./model.js";
import { account, conversation, policy } from "./ticket.js";

export class WorldView {
  element = h("div.world");
  #onPick;
  #day;

  /** `onPick` is told an argument's name and a value for it, when the person picks out an email or an event. */
  constructor(onPick = () => {}) {
    this.#onPick = onPick;
  }

  /** Returns the world. `tools` are names, by which a part that has not been looked at still gets its place. */
  draw(history, tools = []) {
    this.#day = null;
    try {
      const world = new World(history);
      this.#drawWorld(world, tools);
      return world;
    } catch (error) {
      // A user's own task may give our field names another meaning.
      if (!(error instanceof TypeError)) throw error;
      redraw(this.element, latest((history.steps.at(-1) ?? history).observation));
      return null;
    }
  }

  #drawWorld(world, tools) {
    const has = (...names) => names.some((name) => tools.includes(name));
    const showDay = (day) => {
      this.#day = day;
      this.#drawWorld(world, tools);
    };
    const day = this.#day ?? world.current.day;
    const columns = world.observation.ticket
      ? [[conversation(world)], [account(world, this.#onPick), policy(world)]]
      : [
          [(world.days.size || has("check_calendar")) && calendar(world, day, showDay, this.#onPick)],
          [
            (world.emails.size || world.sent.length || has("read_emails", "check_inbox")) &&
              mailbox(world, this.#onPick),
            world.channels.size && chat(world),
          ],
        ];
    const drawn = columns.map((panels) => panels.filter(Boolean)).filter((panels) => panels.length);
    redraw(
      this.element,
      drawn.length ? drawn.map((panels) => h("div.stack", {}, panels)) : latest(world.observation),
    );
  }
}

function latest({ text, ...fields }) {
  return panel("Observation", null, h("p.prose.padded", {}, text), facts(fields, "dl.facts.padded"));
}
