// The world as far as the agent has seen it: a fold over its observations and its own actions, and nothing else.

import { asText, readAction } from "../actions.js";
import * as formats from "./formats.js";

const SHOWS_MAIL = ["read_emails", "check_inbox", "open_email", "view_email", "view_thread"];
const ONLY_DAY = "Today";

function merge(map, id, fields) {
  return map.set(id, { ...map.get(id), ...fields }).get(id);
}

export class World {
  emails = new Map();
  folders = [];
  sent = [];
  days = new Map();
  events = new Map();
  unseenEvents = new Map();
  channels = new Map();
  people = [];
  records = new Map();
  ledger = [];
  /** What the agent last dealt with, for the views to bring forward. */
  current = {};

  constructor({ observation, steps }) {
    const { people, channels } = formats.directory(observation.text);
    this.people = people;
    channels.forEach((name) => this.#channel(name));
    this.#see(observation, { tool: null, values: {} });
    for (const step of steps) this.#see(step.observation, readAction(step.action));
  }

  /** The ids of the events that clash with this one. */
  clashes(event) {
    const { conflicts } = this.observation;
    if (conflicts)
      return conflicts
        .filter((pair) => pair.includes(event.id))
        .flat()
        .filter((id) => id !== event.id);
    const overlaps = (other) => other.day === event.day && other.start < event.end && event.start < other.end;
    const shares = (other) => other.attendees?.some((person) => event.attendees?.includes(person));
    return [...this.events.values()].filter((e) => e !== event && overlaps(e) && shares(e)).map((e) => e.id);
  }

  #see(observation, action) {
    this.observation = observation;
    if (observation.error) return;
    const [text, notices] = formats.withoutNotices(observation.text);
    if (observation.ticket) {
      this.#seeDesk(text, action);
      return;
    }
    this.#seeMail(text, action);
    this.#seeCalendar(text, action);
    this.#seeChat(text, action);
    this.#seeSent(text, action);
    for (const { email, from, subject, channel, event, title } of notices) {
      if (email) merge(this.emails, email, { id: email, from, subject, unread: true });
      if (channel) this.#channel(channel).unread = true;
      if (event) this.unseenEvents.set(event, title);
    }
  }

  #seeMail(text, { tool }) {
    const { inbox_summary, current_folder, opened_email, decisions, email_id } = this.observation;
    if (SHOWS_MAIL.includes(tool) || decisions) {
      const history = tool === "view_thread" && { folder: "Earlier in threads" };
      for (const email of formats.emails(text)) {
        merge(this.emails, email.id, { ...email, unread: false, ...(this.emails.has(email.id) || history) });
      }
    }
    if (inbox_summary && [null, "open_folder", "search_emails"].includes(tool)) {
      if (tool !== "search_emails") this.folders = formats.folders(text);
      for (const email of formats.listing(text)) merge(this.emails, email.id, email);
    }
    const change = formats.filing(text);
    if (change) merge(this.emails, change.id, change);
    for (const { id, sender, subject, unread } of inbox_summary ?? []) {
      merge(this.emails, id, { id, from: sender, subject, unread, folder: current_folder });
    }
    for (const [id, decision] of (decisions ?? []).map(formats.decision))
      merge(this.emails, id, { id, decision });
    this.current.email = opened_email?.id ?? email_id;
  }

  #seeCalendar(text, { tool }) {
    const hasOneDay = "conflicts" in this.observation;
    for (const { events, ...day } of tool === "check_calendar" ? formats.days(text).reverse() : []) {
      const key = (this.current.day = hasOneDay ? ONLY_DAY : day.name);
      merge(this.days, key, { ...day, seen: true });
      for (const event of events) {
        merge(this.events, event.id, { ...event, day: key });
        this.unseenEvents.delete(event.id);
      }
    }
    const event = formats.booking(text);
    if (event) {
      const day = (this.current.day = event.day ?? ONLY_DAY);
      if (!this.days.has(day)) this.days.set(day, { name: day });
      merge(this.events, event.id, { ...event, day, changed: true });
      this.unseenEvents.delete(event.id);
    }
  }

  #seeChat(text, { tool }) {
    for (const { name, topic, posts } of tool === "read_messages" ? formats.channels(text) : []) {
      const channel = this.#channel(name);
      // The tool leaves out the agent's own posts, which keep their place among those that were read.
      channel.posts.push(...posts.slice(channel.posts.filter((post) => !post.own).length));
      Object.assign(channel, { topic, seen: true, unread: false });
    }
  }

  #seeSent(text, { tool, values }) {
    const to = formats.readers(text);
    const body = asText(values.body ?? values.reply_body ?? values.message);
    const carries = ["attach", "answer"]
      .filter((name) => asText(values[name]))
      .map((name) => `${name}: ${asText(values[name])}`)
      .join(" · ");
    if (to && tool === "send_message") {
      this.#channel(to).posts.push({ from: "You", text: body, carries, own: true });
    } else if (to || (tool === "reply" && this.observation.decisions)) {
      const original = values.email_id && this.#email(asText(values.email_id));
      const subject = original ? `Re: ${original.subject ?? original.id}` : asText(values.subject);
      this.sent.push({ to: to ?? original?.from, subject, body, carries, replyTo: original?.id });
    }
  }

  #seeDesk(text, { values }) {
    // A result can quote the agent, whose words must not pass for a colleague's move.
    const quoted = asText(values.feedback_to_agent ?? values.reason).trim();
    for (const result of formats.deskResults(quoted.includes("\n") ? text.replace(quoted, "") : text)) {
      for (const record of formats.records(result)) merge(this.records, record.id, record);
      const entry = formats.receipt(result);
      if (entry) this.ledger.push(entry);
    }
  }

  /** Tools take an id in any case, or its number alone. An agent can also name an email that it has not seen. */
  #email(given) {
    const bare = (id) => id.toLowerCase().replace(/email|[^a-z\d]/g, "");
    return (
      this.emails.get(given) ??
      [...this.emails.values()].find(({ id }) => bare(id) === bare(given)) ?? { id: given }
    );
  }

  #channel(name) {
    return this.channels.get(name) ?? merge(this.channels, name, { name, posts: [] });
  }
}
