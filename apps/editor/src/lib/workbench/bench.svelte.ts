import type { Line, MaybeCard, Player, Scenario, ScenarioEvent, TableView } from '@skatfall/engine/basics';
import { untrack } from 'svelte';
import { saveDraft, type Draft } from '../drafts/store.ts';
import type { Review } from '../engine/review.ts';
import { names } from '../events/words.ts';
import { settings } from '../settings.ts';
import { openingSkip } from '../setup/beginning.ts';
import { bareTable } from './bare-table.ts';
import { History } from './history.svelte.ts';
import { Reviewer } from './reviewer.svelte.ts';
import { holderOf } from './turn.ts';
import { asVariant } from './variant.ts';

export type Opened = Omit<Draft, 'changed'>;

/** One scenario being worked on: its history, the step on show, and the engine's view of it. */
export class Bench {
  readonly id: string;
  readonly publishedId: string | undefined;
  readonly history: History<Scenario>;
  readonly reviewer = new Reviewer();
  tab = $state<'setup' | 'events'>('setup');
  /** A line of play that takes the table's place. Any step or edit ends it. */
  line = $derived.by((): Line | undefined => void [this.scenario, this.tab]);
  #cursor = $state(Infinity);
  #placingNow = $state(true);
  #plays = Promise.resolve();

  constructor({ id, scenario, publishedId }: Opened) {
    this.id = id;
    this.publishedId = publishedId;
    this.history = new History(scenario);
    if (scenario.events.length > 0) this.tab = 'events';
  }

  get scenario(): Scenario {
    return this.history.present;
  }

  /** Nothing has happened that could be ruled on. */
  get blank(): boolean {
    return this.scenario.events.length === 0 && !this.review?.problem;
  }

  get review(): Review | undefined {
    return this.reviewer.latest;
  }

  /** The table before the first event, and after each that could be played. */
  get tables(): TableView[] {
    const ruling = this.review?.ruling;
    return ruling ? [ruling.opening, ...ruling.timeline.map(({ table }) => table)] : [bareTable(this.scenario)];
  }

  /** In a case that begins in mid-game: the set-up shows the hands then, and not those that were dealt. */
  get placingNow(): boolean {
    return this.#placingNow && !!openingSkip(this.scenario);
  }

  set placingNow(now: boolean) {
    this.#placingNow = now;
  }

  /** How many events have happened at the moment on show. */
  get step(): number {
    return this.tab === 'setup' ? Number(this.placingNow) : Math.min(this.#cursor, this.scenario.events.length);
  }

  /** The table at this step, or at the last one that could be played. */
  get table(): TableView {
    return this.tables.slice(0, this.step + 1).at(-1)!;
  }

  /** The event in words. Until the engine has answered, its name stands in. */
  sentence(event: ScenarioEvent): string {
    return this.review?.sentences?.[JSON.stringify(event)] ?? names[event.type].name;
  }

  goTo(step: number): void {
    [this.tab, this.line] = ['events', undefined];
    this.#cursor = step >= this.scenario.events.length ? Infinity : Math.max(0, step);
  }

  save(): void {
    saveDraft(this.id, this.scenario, { publishedId: this.publishedId });
  }

  /** `typing` names a field whose keystrokes are undone together. */
  update(scenario: Scenario, typing?: string): void {
    this.history.push(asVariant(this.scenario, scenario), typing);
    this.save();
  }

  undo(): void {
    this.history.undo();
    this.save();
  }

  redo(): void {
    this.history.redo();
    this.save();
  }

  setEvents(events: ScenarioEvent[], step: number): void {
    this.update({ ...this.scenario, events });
    this.goTo(step);
  }

  insert(events: ScenarioEvent[]): void {
    this.setEvents(this.scenario.events.toSpliced(this.step, 0, ...events), this.step + events.length);
  }

  /** Resolves when `review` belongs to the present scenario. */
  settled(): Promise<void> {
    const [scenario, lang] = [this.scenario, settings.lang];
    return untrack(() => this.reviewer.request(scenario, lang));
  }

  /** Clicks may come faster than rulings, and each card must learn from the one before whose turn it is. */
  play(card: MaybeCard, player?: Player): void {
    this.#plays = this.#plays.then(async () => {
      if (!player) await this.settled();
      const by = player ?? holderOf(this.table, card) ?? this.table.turn ?? 'forehand';
      this.insert([{ type: 'play', by, card }]);
    });
  }
}
