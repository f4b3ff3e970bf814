import { readFileSync } from 'node:fs';
import { readScenario, seededRandom } from '@skatfall/engine';

export const everyField = readScenario(
  readFileSync(new URL('../fixtures/scenario-1-every-field.yaml', import.meta.url), 'utf8'),
).value;

/** A longer hunt: `FUZZ_TIMES=100 FUZZ_SEED=7 npx vitest run tests/input/fuzz`. */
const TIMES = Number(process.env.FUZZ_TIMES ?? 1);
const FIRST_SEED = Number(process.env.FUZZ_SEED ?? 0) * 1e7;
export const FUZZ_TIMEOUT = { timeout: 120_000 * Math.max(TIMES, 1) };

export function chanceOf(seed: number) {
  const random = seededRandom(seed);
  const below = (count: number) => Math.floor(random() * count);
  const pick = <T>(items: readonly T[]): T => items[below(items.length)]!;
  const soup = (pieces: readonly string[], most: number) =>
    Array.from({ length: 1 + below(most) }, () => pick(pieces)).join('');
  return { seed, below, pick, soup };
}

export type Chance = ReturnType<typeof chanceOf>;

/** Tries `check` on inputs that depend on their seed alone, and names the one on which it fails. */
export function fuzz<T>(rounds: number, inputOf: (chance: Chance) => T, check: (input: T) => void): void {
  for (let seed = FIRST_SEED; seed < FIRST_SEED + rounds * TIMES; seed++) {
    const input = inputOf(chanceOf(seed));
    try {
      check(input);
    } catch (cause) {
      throw new Error(`Seed ${seed} fails: ${JSON.stringify(input)}`, { cause });
    }
  }
}

/** Deletes, repeats, replaces or inserts a few stretches of a text. */
export function damaged(text: string, pieces: readonly string[], { below, pick }: Chance): string {
  for (let edits = 1 + below(3); edits > 0; edits--) {
    const [from, length, other] = [below(text.length), pick([0, 1, 1, 2, 5, 30]), below(text.length)];
    const filling = pick(['', pick(pieces), pick(pieces), text.slice(other, other + length)]);
    text = text.slice(0, from) + filling + text.slice(from + pick([0, length]));
  }
  return text;
}

/** Puts other values, from `data` itself or from `values`, at a few places in plain data. */
export function altered<T>(data: T, values: readonly unknown[], { below, pick }: Chance): T {
  const copy = structuredClone(data);
  const placesIn = (node: unknown): [Record<string, unknown>, string][] =>
    node && typeof node === 'object'
      ? Object.entries(node).flatMap(([key, value]) => [[node as Record<string, unknown>, key], ...placesIn(value)])
      : [];
  for (let edits = 1 + below(2); edits > 0; edits--) {
    const places = placesIn(copy);
    const [[node, key], [other, otherKey]] = [pick(places), pick(places)];
    node[pick([key, key, key, Array.isArray(node) ? key : otherKey])] = structuredClone(
      pick([pick(values), other[otherKey]]),
    );
  }
  return copy;
}
