import { BudgetExceeded } from '../budget.ts';
import { seededRandom } from '../random.ts';
import { openCards, type Box } from './box.ts';
import { deal, fairWishes, lopsidedWishes, rankedWishes, type Wish } from './dealing.ts';
import { within } from './effort.ts';
import { findException, type Question } from './enumeration.ts';
import type { Frame } from './frame.ts';
import type { Answer, Layout } from './types.ts';

/** An answer whose witnesses have no lines yet. */
export interface Finding {
  method: Answer['method'];
  yes?: Layout;
  no?: Layout;
}

const QUICK_PROOF = 2_000;
/** Probes and proofs take turns: so many probes, and such a share of the allowance for either. */
const ROUNDS = [
  { probes: 6, share: 0.01 },
  { probes: 60, share: 0.08 },
];
const SAMPLE_SHARE = 0.2;
const SMALLEST_SAMPLE = 8;
const LARGEST_SAMPLE = 2_000;

/** One question about all fitting layouts. */
export class Inquiry {
  private readonly found: Omit<Finding, 'method'> = {};
  private readonly random = seededRandom(1);
  private readonly root: Box;
  private probed = 0;
  private decided = 0;

  constructor(
    private readonly frame: Frame,
    private readonly question: Question,
  ) {
    if (!frame.root) throw new RangeError('No layout fits.');
    this.root = frame.root;
  }

  /** Spends about `allowance` at most, unless a single layout needs more. */
  run(allowance: number): Finding {
    const { frame, question, root, found } = this;
    const { budget } = frame;
    const start = budget.left;
    const left = (): number => allowance - (start - budget.left);
    const first = frame.find(root);
    if (!first) throw new RangeError('No layout fits.');
    const isKnown = openCards(root) === 0;
    for (const answer of isKnown ? [] : [true, false]) {
      if (question.covers(root, answer, QUICK_PROOF)) return { method: 'proof', [keyOf(answer)]: first };
    }
    const answer = question.decide(frame.boxOf(first));
    found[keyOf(answer)] = first;
    if (isKnown) return { method: 'proof', ...found };

    for (const { probes, share } of ROUNDS) {
      within(budget, share * allowance, () => this.probe(probes, () => this.nextExtreme()));
      if (this.hasBoth() || question.covers(root, answer, share * allowance)) return { method: 'proof', ...found };
    }
    const finished = within(budget, left() - SAMPLE_SHARE * allowance, () => {
      const exception = findException(frame, question, answer);
      if (exception) found[keyOf(!answer)] = exception;
      return true;
    });
    if (finished) return { method: 'enumeration', ...found };

    const next = (): Wish[] => (this.probed++ % 2 ? fairWishes(this.random) : lopsidedWishes(frame, root, this.random));
    within(budget, left(), () => this.probe(LARGEST_SAMPLE, next));
    if (this.hasBoth()) return { method: 'proof', ...found };
    if (this.decided < SMALLEST_SAMPLE) throw new BudgetExceeded();
    return { method: 'sample', ...found };
  }

  private hasBoth(): boolean {
    return this.found.yes !== undefined && this.found.no !== undefined;
  }

  /** First the best and the worst cards for each part that has room for any, then lopsided suits. */
  private nextExtreme(): Wish[] {
    const { frame, root } = this;
    const parts = [0, 1, 2].filter((part) => root[part]! & openCards(root));
    const turn = this.probed++;
    const part = parts[turn >> 1];
    return part === undefined ? lopsidedWishes(frame, root, this.random) : rankedWishes(frame, part, turn % 2 === 0);
  }

  private probe(count: number, nextWishes: () => Wish[]): void {
    const { frame, root, random } = this;
    for (let done = 0; done < count && !this.hasBoth(); done++) {
      const wishes = nextWishes();
      const box = deal(frame, root, wishes, random);
      if (box && this.tryDeal(box)) continue;
      // The facts say more than the frame knows, so let them complete the first few wishes.
      const open = wishes.filter(([card]) => openCards(root) & (1 << card));
      const begun = deal(frame, root, open.slice(0, 1 + (done % 6)), random);
      const layout = begun && frame.find(begun);
      if (!layout) continue;
      const answer = this.question.decide(frame.boxOf(layout));
      this.found[keyOf(answer)] ??= layout;
      this.decided++;
    }
  }

  /** False if the deal would be a new witness but does not fit. */
  private tryDeal(box: Box): boolean {
    const key = keyOf(this.question.decide(box));
    const layout = this.found[key] ?? this.frame.find(box);
    if (!layout) return false;
    this.found[key] = layout;
    this.decided++;
    return true;
  }
}

const keyOf = (answer: boolean): 'yes' | 'no' => (answer ? 'yes' : 'no');
