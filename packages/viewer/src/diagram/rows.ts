import { actorName, contractOf, isKnown, PLAYERS, sortCards, UNKNOWN } from '@skatfall/engine/basics';
import type { Card, Language, MaybeCard, Player, TableView } from '@skatfall/engine/basics';
import type { Picture } from '../cards/art.ts';
import type { RuledCase } from '../embedding/concealed.ts';
import type { Deck, Place } from '../embedding/options.ts';
import { tableAt } from '../player/steps.ts';
import { gameLine, handLabels, skatLabels, type Label } from '../table/describe.ts';
import { droppedPictures, handPictures, loosePictures, skatPictures } from '../table/piles.ts';
import { isFace } from '../table/sprites.ts';
import { WORDS } from '../words.ts';

export interface Row {
  label: string;
  cards: MaybeCard[];
  /** How many more lie there, which nobody has named. */
  more?: number;
  /** Who played each card, in a trick. */
  seats?: string[];
}

const DE = {
  before: 'vor dem 1. Stich',
  after: (tricks: number) => `nach dem ${tricks}. Stich`,
  during: (trick: number) => `im ${trick}. Stich`,
  trick: (trick: number) => `${trick}. Stich`,
  defenders: 'Bei den Gegenspielern',
  more: (count: number) => `und ${count} weitere`,
};

export const DIAGRAM_WORDS: Record<Language, typeof DE> = {
  de: DE,
  en: {
    before: 'before trick 1',
    after: (tricks) => `after trick ${tricks}`,
    during: (trick) => `in trick ${trick}`,
    trick: (trick) => `Trick ${trick}`,
    defenders: 'With the defenders',
    more: (count) => `and ${count} more`,
  },
};

/** The game and the moment, then the card points so far. */
export function headOf(table: TableView, lang: Language, deck: Deck): [string, string] {
  const { bid, tricksPlayed, trick, points, game, declarer, phase } = table;
  const [t, own] = [WORDS[lang], DIAGRAM_WORDS[lang]];
  const between = tricksPlayed > 0 ? own.after(tricksPlayed) : phase === 'play' && own.before;
  const moment = trick.length % 3 > 0 ? own.during(tricksPlayed + 1) : between;
  const [name] = gameLine(table, lang, deck);
  const sides = (['declarer', 'defenders'] as const).flatMap((side) => {
    const skat = side === 'declarer' && points.skatCounted ? ` ${t.withSkat}` : '';
    const counts = points[side] !== undefined && tricksPlayed > 0 && !game?.startsWith('null');
    return counts ? `${t.side[side]} ${t.points(points[side]!)}${skat}` : [];
  });
  const title = game && declarer ? `${actorName(declarer, lang)}: ${name}` : name;
  return [[title, bid && t.bid(bid), moment].filter(Boolean).join(', '), sides.join(', ')];
}

/** Cards that the case gives to the defenders without saying to which, as far as they are still in their hands. */
function withEitherDefender({ scenario, ruling }: RuledCase, step: number): Card[] {
  const skip = scenario.events.slice(0, step).findLastIndex(({ type }) => type === 'skip');
  const event = scenario.events[skip];
  const named = (event?.type === 'skip' ? event : scenario).cards?.defenders ?? [];
  const { hands, game } = tableAt(ruling, step);
  const placed = [
    ...ruling.timeline.slice(skip + 1, step).flatMap(({ table }) => table.trick.map(({ card }) => card)),
    ...PLAYERS.flatMap((seat) => hands[seat].cards),
  ];
  // An unnamed card that has been played may have been any of them.
  if (placed.includes(UNKNOWN)) return [];
  const type = game && contractOf(game).type;
  return sortCards(named, type === 'unknown' ? undefined : type).filter((card) => !placed.includes(card));
}

const pileRow = (name: string, notes: Label[], pictures: Picture[]): Row => ({
  label: [name, ...notes.map(({ text }) => text)].join(', '),
  cards: pictures.filter(isFace),
  more: pictures.filter((picture) => !isFace(picture)).length,
});

/** One row for each place at which a card is known and may be seen. None of them marks an act as irregular. */
export function rowsOf(ruled: RuledCase, step: number, show: readonly Place[]): Row[] {
  const { lang } = ruled.ruling;
  const table = tableAt(ruled.ruling, step);
  const { declarer, trick, tricksPlayed, lead, phase } = table;
  const t = WORDS[lang];
  function hand(seat: Player): Row[] {
    const name = ruled.scenario.players?.[seat];
    const leads = phase === 'play' && lead === seat && trick.length % 3 === 0 && tricksPlayed < 10;
    const who = [
      actorName(seat, lang) + (name ? ` (${name})` : ''),
      seat === declarer && t.side.declarer,
      leads && t.lead,
    ];
    return [
      pileRow(who.filter(Boolean).join(', '), handLabels(table, seat, lang), handPictures(table, seat, show)),
      { label: `${actorName(seat, lang)}, ${t.dropped}`, cards: droppedPictures(table, seat).filter(isFace) },
    ];
  }
  const defendersShow = PLAYERS.every((seat) => seat === declarer || show.includes(seat));
  // A finished trick stays on the table, but matters only to the event that finished it.
  const justPlayed = ['play', 'trick', 'revoke'].includes(ruled.scenario.events[step - 1]?.type ?? '');
  const rows: Row[] = [
    ...PLAYERS.flatMap(hand),
    { label: DIAGRAM_WORDS[lang].defenders, cards: defendersShow ? withEitherDefender(ruled, step) : [] },
    pileRow(t.skat, skatLabels(table, lang), skatPictures(table, show)),
    pileRow(t.loose, [], loosePictures(table, show)),
    {
      label: DIAGRAM_WORDS[lang].trick(tricksPlayed + Number(trick.length % 3 > 0)),
      cards: trick.length % 3 > 0 || justPlayed ? trick.map(({ card }) => card) : [],
      seats: trick.map(({ seat }) => actorName(seat, lang)),
    },
  ];
  return rows.filter(({ cards }) => cards.some(isKnown));
}
