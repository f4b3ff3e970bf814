/** Impossible or unreadable input. A bug throws instead. */
export interface Problem {
  code: string;
  /** In the language asked for. */
  message: string;
  /** Points into the scenario, as in `events[3].cards`. Empty for the whole. */
  path: string;
  /** Counted from 1, where the scenario was read from text. */
  line?: number;
}

export type Result<T> = { ok: true; value: T } | { ok: false; error: Problem };
