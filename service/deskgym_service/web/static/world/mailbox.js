import { button, empty, facts, h, muted, panel, tag } from "../dom.js";

export function mailbox(world, onPick) {
  const { progress } = world.observation;
  const otherwise = world.folders.length ? "Folder not seen yet" : "Inbox";
  const filed = Map.groupBy(world.emails.values(), (email) => email.folder ?? otherwise);
  const unlisted = world.folders.filter((name) => !filed.has(name));
  const answered = new Set(world.sent.map((message) => message.replyTo));
  const received = (email) =>
    receivedEmail(email, answered.has(email.id), email.id === world.current.email, onPick);
  const unfold = () => {
    const rows = [...element.querySelectorAll("details")];
    const open = rows.some((row) => !row.open);
    rows.forEach((row) => (row.open = open));
  };
  const element = panel(
    "Mailbox",
    h(
      "div.row",
      {},
      progress && muted(`${progress.decided} of ${progress.total} decided`),
      world.emails.size > 1 && button("Fold or unfold all", unfold, { class: "link" }),
    ),
    world.emails.size === 0 && empty("The inbox has not been read yet."),
    [...filed].map(([name, emails]) => folder(name, emails.map(received))),
    world.sent.length > 0 && folder("Sent", world.sent.map(sentEmail)),
    unlisted.length > 0 && h("p.footnote", {}, `Other folders: ${unlisted.join(", ")}`),
  );
  return element;
}

function folder(name, rows) {
  return h(
    "div",
    { role: "group", "aria-label": name },
    h("h3.divider", {}, name, muted(String(rows.length))),
    rows,
  );
}

function receivedEmail(email, isAnswered, isCurrent, onPick) {
  const marks = [
    email.flagged && tag("flagged", "warn"),
    isAnswered && !email.decision && tag("replied", "good"),
    email.decision && tag(email.decision, "accent"),
  ];
  const sender = email.from?.split(" <")[0] ?? "";
  return h(
    "details.email",
    { "data-key": `${email.id}/${isCurrent}`, "data-unread": email.unread, open: isCurrent },
    h(
      "summary",
      { onclick: () => onPick("email_id", email.id) },
      h("span.line", {}, h("b", {}, sender), h("code", {}, email.id), h("time", {}, email.received)),
      h("span.line", {}, h("span.subject", {}, email.subject), marks),
    ),
    headers({ From: email.from, To: email.to, Cc: email.cc, Files: email.attachments }),
    email.body === undefined ? empty("Not opened yet.") : h("p.prose", {}, email.body),
  );
}

function sentEmail({ to, subject, body, carries }, index, all) {
  const isLatest = index === all.length - 1;
  return h(
    "details.email",
    { "data-key": `sent/${index}/${isLatest}`, open: isLatest },
    h(
      "summary",
      {},
      h("span.line", {}, h("b", {}, `To ${to ?? "the sender"}`)),
      h("span.line", {}, h("span.subject", {}, subject || "(no subject)")),
    ),
    h("p.prose", {}, body),
    carries && h("p.muted", {}, carries),
  );
}

function headers(values) {
  return facts(Object.fromEntries(Object.entries(values).filter(([, value]) => value)));
}
