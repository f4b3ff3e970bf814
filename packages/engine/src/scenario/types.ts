import type { Card, Rank } from '../skat/card.ts';
import type { GameName, Level, Matadors } from '../skat/contract.ts';
import type { PlaySuit } from '../skat/order.ts';
import type { Player, Seat } from '../skat/seat.ts';
import type { Text } from '../language.ts';
import type { Basis, OptionType, OrderType, RulingField, Status, Verdict } from './outcome.ts';
import type { ScenarioEvent } from './events.ts';
import type { Placeholder } from './findings.ts';
import type { Question } from './question.ts';
import type { Recorded } from './recorded.ts';
import type { Rulebook } from './rulebook.ts';

export const EDITIONS = [2006, 2022] as const;
export type Edition = (typeof EDITIONS)[number];

/** `entries` bounds every other list, such as `topics`. */
export const LIMITS = {
  bytes: 64 * 1024,
  draftBytes: 1024 * 1024,
  events: 200,
  holdings: 50,
  entries: 200,
  rulebookBytes: 48 * 1024,
} as const;

/** Counts the cards of one suit or rank, or one card, at a place. With neither bound it means "at least one". */
export interface Holding {
  seat: Seat | 'skat' | 'defenders' | 'a-defender';
  suit?: PlaySuit;
  rank?: Rank;
  card?: Card;
  min?: number;
  max?: number;
}

/** Cards known to lie at a place. A `??` in the input says nothing, and is left out. */
export type KnownCards = Partial<Record<Player | 'skat' | 'defenders', Card[]>>;

export interface Start {
  declarer: Seat;
  /** Absent where it is not known. */
  bid?: number;
  game?: GameName;
  /** In hand and skat. */
  matadors?: Matadors;
  /** In the ten cards that he was dealt, as he counted them when he bid. */
  matadorsInHand?: Matadors;
}

export interface Expectation {
  status?: Status;
  verdict?: Verdict;
  decided?: 'won' | 'lost';
  game?: GameName;
  level?: Level;
  score?: number;
  basis?: Basis;
  undetermined?: RulingField[];
  barred?: Seat[];
  warned?: Seat[];
  orders?: OrderType[];
  options?: OptionType[];
  clauses?: string[];
  /** Why a committee decided so. It is not compared. */
  comment?: string;
}

/** Where the expected outcome comes from. */
export interface Provenance {
  outcome: 'court' | 'derived';
  /** It differs from the case as published. */
  variant?: boolean;
  /** The rule change of 2018 overtook the decision. */
  overtaken?: boolean;
}

/** A checked scenario in saved notation. It is plain data, and reading it again gives it back. */
export interface Scenario {
  format: 1;
  title?: Text;
  description?: Text;
  source?: Text;
  topics?: string[];
  provenance?: Provenance;
  question?: string | Question;
  /** Names by seat, for readers. */
  players?: Partial<Record<Seat, string>>;
  edition: Edition;
  rulebook?: Rulebook;
  /** 3 if absent, unless it matters whether the dealer sits out. */
  table?: 3 | 4;
  /** What stands below only because the format needs a value. No text of the ruling gives it as a fact. */
  placeholders?: Placeholder[];
  cards?: KnownCards;
  given?: Holding[];
  start?: Start;
  events: ScenarioEvent[];
  expect?: Expectation;
  recorded?: Recorded;
}
