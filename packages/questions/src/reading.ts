import type { Statement, Verdict } from '@skatfall/engine/basics';

/** Only plain main clauses count. A negation, a condition or a comma ends the search, so that a doubt gives no reading. */
const said = (subject: string, verb: string): RegExp =>
  new RegExp(
    `(?:^|[.:;] )(?:${subject}) (?:(?!nicht|kein|not |no |darf|kann|may|can)[^.,;:])*?(?:${verb})(?![^.;]*(?:nicht\\.|wenn|falls|\\bif\\b))`,
    'i',
  );

const DECLARER = 'der alleinspieler|the declarer';
const DEFENDERS = 'die gegenpartei|die gegenspieler|the defenders';
const [WINS, LOSES] = [
  'gewonnen|gewinn(?:t|en)\\b|\\bwon\\b|\\bwins?\\b',
  'verloren|verlier(?:t|en)\\b|\\blost\\b|\\bloses?\\b',
];

const VERDICTS: [Verdict, RegExp][] = [
  ['won', said(DECLARER, WINS)],
  ['won', said(DEFENDERS, LOSES)],
  ['lost', said(DECLARER, LOSES)],
  ['lost', said(DEFENDERS, WINS)],
  [
    'continue',
    said('das spiel|es|the game|play', 'fortgesetzt|weitergespielt|geht weiter|played on|goes on|continues'),
  ],
  ['redeal', said('die karten|es|the cards', 'neu gegeben|neu verteilt|dealt again')],
  ['passed-in', said('das spiel|es|the deal', 'eingepasst|passed in')],
];

const SCORE = /(\d+) (?:plus|minus|spiel)?(?:punkte|points)|scores (?:plus |minus |[-−+])?(\d+)/gi;

/** What an author's own wording plainly says. It only ever leads to a warning. */
function readOption(text: string): Partial<Pick<Statement, 'verdict'> & { points: number }> {
  const verdicts = new Set(VERDICTS.filter(([, pattern]) => pattern.test(text)).map(([verdict]) => verdict));
  const points = [...text.matchAll(SCORE)].map((match) => Number(match[1] ?? match[2]));
  return {
    ...(verdicts.size === 1 && { verdict: [...verdicts][0] }),
    ...(points.length === 1 && { points: points[0] }),
  };
}

/** What the option says, by its words where they contradict what it was drafted to assert. */
export function statementOf(text: string, asserts: Statement | undefined): Statement | undefined {
  const { verdict = asserts?.verdict, points } = readOption(text);
  if (!verdict) return undefined;
  const statement = asserts?.verdict === verdict ? asserts : { verdict };
  const scored = points !== undefined && (verdict === 'won' || verdict === 'lost');
  return scored ? { ...statement, score: verdict === 'won' ? points : -points } : statement;
}
