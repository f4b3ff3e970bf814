import type { Clause } from '../ruling/types.ts';
import type { Edition } from '../scenario/types.ts';

interface Numbering {
  /** The number since 2018. A leading `~` marks one that is only inferred from its neighbours. */
  now?: string;
  /** The old number, or what stood under it, was seen in no source. */
  unseen?: true;
}

/** By the number that a clause had until 2018. A letter tells apart two rules of one clause. */
const CLAUSES = {
  '2.2.3': { now: '~2.6.3', unseen: true },
  '2.2.5': { now: '2.6.5' },
  '2.4.2': { now: '2.3.2' },
  '3.2.2': { now: '3.2.2' },
  '3.2.4': { now: '3.2.4' },
  '3.2.6': { now: '3.2.6' },
  '3.2.8': {},
  '3.2.9': {},
  '3.2.10': { now: '3.2.13', unseen: true },
  '3.2.11': { now: '~3.2.14', unseen: true },
  '3.2.14': { now: '~3.2.17' },
  '3.2.15': { now: '~3.2.18' },
  '3.2.16': { now: '3.2.19' },
  '3.3.2': { now: '3.3.2' },
  '3.3.7': { now: '3.3.7' },
  '3.3.8': { now: '3.3.8' },
  '3.3.9': { now: '~3.3.9' },
  '3.3.10': { now: '~3.3.10' },
  '3.4.1': { now: '3.5.1' },
  '3.4.4a': { now: '3.5.5' },
  '3.4.4b': { now: '3.6.2', unseen: true },
  '3.4.6': { unseen: true },
  '3.4.8': {},
  '4.1.1': { now: '4.1.1' },
  '4.1.2': { now: '4.1.2' },
  '4.1.3': { now: '4.1.3' },
  '4.1.4': { now: '4.1.4' },
  '4.1.5': { now: '4.1.5' },
  '4.1.6': { now: '4.1.6' },
  '4.1.7': { unseen: true },
  '4.2.3': { now: '4.2.3' },
  '4.2.6': {},
  '4.2.7': { unseen: true },
  '4.2.8': { unseen: true },
  '4.2.9': { now: '4.2.9' },
  '4.2.9b': { now: '4.3.7' },
  '4.3.1': { now: '4.4.1' },
  '4.3.2': { now: '4.4.2' },
  '4.3.3': { now: '4.4.3' },
  '4.3.4': { now: '4.4.4' },
  '4.3.5': { now: '4.4.5' },
  '4.3.6': { now: '4.4.6' },
  '4.4.1': { now: '~4.3.1' },
  '4.4.3': { now: '~4.3.3' },
  '4.4.4': { now: '~4.3.4', unseen: true },
  '4.4.6': {},
  '4.5.2': {},
  '4.5.10': {},
  '5.2.2': { now: '2.5.4' },
  '5.2.3': { now: '~2.5.5' },
  '5.2.4': { now: '~2.5.6' },
  '5.2.5': { now: '~2.5.7' },
  '5.2.7': { now: '2.5.9' },
  '5.2.8': { now: '2.5.10' },
  '5.3.4': { now: '2.5.11' },
  '5.4.1': { now: '3.6.1' },
  '5.4.3': { now: '~3.6.4' },
} satisfies Record<string, Numbering>;

export type ClauseKey = keyof typeof CLAUSES;

/** The citation to use comes first. Where today's number is only inferred, it follows the old one, as unverified. */
export function citationsOf(key: ClauseKey, edition: Edition): Clause[] {
  const { now, unseen }: Numbering = CLAUSES[key];
  const old: Clause = {
    number: key.endsWith('a') || key.endsWith('b') ? key.slice(0, -1) : key,
    edition: 2006,
    verified: !unseen,
  };
  if (edition === 2006 || !now) return [old];
  if (now.startsWith('~')) return [old, { number: now.slice(1), edition, verified: false }];
  return [{ number: now, edition, verified: true }];
}
