import { gameName, type Level, type Seat, type Statement } from '@skatfall/engine/basics';
import type { Situation, SpokenOrder } from '../options/situation.ts';
import { capital } from '../words.ts';
import { and, NAMES } from './grammar.ts';

const LEVELS: Record<Level, string> = {
  simple: ' a simple game',
  schneider: ' with Schneider',
  schwarz: ' with Schwarz',
};

function ended({ verdict, game, level, score, options }: Statement): string[] {
  const points = score === undefined ? '' : ` and scores ${score < 0 ? 'minus' : 'plus'} ${Math.abs(score)}`;
  const how = `has ${verdict}${level ? LEVELS[level] : ''}${points}`;
  const written = game
    ? ` The game written down is ${gameName(game, 'en')}.`
    : options
      ? ' The game for the list is yet to be named.'
      : '';
  return [
    `The declarer ${how}.`,
    `The game is over: the declarer ${how}.`,
    `The game comes to an end at this point. The declarer ${how}.`,
  ].map((text) => text + written);
}

const ORDERS: Record<SpokenOrder, string> = {
  'correct-bid': 'The bid does not count.',
  'return-cards': 'The numbers of cards are put right.',
  'redraw-skat': 'A new skat is drawn blind.',
  'restore-skat': 'The original skat is restored.',
  'restart-bidding': 'The bidding starts afresh.',
  'announce-game': 'A valid announcement is still due.',
  'correct-card': 'The wrong card is corrected.',
  'hand-over-trick': 'The trick goes to the side that won it.',
};

const GOING_ON: Record<Situation['stage'], string[]> = {
  bidding: ['The deal stands.', 'The deal stands.', 'The deal stands, and is not dealt again.'],
  announcing: [
    'The game must be played.',
    'The game must be played, and is scored as it ends.',
    'The declarer must play his game. It is then scored just as it turns out in the end.',
  ],
  playing: [
    'The game must be played on.',
    'The game must be played on, and is scored as it ends.',
    'The game is not over. It must be played on, and is scored as it turns out in the end.',
  ],
  finished: [
    'The game is not over yet.',
    'The game is not over yet, and is scored as it ends.',
    'The game is not over yet. It is scored only later, just as it turns out in the end.',
  ],
};

function rights({ options = [] }: Statement, { ruling, table }: Situation): string | undefined {
  if (options.includes('pass-in')) return 'The declarer may choose between playing and passing in.';
  const own = ruling.options.some(({ type, seat }) => options.includes(type) && seat === table.declarer);
  const acts = [
    options.includes('accept') && 'agree',
    options.includes('demand-play-on') && 'demand to play on',
  ].filter(Boolean);
  return acts.length > 0 ? `The ${own ? 'declarer' : 'defenders'} may ${acts.join(' or ')}.` : undefined;
}

const named = (seats: Seat[]): string => capital(and(seats.map((seat) => NAMES[seat])));

function goesOn(statement: Statement, situation: Situation): string[] {
  const { orders = [], barred, warned } = statement;
  const right = rights(statement, situation);
  const details = [
    right,
    barred && (barred.length > 0 ? `${named(barred)} may no longer bid.` : 'Nobody is barred from bidding.'),
    ...orders.map((order) => ORDERS[order as SpokenOrder]),
    warned && `${named(warned)} ${warned.length > 1 ? 'are' : 'is'} reprimanded.`,
  ].filter(Boolean);
  const open = 'The game is not over yet.';
  const leads = right ? ['', open, open] : GOING_ON[situation.stage];
  const needsLead = situation.stage !== 'bidding' || details.length < 2;
  return leads.map((lead, style) => [style > 0 || needsLead ? lead : '', ...details].join(' ').trim());
}

const REDEAL = [
  'The cards are dealt again.',
  'The deal is void, and the cards are dealt again.',
  'The deal is void and is not written down. The cards are dealt again.',
  'The deal is void and is not written down. The cards are shuffled, cut and dealt all over again.',
  'The deal is void and does not go on the list. Nobody scores for it. The cards are shuffled, cut and dealt all over again.',
];

const PASSED_IN = [
  'The deal is passed in.',
  'The deal is passed in, and the next player deals.',
  'The deal goes on the list as passed in. Then the next player deals.',
  'The deal goes on the list as passed in. Nobody scores for it, and the next player deals.',
  'The deal goes on the list as passed in. Nobody scores anything for it. After that it is the next player’s turn to deal.',
];

export function wordings(statement: Statement, situation: Situation): string[] {
  if (statement.verdict === 'redeal') return REDEAL;
  if (statement.verdict === 'passed-in') return PASSED_IN;
  if (statement.verdict === 'continue') return goesOn(statement, situation);
  return situation.stage === 'finished' ? ended(statement).slice(0, 1) : ended(statement);
}
