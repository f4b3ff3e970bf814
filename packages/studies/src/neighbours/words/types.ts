import type { Actor, Card, Edition, EventOf, EventType, Face, Level } from '@skatfall/engine/basics';
import type { Player, RemarkKind, ScenarioEvent, Seat, Side } from '@skatfall/engine/basics';
import type { Place } from '../changes/cards.ts';

export type Flag =
  'deliberate' | 'seen' | 'identifiable' | 'held' | 'twelveCards' | 'sorted' | 'done' | 'pulled' | 'last';

/** For each event: what its actor has done, as a participle, and its moment, as a noun. */
export type ActWords = { [Type in EventType]: (event: EventOf<Type>) => [done: string, moment: string] };

/** Up to `limits`, every entry is a clause that follows "wenn" or "if". */
export interface Words {
  edition: Record<Edition, string>;
  claimsWin(by: Actor): string;
  dropsLevel(by: Actor, level: Level): string;
  dropsTricks(by: Actor, gives: number): string;
  grants(by: Actor, tricks: number): string;
  dropsCondition(by: Actor): string;
  saysNothing(event: ScenarioEvent): string;
  remark: Record<RemarkKind, (by: Actor) => string>;
  face: Record<'drop-card' | 'throw-cards', (by: Actor, face: Face) => string>;
  flag: Record<Flag, (by: Actor, value: boolean) => string>;
  misdealt(isKnown: boolean): string;
  nobodysFault: string;
  proven(event: ScenarioEvent): string;
  /** `declarer` is given where the search, and not the scenario, has let him win the auction. */
  later(event: ScenarioEvent, anchor: ScenarioEvent, declarer?: Seat): string;
  earlier(event: ScenarioEvent, anchor: ScenarioEvent): string;
  otherActor(event: ScenarioEvent, other: Seat, declarer: Player | undefined): string;
  omitted(event: ScenarioEvent): string;
  reacts(type: 'accept' | 'demand-play-on' | 'pass-in', seats: Seat[]): string;
  bid(bid: number, was: number): string;
  points(side: Side, points: number, was: number | undefined, tricks: number): string;
  moved(card: Card, from: Place, to: Place): string;
  /** `to` is absent where nobody has named the place of `other`. */
  swapped(card: Card, from: Place, other: Card, to: Place | undefined): string;

  limits: {
    combined: string;
    otherGame: string;
    playedCards: string;
    noCards: string;
    unnamedCards: string;
    countedPoints: string;
    nothingToCompare: string;
    furtherSwaps(count: number): string;
    distantPoints(around: number): string;
  };
  sentence(condition: string): string;
  variantOf(title: string): string;
  description(condition: string): string;
}
