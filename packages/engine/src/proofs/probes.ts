import { seededRandom } from '../random.ts';
import { openCards, type Box } from './box.ts';
import { deal, fairWishes, lopsidedWishes, rankedWishes, type Wish } from './dealing.ts';
import { within } from './effort.ts';
import type { Question } from './enumeration.ts';
import type { Frame } from './frame.ts';
import type { Layout } from './types.ts';

export const keyOf = (answer: boolean): 'yes' | 'no' => (answer ? 'yes' : 'no');

/** A layout may cost this much, or a quarter of all before it. Then it is skipped, since a few cost more than all the rest. */
const PATIENCE = 30_000;
const FAIR_EVERY = 5;

/** Single layouts, put to the question in search of both answers. Where that fails, they are the sample. */
export class Probes {
  readonly found: { yes?: Layout; no?: Layout } = {};
  decided = 0;
  spent = 0;
  private turn = 0;
  private readonly random = seededRandom(1);

  constructor(
    private readonly frame: Frame,
    private readonly root: Box,
    private readonly question: Question,
  ) {}

  hasBoth(): boolean {
    return this.found.yes !== undefined && this.found.no !== undefined;
  }

  /** Probes until both answers are found, or while `goesOn`. It gives up where the budget ends. */
  run(goesOn: () => boolean): void {
    while (!this.hasBoth() && this.frame.budget.left > 0 && goesOn()) this.attempt(() => this.tryWishes());
  }

  tryLayout(layout: Layout): void {
    this.attempt(() => this.record(layout));
  }

  private attempt(work: () => void): void {
    const { budget } = this.frame;
    const before = budget.left;
    within(budget, Math.max(PATIENCE, this.spent / 4), work);
    this.spent += before - budget.left;
  }

  private record(layout: Layout): void {
    const answer = this.question.decide(this.frame.boxOf(layout));
    this.found[keyOf(answer)] ??= layout;
    this.decided++;
  }

  private tryWishes(): void {
    const { frame, root, random } = this;
    const wishes = this.nextWishes();
    const box = deal(frame, root, wishes, random);
    if (box && this.tryDeal(box)) return;
    // The facts say more than the frame knows, so let them complete the first few wishes.
    const open = wishes.filter(([card]) => openCards(root) & (1 << card));
    const begun = deal(frame, root, open.slice(0, 1 + (this.turn % 6)), random);
    const layout = begun && frame.find(begun);
    if (layout) this.record(layout);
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

  /** First the best and the worst cards for each part that has room for any, then mostly lopsided suits. */
  private nextWishes(): Wish[] {
    const { frame, root, random } = this;
    const turn = this.turn++;
    const part = [0, 1, 2].filter((each) => root[each]! & openCards(root))[turn >> 1];
    if (part !== undefined) return rankedWishes(frame, part, turn % 2 === 0);
    return turn % FAIR_EVERY === 0 ? fairWishes(random) : lopsidedWishes(frame, root, random);
  }
}
