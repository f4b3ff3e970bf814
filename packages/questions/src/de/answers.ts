import { gameName, type Level, type Seat, type Statement } from '@skatfall/engine/basics';
import type { Situation, SpokenOrder } from '../options/situation.ts';
import { capital } from '../words.ts';
import { and, PERSONS } from './grammar.ts';

const LEVELS: Record<Level, string> = { simple: 'einfach ', schneider: 'mit Schneider ', schwarz: 'mit Schwarz ' };

function ended({ verdict, game, level, score, options }: Statement): string[] {
  const how = `${level ? LEVELS[level] : ''}${verdict === 'won' ? 'gewonnen' : 'verloren'}`;
  const points =
    score === undefined ? '' : ` und erhält ${Math.abs(score)} ${score < 0 ? 'Minuspunkte' : 'Pluspunkte'}`;
  const written = game
    ? ` Angeschrieben wird ${gameName(game, 'de')}.`
    : options
      ? ' Das Spiel für die Liste ist noch zu benennen.'
      : '';
  return [
    `Der Alleinspieler hat ${how}${points}.`,
    `Das Spiel ist beendet: Der Alleinspieler hat ${how}${points}.`,
    `Das Spiel ist an dieser Stelle zu Ende. Der Alleinspieler hat es ${how}${points}.`,
  ].map((text) => text + written);
}

const ORDERS: Record<SpokenOrder, string> = {
  'correct-bid': 'Das Reizgebot zählt nicht.',
  'return-cards': 'Die Kartenzahl wird in Ordnung gebracht.',
  'redraw-skat': 'Der Skat wird verdeckt neu gezogen.',
  'restore-skat': 'Der ursprüngliche Skat wird wiederhergestellt.',
  'restart-bidding': 'Das Reizen beginnt von vorn.',
  'announce-game': 'Dazu fehlt noch eine gültige Ansage.',
  'correct-card': 'Die falsche Karte wird berichtigt.',
  'hand-over-trick': 'Der Stich geht an die Partei, die ihn gemacht hat.',
};

const GOING_ON: Record<Situation['stage'], string[]> = {
  bidding: ['Das Spiel bleibt gültig.', 'Das Spiel bleibt gültig.', 'Das Spiel bleibt gültig; neu gegeben wird nicht.'],
  announcing: [
    'Das Spiel muss durchgeführt werden.',
    'Das Spiel muss durchgeführt werden; gewertet wird, wie es ausgeht.',
    'Der Alleinspieler muss sein Spiel durchführen. Es wird so gewertet, wie es am Ende ausgeht.',
  ],
  playing: [
    'Das Spiel muss fortgesetzt werden.',
    'Das Spiel muss fortgesetzt werden; gewertet wird, wie es ausgeht.',
    'Das Spiel ist nicht beendet. Es muss fortgesetzt werden und wird so gewertet, wie es ausgeht.',
  ],
  finished: [
    'Das Spiel ist noch nicht beendet.',
    'Das Spiel ist noch nicht beendet; gewertet wird, wie es ausgeht.',
    'Das Spiel ist noch nicht beendet. Es wird erst später gewertet, und zwar so, wie es ausgeht.',
  ],
};

function rights({ options = [] }: Statement, { ruling, table }: Situation): string | undefined {
  if (options.includes('pass-in')) return 'Der Alleinspieler darf wählen, ob er spielt oder einpasst.';
  const own = ruling.options.some(({ type, seat }) => options.includes(type) && seat === table.declarer);
  const acts = [
    options.includes('accept') && 'zustimmen',
    options.includes('demand-play-on') && 'Weiterspielen verlangen',
  ].filter(Boolean);
  return acts.length > 0
    ? `${own ? 'Der Alleinspieler kann' : 'Die Gegenpartei kann'} ${acts.join(' oder ')}.`
    : undefined;
}

const about = (seats: Seat[], one: string, many: string): string =>
  `${capital(and(seats.map((seat) => PERSONS[seat].name)))} ${seats.length > 1 ? many : one}.`;

function goesOn(statement: Statement, situation: Situation): string[] {
  const { orders = [], barred, warned } = statement;
  const right = rights(statement, situation);
  const details = [
    right,
    barred &&
      (barred.length > 0
        ? about(barred, 'darf nicht mehr reizen', 'dürfen nicht mehr reizen')
        : 'Niemand wird vom Reizen ausgeschlossen.'),
    ...orders.map((order) => ORDERS[order as SpokenOrder]),
    warned && about(warned, 'wird gerügt', 'werden gerügt'),
  ].filter(Boolean);
  const open = 'Das Spiel ist noch nicht beendet.';
  const leads = right ? ['', open, open] : GOING_ON[situation.stage];
  const needsLead = situation.stage !== 'bidding' || details.length < 2;
  return leads.map((lead, style) => [style > 0 || needsLead ? lead : '', ...details].join(' ').trim());
}

const REDEAL = [
  'Die Karten werden neu gegeben.',
  'Das Spiel ist ungültig; die Karten werden neu gegeben.',
  'Das Spiel ist ungültig und wird nicht angeschrieben. Die Karten werden neu gegeben.',
  'Das Spiel ist ungültig und wird nicht angeschrieben. Die Karten werden neu gemischt, abgehoben und verteilt.',
  'Das Spiel ist ungültig und kommt nicht in die Liste. Niemand erhält dafür Punkte. Die Karten werden neu gemischt, abgehoben und verteilt.',
];

const PASSED_IN = [
  'Das Spiel gilt als eingepasst.',
  'Das Spiel gilt als eingepasst; es gibt der Nächste.',
  'Das Spiel wird als eingepasst in die Liste eingetragen. Danach gibt der Nächste.',
  'Das Spiel wird als eingepasst in die Liste eingetragen. Niemand erhält Punkte, und es gibt der Nächste.',
  'Das Spiel wird als eingepasst in die Liste eingetragen. Niemand erhält dafür Punkte. Danach ist der nächste Spieler mit dem Geben an der Reihe.',
];

export function wordings(statement: Statement, situation: Situation): string[] {
  if (statement.verdict === 'redeal') return REDEAL;
  if (statement.verdict === 'passed-in') return PASSED_IN;
  if (statement.verdict === 'continue') return goesOn(statement, situation);
  return situation.stage === 'finished' ? ended(statement).slice(0, 1) : ended(statement);
}
