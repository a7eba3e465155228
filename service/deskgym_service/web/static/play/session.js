// What a person is playing: the episode, and the lines of play that they left by stepping back.

import { close, Episode, onWire } from "../service/episode.js";

const STORAGE_KEY = "deskgym-play-1";

/** How many moves two lines of play share. */
export function sharedMoves(one, other) {
  const differs = one.findIndex(([action], index) => action !== other[index]?.[0]);
  return differs < 0 ? one.length : differs;
}

const begins = (line, moves) => sharedMoves(moves, line) === moves.length;

export class Session {
  #connection;
  attempts = [];

  static async begin(connection, setup, moves = [], digest = null) {
    const session = new Session();
    session.#connection = connection;
    session.episode = await Episode.open(connection, setup, moves, digest);
    session.task = await connection.call("describe", { setup: onWire(session.episode.setup) });
    return session;
  }

  /** The record of what this tab was playing before a reload, if anything. */
  static saved() {
    return JSON.parse(sessionStorage.getItem(STORAGE_KEY));
  }

  static async restore(connection, { id, setup, moves, digest, attempts }) {
    close(connection, id);
    return Object.assign(await Session.begin(connection, setup, moves, digest), { attempts });
  }

  save() {
    const { id, setup, moves, last } = this.episode;
    sessionStorage.setItem(
      STORAGE_KEY,
      JSON.stringify({ id, setup, moves, digest: last.digest, attempts: this.attempts }),
    );
  }

  /** The lines of play that the episode does not itself contain. */
  get otherAttempts() {
    return this.attempts.filter(({ moves }) => !begins(this.episode.moves, moves));
  }

  /** Forks to these moves, and keeps the line that is left. */
  async goTo(moves) {
    const left = this.episode;
    this.episode = await Episode.open(this.#connection, left.setup, moves);
    left.close();
    if (!this.attempts.some((attempt) => begins(attempt.moves, left.moves))) {
      const others = this.attempts.filter((attempt) => !begins(left.moves, attempt.moves));
      this.attempts = [...others, { moves: left.moves, score: left.last.result.score }];
    }
  }
}
