import {
  contractOf,
  type EventOf,
  type EventType,
  type Ruling,
  type Scenario,
  type TableView,
} from '@skatfall/engine/basics';
import { beatsOf, cardsTold, type Beat } from './beats.ts';
import { tellHands, tellHoldings } from './cards.ts';
import { compose } from './compose.ts';
import { roleAt, type Moment, type Passage, type Scene, type Teller } from './teller.ts';

/** These say by themselves how far the deal has come. */
const SELF_TIMED: EventType[] = [
  ...([
    'deal-fault',
    'take-up-hand',
    'bid',
    'hold',
    'pass',
    'commit',
    'auction',
    'pass-in',
    'discard',
    'announce',
  ] as const),
  ...(['play', 'trick', 'skip', 'revoke', 'choose-game', 'lay-open', 'leave-tricks'] as const),
];

const MOMENTS: Partial<Record<TableView['phase'], Moment>> = {
  dealing: 'before-bidding',
  skat: 'before-announcement',
};

type SkatState = Pick<Scene, 'pickedUp' | 'discarded'>;

function startsPickedUp({ start }: Scenario): boolean {
  if (!start?.game) return false;
  const { type, hand, ouvert, schneider, schwarz } = contractOf(start.game);
  return !hand && (type === 'null' || !(ouvert || schneider || schwarz));
}

function momentAt({ phase, tricksPlayed, trick, bid, hands }: TableView): Moment | undefined {
  if (tricksPlayed === 10) return 'after-game';
  if (phase === 'auction')
    return bid || Object.values(hands).some(({ passed }) => passed) ? 'bidding' : 'before-bidding';
  return phase === 'play' && tricksPlayed + trick.length === 0 ? 'before-lead' : MOMENTS[phase];
}

function opening(scenario: Scenario, ruling: Ruling, beats: Beat[], teller: Teller): Passage[] {
  const [{ start, given }, table] = [scenario, ruling.opening];
  const cards = cardsTold(scenario, ruling, beats);
  const pickedUp = startsPickedUp(scenario);
  const namesDealer = beats.some(({ event }) => 'by' in event && event.by === 'dealer');
  return [
    ...(table.seats === 4 ? [teller.fourAtTable] : namesDealer ? [teller.dealerIsRearhand] : []),
    ...(start ? teller.start({ ...start, declarer: table.declarer! }, pickedUp) : []),
    ...tellHands(cards, table, teller, false),
    ...(cards.skat?.length ? [teller.liesIn(pickedUp ? 'discard' : 'skat', cards.skat, table)] : []),
    ...tellHoldings(given, table, teller, false),
  ];
}

function afterSkip({ cards = {}, given }: EventOf<'skip'>, table: TableView, teller: Teller): Passage[] {
  const piles = (['skat', 'played'] as const).filter((place) => cards[place]?.length);
  return [
    ...tellHands(cards, table, teller, true),
    ...piles.map((place) => teller.liesIn(place, cards[place]!, table)),
    ...tellHoldings(given, table, teller, true),
  ];
}

const openedWith = ([first, ...rest]: Passage[], when: string): Passage[] =>
  typeof first === 'object' ? [{ ...first, when: first.when ?? when }, ...rest] : [first!, ...rest];

function tellBeat({ event, before, after }: Beat, skat: SkatState, teller: Teller): Passage[] {
  const role = roleAt(before.declarer, before.seats);
  const by = 'by' in event && event.by ? role(event.by) : undefined;
  const scene: Scene = { before, after, role, by: by ?? 'referee', ...skat };
  const told = (teller.events[event.type] as (event: Beat['event'], scene: Scene) => Passage[])(event, scene);
  const paraphrased = 'claim' in event || event.type === 'remark' || event.type === 'commit';
  return [
    ...(event.disputed ? openedWith(told, teller.alleged) : told),
    ...(event.type === 'skip' ? afterSkip(event, after, teller) : []),
    ...(event.says ? [teller.says(event.says, by, paraphrased)] : []),
    ...(event.disputed ? [teller.disputed] : []),
  ];
}

const isPlainTrick = (beat?: Beat): beat is Beat & { event: EventOf<'trick'> } =>
  beat?.event.type === 'trick' && !beat.event.says && !beat.event.disputed;

const cardsPlayed = ({ tricksPlayed, trick }: TableView): number => tricksPlayed * 3 + (trick.length % 3);

/** After play-on was demanded, the card lands in an earlier place than the table had reached. */
function followsRepair({ event, before, after }: Beat, earlier: Beat[]): boolean {
  const added = event.type === 'trick' ? 3 : event.type === 'play' && !event.pulled ? 1 : 0;
  const demanded = earlier.some((beat) => beat.event.type === 'demand-play-on');
  return added > 0 && demanded && cardsPlayed(after) < cardsPlayed(before) + added && !after.act?.irregular;
}

function course(scenario: Scenario, beats: Beat[], teller: Teller): Passage[] {
  const passages: Passage[] = [];
  const skat: SkatState = { pickedUp: startsPickedUp(scenario), discarded: startsPickedUp(scenario) };
  let said: Moment | undefined;
  for (let index = 0; index < beats.length; index++) {
    const beat = beats[index]!;
    const { event, before } = beat;
    if (followsRepair(beat, beats.slice(0, index))) passages.push(teller.repaired);
    const run = [];
    for (let next = beats[index]; isPlainTrick(next); next = beats[index + run.length]) run.push(next);
    if (run.length > 1) {
      const { after } = run.at(-1)!;
      passages.push(
        teller.tricks(run),
        ...(after.points.declarer === undefined || after.game?.startsWith('null') ? [] : [teller.standing(after)]),
      );
      index += run.length - 1;
      continue;
    }
    const moment = momentAt(before);
    const byDeclarer = event.type === 'pick-up-skat' && before.declarer !== undefined;
    const plain =
      index > 0 && (moment === 'before-announcement' || moment === 'before-lead' || event.type === 'object');
    const timed = moment && moment !== said && !SELF_TIMED.includes(event.type) && !byDeclarer && !plain;
    const told = tellBeat(beat, skat, teller);
    passages.push(...(timed ? openedWith(told, teller.moments[moment]) : told));
    if (timed) said = moment;
    skat.pickedUp ||= byDeclarer;
    skat.discarded = event.type === 'discard' || (skat.discarded && !byDeclarer);
  }
  return passages;
}

/** The facts as a story. It leaves out the title, the description and the captions, which may give the answer away. */
export function tellFacts(scenario: Scenario, ruling: Ruling, teller: Teller): string {
  const beats = beatsOf(scenario, ruling);
  const events = course(scenario, beats, teller).map((passage, index) =>
    index === 0 && typeof passage === 'object' ? { ...passage, first: true } : passage,
  );
  return compose([...opening(scenario, ruling, beats, teller), ...events], teller) || teller.dealt;
}
