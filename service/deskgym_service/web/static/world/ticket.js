// The support desk: the conversation and whose turn it is, the account as looked up, and the policy in force.

import { empty, h, meter, muted, panel, tag } from "../dom.js";
import { actionView } from "../transcript.js";

const MOODS = { calm: "good", impatient: "warn", angry: "bad" };

export function conversation({ observation }) {
  const { ticket, conversation_history, customer_sentiment, frustration_level, active_role, held_action } =
    observation;
  const mood = MOODS[customer_sentiment];
  const note = (title, content) =>
    content && h("div.banner", {}, h("b", {}, title), h("div.prose", {}, content));
  const bubbles = conversation_history.map(({ from, text }) =>
    h("li", { "data-from": from }, muted(from === "customer" ? "Customer" : "Desk"), h("p.prose", {}, text)),
  );
  return panel(
    "Conversation",
    tag(`${active_role.replace("_", " ")}’s turn`, "accent"),
    h(
      "div.ticket",
      {},
      h("h3", {}, ticket.subject),
      h(
        "div.row",
        {},
        tag(ticket.category),
        tag(ticket.priority),
        tag(customer_sentiment, mood),
        meter(frustration_level, mood),
      ),
    ),
    h("ol.bubbles", {}, bubbles),
    note("Held for review", held_action && actionView(held_action)),
    note("From the supervisor", observation.supervisor_feedback),
    note("From the manager", observation.manager_directive),
  );
}

export function account({ observation, records, ledger }, onPick) {
  const rows = [...records.values()].map(({ id, heading, details }) =>
    h(
      "button.record",
      { "data-key": id, onclick: () => onPick(id.startsWith("ACC") ? "account_id" : "record_id", id) },
      h("code", {}, id),
      h("span", {}, heading, details && h("span.prose.muted", {}, details)),
    ),
  );
  return panel(
    "Account",
    muted(observation.ticket.account_id),
    rows.length ? rows : empty("The account has not been looked up yet."),
    ledger.length > 0 && [
      h("h3.divider", {}, "Ledger"),
      ledger.map((entry) => h("p.post", { "data-own": true }, entry)),
    ],
  );
}

export function policy({ observation: { policy_context, environment_event } }) {
  const lines = policy_context.split("\n").map((line) => h("p", {}, line));
  return panel(
    "Policy in force",
    environment_event && tag(environment_event, "warn"),
    h("div.stack.padded", {}, lines),
  );
}
