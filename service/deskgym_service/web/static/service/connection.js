// One socket that reconnects, and resends whatever has not been answered.

import { decode, encode } from "./msgpack.js";

const RESEND_AFTER = 5_000;
const PATIENCE = 60_000;

/** Built from parts, so that a token in the page's own address goes no further. */
export const PAGE_URL = location.origin + location.pathname;
export const serviceUrl = (path) => new URL(`../${path}`, PAGE_URL).href;

export class Fault extends Error {
  constructor({ code, message }) {
    super(`${message} (${code})`);
    this.code = code;
  }
}

const backoff = (tries) => Math.min(2_000, 100 * 2 ** tries) * (0.5 + Math.random() / 2);

export class Connection {
  #socket;
  #pending = new Map();
  #lastId = 0;
  #report;

  /** `report` is told the state, "up" or "waiting", and a few words on it. */
  constructor(report) {
    this.#report = report;
    this.#connect(0);
  }

  /** Gives the operation's value, or throws a Fault. It waits out outages for a minute. */
  call(op, fields = {}) {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      const frame = encode([[id, { op, ...fields }]]);
      const call = { id, frame, resolve, reject, tries: 0, deadline: performance.now() + PATIENCE };
      this.#pending.set(id, call);
      this.#send(call);
    });
  }

  #connect(failures) {
    const socket = (this.#socket = new WebSocket(serviceUrl("v1/socket").replace("http", "ws")));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      failures = 0;
      this.#report("up", "Connected");
      this.#pending.forEach((call) => this.#send(call));
    };
    socket.onmessage = ({ data }) => decode(data).forEach((reply) => this.#receive(...reply));
    socket.onclose = () => {
      this.#report("waiting", "Reconnecting");
      setTimeout(() => this.#connect(failures + 1), backoff(failures));
    };
  }

  #send(call) {
    if (performance.now() > call.deadline) {
      this.#settle(call, call.fault ?? { code: "unavailable", message: "the service does not answer" });
      return;
    }
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(call.frame);
    this.#resendIn(call, RESEND_AFTER);
  }

  #resendIn(call, delay) {
    clearTimeout(call.timer);
    call.timer = setTimeout(() => this.#send(call), delay);
  }

  #receive(id, fault, value) {
    // A frame that is refused whole is not named. Ours are well formed, so it was the largest.
    const call = id === null ? this.#largest() : this.#pending.get(id);
    if (!call) return;
    if (fault?.retryable) {
      call.fault = fault;
      this.#report("waiting", `Waiting (${fault.code})`);
      this.#resendIn(call, backoff(call.tries++));
    } else {
      this.#report("up", "Connected");
      this.#settle(call, fault, value);
    }
  }

  #largest() {
    return [...this.#pending.values()].sort((a, b) => b.frame.length - a.frame.length)[0];
  }

  #settle(call, fault, value) {
    clearTimeout(call.timer);
    this.#pending.delete(call.id);
    if (fault) call.reject(new Fault(fault));
    else call.resolve(value);
  }
}
