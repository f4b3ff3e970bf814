import { rule } from '@skatfall/engine';
import { contractOf, PLAYERS, UNKNOWN } from '@skatfall/engine/basics';
import type { Card, GameName, Player, Scenario, ScenarioEvent, TableView } from '@skatfall/engine/basics';

/** Why a record cannot hold a scenario: it does not begin with the deal, or the server has no such move. */
export type IssObstacle = { obstacle: 'start' } | { obstacle: 'event'; event: number };

const seatOf = (seat: string): number => PLAYERS.indexOf(seat as Player);
const padded = (cards: Card[] = [], count: number): string[] =>
  Array.from({ length: count }, (_, index) => cards[index] ?? UNKNOWN);

function gameWord(game: GameName): string {
  const { type, ouvert, hand, schneider, schwarz } = contractOf(game);
  return [type[0]!.toUpperCase(), ouvert && 'O', hand && 'H', schneider && 'S', schwarz && 'Z']
    .filter(Boolean)
    .join('');
}

/** The moves of one event, or nothing if the server has none for it. */
function movesOf(
  event: ScenarioEvent,
  before: ScenarioEvent | undefined,
  table: TableView,
  skat: string,
): string | undefined {
  if (event.disputed || table.act?.irregular) return undefined;
  if (event.type === 'trick') return table.trick.map(({ seat, card }) => `${seatOf(seat)} ${card}`).join(' ');
  const who = 'by' in event && event.by ? seatOf(event.by) : -1;
  if (who < 0) return undefined;
  switch (event.type) {
    case 'bid':
      return `${who} ${event.value}`;
    case 'hold':
      return `${who} y`;
    case 'pass':
      return `${who} p`;
    case 'pick-up-skat':
      return `${who} s w ${skat}`;
    // The server takes the discard with the game.
    case 'discard':
      return '';
    case 'announce': {
      const discard = before?.type === 'discard' ? (before.cards ?? []) : [];
      return event.game === 'unknown' ? undefined : `${who} ${[gameWord(event.game), ...discard].join('.')}`;
    }
    case 'play':
      return event.card && !event.pulled ? `${who} ${event.card}` : undefined;
    case 'show-cards':
      return event.claim ? undefined : `${who} ${['SC', ...(event.cards ?? [])].join('.')}`;
    case 'concede':
    case 'accept':
      return `${who} RE`;
    default:
      return undefined;
  }
}

/** A record of the International Skat Server, without a result. */
export function writeIss(scenario: Scenario): string | IssObstacle {
  const { cards = {}, events, title } = scenario;
  const ruled = rule(scenario);
  if (!ruled.ok || scenario.start || scenario.given || cards.defenders) return { obstacle: 'start' };
  const skat = padded(cards.skat, 2).join('.');
  const moves = events.map((event, index) =>
    movesOf(event, events[index - 1], ruled.value.timeline[index]!.table, skat),
  );
  if (moves.includes(undefined)) return { obstacle: 'event', event: moves.indexOf(undefined) };
  const deal = [...PLAYERS.flatMap((player) => padded(cards[player], 10)), skat].join('.');
  const id = /ISS\D+(\d+)/.exec(JSON.stringify(title ?? ''))?.[1] ?? 0;
  return `(;GM[Skat]PC[Skatfall]ID[${id}]MV[${['w', deal, ...moves].filter(Boolean).join(' ')} ]R[unknown] ;)\n`;
}
