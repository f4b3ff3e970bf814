import type {
  Actor,
  Card,
  Edition,
  EventOf,
  EventType,
  Holding,
  Player,
  Scenario,
  TableView,
  Text,
} from '@skatfall/engine/basics';
import type { Beat } from './beats.ts';

/** A player goes by his seat until he is the declarer. */
export type Role = Actor | 'declarer';

export interface Act {
  by: Role;
  /** The predicate. It begins with the verb, so that German can put the subject behind it. */
  does: string;
  /** Opens the sentence. */
  when?: string;
  /** It tells how things stand, and is no step in time. */
  state?: boolean;
  /** It is not joined to the act before. */
  apart?: boolean;
  /** Nothing has happened before it. */
  first?: boolean;
}

/** An act, which may share its sentence with the same person's next one, or a whole sentence. */
export type Passage = Act | string;

/** Rulings turn on when something was done, so the story says it where the events before do not. */
export type Moment = 'before-bidding' | 'bidding' | 'before-announcement' | 'before-lead' | 'after-game';

export interface Scene extends Pick<Beat, 'before' | 'after'> {
  /** Whoever the event is `by`. */
  by: Role;
  role(name: Actor): Role;
  /** The declarer has picked up the skat, or started with a game that implies it. */
  pickedUp: boolean;
  discarded: boolean;
}

export type EventTellers = { [T in EventType]: (event: EventOf<T>, scene: Scene) => Passage[] };

/** The words of one language for the facts of a case. None of them may hint at the ruling. */
export interface Teller {
  fourAtTable: string;
  dealerIsRearhand: string;
  dealt: string;
  start(start: NonNullable<Scenario['start']>, pickedUp: boolean): Passage[];
  /** `still`: after tricks have been played. */
  holds(
    place: Role | 'defenders',
    cards: Card[],
    table: TableView,
    options: { whole: boolean; still: boolean },
  ): Passage;
  liesIn(place: 'skat' | 'discard' | 'played', cards: Card[], table: TableView): string;
  /** All of one place. */
  holdings(holdings: Holding[], role: Scene['role'], still: boolean): Passage;
  events: EventTellers;
  /** Two or more in a row. */
  tricks(tricks: { event: EventOf<'trick'>; after: TableView }[]): string;
  /** The declarer's card points after tricks that were told card by card. */
  standing(table: TableView): Act;
  moments: Record<Moment, string>;
  says(words: Text, by: Role | undefined, paraphrased: boolean): Passage;
  alleged: string;
  disputed: string;
  repaired: string;
  /** Adverbs for a person's further acts, used in turn. */
  then: string[];
  now: string;
  /** He does what the person before him did. */
  likewise(by: Role): string;
  /** `again`: the sentence before was about the same person. */
  sentence(by: Role, predicates: string[], opening: string | undefined, again: boolean): string;
  ask(edition: Edition): string;
}

export const roleAt =
  (declarer: Player | undefined, seats: 3 | 4) =>
  (name: Actor): Role => {
    const seat = name === 'dealer' && seats === 3 ? 'rearhand' : name;
    return seat === declarer ? 'declarer' : seat;
  };
