// An episode on the service. The page's record is the truth, and the service's copy can always be rebuilt.

const STRAYED = ["unknown_episode", "conflict", "episode_closed", "busy"];
const PART_CHARACTERS = 2 ** 20;

/** How many of the first moves make one part of a record that may be longer than any frame. */
function fitting(moves) {
  let size = 0;
  const over = moves.findIndex((move) => (size += move.flat().join("").length) > PART_CHARACTERS);
  return over < 0 ? moves.length : Math.max(over, 1);
}

function newId() {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(16).padStart(8, "0")).join("");
}

/** The page keeps a seed as text, since it may not fit in a number. */
export const onWire = (setup) => ({ ...setup, seed: BigInt(setup.seed) });

export class Episode {
  #connection;
  moves = [];
  turns = [];

  constructor(connection, setup) {
    this.#connection = connection;
    this.setup = setup;
    this.id = newId();
  }

  /** A reset, or with moves a fork. */
  static async open(connection, setup, moves = [], digest = null) {
    const episode = new Episode(connection, setup);
    await episode.advanceTo(moves, digest);
    return episode;
  }

  get last() {
    return this.turns.at(-1);
  }

  /** The episode in the shape of a trajectory, which is what the views take. */
  get history() {
    const [opening, ...later] = this.turns.map((turn) => turn.result);
    const steps = later.map((result, index) => ({ ...result, action: JSON.parse(this.moves[index][0]) }));
    return { observation: opening.observation, steps };
  }

  /** Replays recorded moves, which begin with those already made. It asks no model. */
  async advanceTo(moves, digest = null) {
    const turns = [...this.turns];
    let sent = 0;
    do {
      const end = sent + fitting(moves.slice(sent));
      const opened = await this.#connection.call("open", {
        episode: this.id,
        setup: onWire(this.setup),
        moves: moves.slice(sent, end),
        after: sent ? turns[sent].digest : null,
        digest: end === moves.length ? digest : null,
        known: turns.length,
      });
      this.setup = { ...this.setup, task: opened.task, task_version: opened.task_version };
      turns.push(...opened.turns);
      sent = end;
    } while (sent < moves.length);
    this.moves = [...moves];
    this.turns = turns;
  }

  /** `action` is JSON text. */
  async step(action) {
    const turn = await this.#callHere("step", { action });
    this.moves.push([turn.action ?? action, turn.outputs ?? []]);
    this.turns.push(turn);
  }

  async grade() {
    return this.last.result.grade ?? this.#callHere("grade");
  }

  close() {
    close(this.#connection, this.id);
  }

  async #callHere(op, fields = {}) {
    const call = () => this.#connection.call(op, { episode: this.id, digest: this.last.digest, ...fields });
    try {
      return await call();
    } catch (error) {
      if (!STRAYED.includes(error.code)) throw error;
      // Under a new id, so that neither another tab nor a step that we gave up on is part of this history.
      this.close();
      this.id = newId();
      await this.advanceTo(this.moves, this.last.digest);
      return call();
    }
  }
}

/** A failure needs no handling: an episode that is left open expires. */
export function close(connection, id) {
  connection.call("close", { episode: id }).catch(() => {});
}

/** The solver's moves. The service refuses unless its operator allows it. */
export async function solve(connection, setup) {
  return (await connection.call("solve", { setup: onWire(setup) })).map((action) => [action, []]);
}
