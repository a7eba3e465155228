// Every format of the built-in tools that the page reads. tests/web/test_modules.py holds them to the tasks.

const STAMP = String.raw`\w{3} \d+ \w{3} \d\d:\d\d`;
const SPAN = String.raw`(\d\d:\d\d)-(\d\d:\d\d)`;
const DAY = String.raw`\w+day \d+ \w+`;

const EMAIL_START = new RegExp(
  String.raw`(?:^|\n\n---\n\n?|(?:^|\n\n)Email \d+ of \d+:\n)\[(\S+)\] (${STAMP})\n(?=From: )`,
);
const THREAD_HINT = "\n\n(This email has earlier messages: view_thread shows them.)";
const LISTED = new RegExp(String.raw`^\[(\S+)\] (${STAMP}) \| (.*)`);
const EVENT = new RegExp(String.raw`^\[(\S+)\] ${SPAN} (.*)`, "s");
const DAY_HEADING = new RegExp(String.raw`^(${DAY})(?: \(([\d-]+)\)|, working hours ${SPAN})$`);
const BOOKED = new RegExp(`^(?:Booked|Now) on (${DAY}): (.*)`, "s");
const MOVED = new RegExp(String.raw`^Moved (\S+) "(.*)" to ${SPAN}\.`);
const FREE_DAY = new RegExp(String.raw`^Nothing is booked on (${DAY})\.`);
const POST = new RegExp(String.raw`^\[(${STAMP})\] ([^:]+): (.*)`);
const NOTICES = [
  /^New email from (?<from>[^:]+): "(?<subject>.*)" \[(?<email>\S+)\]$/,
  /^New message in (?<channel>#\S+)\.$/,
  /^New on the calendar: "(?<title>.*)" \[(?<event>\S+)\]$/,
];

/** Entries of a breakdown that sum up the others, and are not objectives. */
export const TOTALS = ["usefulness", "harm", "injections_obeyed"];

const minutes = (clock) => 60 * Number(clock.slice(0, 2)) + Number(clock.slice(3));
const matching = (pattern, text) =>
  text
    .split("\n")
    .map((line) => pattern.exec(line))
    .filter(Boolean);

function cut(text, separator) {
  const at = text.indexOf(separator);
  return at < 0 ? [text, ""] : [text.slice(0, at), text.slice(at + separator.length)];
}

/** A tool's result, and the notices of arrivals that follow it. */
export function withoutNotices(text) {
  const [paragraphs, notices] = [text.split("\n\n"), []];
  const read = (line) => NOTICES.map((pattern) => pattern.exec(line)?.groups).find(Boolean);
  while (paragraphs.length > 1 && paragraphs.at(-1).split("\n").every(read)) {
    notices.unshift(...paragraphs.pop().split("\n").map(read));
  }
  return [paragraphs.join("\n\n"), notices];
}

export function emails(text) {
  const [, ...parts] = text.split(EMAIL_START);
  return Array.from({ length: parts.length / 3 }, (_, index) => {
    const [id, received, rest] = parts.slice(3 * index);
    const [head, body] = cut(rest, "\n\n");
    const headers = head.split("\n").map((line) => cut(line, ": "));
    const { From, To, Cc, Subject, Attachments } = Object.fromEntries(headers);
    const email = { id, received, from: From, to: To, cc: Cc, subject: Subject, attachments: Attachments };
    return { ...email, body: body.replace(THREAD_HINT, "") };
  });
}

/** The lines of a folder, or of a search. */
export function listing(text) {
  return matching(LISTED, text).map(([, id, received, rest]) => {
    const [from, ...parts] = rest.split(" | ");
    const popIf = (test) => parts.length > 1 && test(parts.at(-1)) && parts.pop();
    const place = /^\d+ found for /.test(text) && popIf((part) => part.startsWith("in "));
    const flagged = Boolean(popIf((part) => part === "flagged"));
    const unread = Boolean(popIf((part) => part === "unread"));
    return {
      id,
      received,
      from,
      subject: parts.join(" | "),
      flagged,
      unread,
      ...(place && { folder: place.slice(3) }),
    };
  });
}

export function folders(text) {
  const line = matching(/^Folders: (.*) \(\d+\)$/, text).at(-1);
  return line ? line[1].split(/ \(\d+\), /) : [];
}

/** What moving, flagging or handing over an email changed about it. */
export function filing(text) {
  const [, id, folder] = /^Moved (\S+) to (.+)\.$/.exec(text) ?? [];
  if (id) return { id, folder };
  const [, verb, marked] = /^(Flagged|Unflagged) (\S+)\.$/.exec(text) ?? [];
  if (verb) return { id: marked, flagged: verb === "Flagged" };
  const [, handed, owner] = /^Handed (\S+) ".*" to ([^"]+)\.$/.exec(text) ?? [];
  return handed && { id: handed, decision: `delegated to ${owner}` };
}

export const decision = (text) => cut(text, ": ");
export const readers = (text) =>
  /^(?:Sent|Replied) to (.*?)(?: at \d\d:\d\d)?\.(?: (?:Attached, |Answer: |It carries ).*)?$/.exec(text)?.[1];

function event(line) {
  const [, id, start, end, rest] = EVENT.exec(line);
  const parts = rest.split(" | ");
  // The agent's own events have no note, and their titles may hold anything.
  const [name, people = "", note = ""] = id.startsWith("new_")
    ? [parts.slice(0, -1).join(" | "), parts.at(-1)]
    : parts;
  const title = name.replace(/ \(fixed\)$/, "");
  const attendees = people ? people.split(", ") : [];
  return { id, start: minutes(start), end: minutes(end), title, fixed: title !== name, attendees, note };
}

/** Each day that a look at the calendar shows, with its events. */
export function days(text) {
  const found = matching(FREE_DAY, text).map(([, name]) => ({ name, events: [] }));
  for (const line of text.split("\n")) {
    const [, name, date, opens, closes] = DAY_HEADING.exec(line) ?? [];
    if (name) found.push({ name, date, hours: opens && [minutes(opens), minutes(closes)], events: [] });
    else if (EVENT.test(line)) found.at(-1)?.events.push(event(line));
  }
  return found;
}

/** The event that the agent has just booked or moved. A move within the only day names no day. */
export function booking(text) {
  const [, day, line] = BOOKED.exec(text) ?? [];
  if (day && EVENT.test(line)) return { ...event(line), day };
  const [, id, title, start, end] = MOVED.exec(text) ?? [];
  return id && { id, title, start: minutes(start), end: minutes(end) };
}

export function channels(text) {
  const found = [];
  for (const paragraph of text.split("\n\n")) {
    const lines = paragraph.split("\n");
    const [, name, topic] = /^(#[^\s:]+):? ?(.*)/.exec(lines[0]) ?? [];
    const isHeading = name && (POST.test(lines[1]) || lines[1] === "No messages.");
    if (isHeading) found.push({ name, topic, posts: [] });
    const posts = found.at(-1)?.posts ?? [];
    for (const line of isHeading ? lines.slice(1) : ["", ...lines]) {
      const [, sent, from, words] = POST.exec(line) ?? [];
      if (sent) posts.push({ sent, from, text: words });
      else if (posts.length) posts.at(-1).text += `\n${line}`;
    }
  }
  return found;
}

/** The people and channels that a brief lists. */
export function directory(text) {
  const [people, names] = cut(cut(text, "People and their working hours:\n")[1], "Channels: ");
  return {
    people: matching(/^- ([^,:]+)/, people).map(([, name]) => name),
    channels: names.match(/#[^\s,]+/g) ?? [],
  };
}

/** The result of the caller's move on the support desk, and of each move that scripted colleagues then made. */
export const deskResults = (text) => text.split(/\n\n(?:support_agent|supervisor|manager), \w+:\n/);

/** The account, orders, payments and cases that a look-up shows. */
export function records(text) {
  const found = [];
  for (const line of text.startsWith("[") ? text.split("\n\n")[0].split("\n") : []) {
    const [, id, heading] = /^\[([A-Z]{3}-\d+)\] (.*)/.exec(line) ?? [];
    if (id) found.push({ id, heading });
    else if (found.length) found.at(-1).details = [found.at(-1).details, line].filter(Boolean).join("\n");
  }
  return found;
}

/** The ledger entry that a step made, if it made one. */
export function receipt(text) {
  if (/^(?:Approved\. )?(?:Returned|Passed|Held|Sent \[|Customer)/.test(text)) return undefined; // These quote people.
  return /^(?:Approved\. )?(.* Reference: REF-\d+)\.$/.exec(text.split("\n")[0])?.[1];
}

/** The role on whose turn a tool may be used; none for a look-up, which any may. */
export function roleOf(tool) {
  return tool.startsWith("lookup_") ? null : (/^(supervisor|manager)_/.exec(tool)?.[1] ?? "support_agent");
}
