// Feedback quotes the one step of the ruling that answers a mistake.
import { ruleReference } from '@skatfall/engine';
import type { RuleInfo, Step } from '@skatfall/engine/basics';
import { isDecided } from '../truth.ts';
import type { Situation } from './situation.ts';

/** The rules that can settle who wins. An earlier one overrides a later one. */
const SETTLING = [
  'schwarz-excluded',
  'overbid-null',
  'overbid',
  'fatal-lead',
  'claim-conceded',
  'decided',
  'claim-tested',
  'announced-level',
  'card-points',
  'null-game',
];
/** Rules of procedure that say why an offence has no consequence. */
const EXCUSING = ['play-on', 'late-complaint', 'played-on-unobjected', 'trick-stands'];
const LEVELLING = ['claim-tested', 'decided', 'needed-level', 'card-points', 'schneider', 'schwarz'];
const BARRING = ['skat-seen-early', 'skat-taken-early', 'three-card-skat', 'early-look'];

let topics: Map<string, RuleInfo['topic']> | undefined;

function concernsAnAct({ rule }: Step): boolean {
  topics ??= new Map(ruleReference().map(({ id, topic }) => [id, topic]));
  return topics.get(rule) !== 'procedure' && topics.get(rule) !== 'scoring';
}

const firstOf = (rules: string[], steps: Step[]): Step | undefined =>
  rules.map((rule) => steps.find((step) => step.rule === rule)).find(Boolean);

export function whyThisVerdict({ ruling: { steps, decision }, key, suspect }: Situation): string {
  const acts = steps.filter((step) => concernsAnAct(step) || (!isDecided(key) && EXCUSING.includes(step.rule)));
  const latest = acts.filter(({ event = -1 }) => acts.every((other) => (other.event ?? -1) <= event));
  const excuse =
    acts.findLast(({ rule }) => EXCUSING.includes(rule)) ?? acts.findLast(({ event }) => event === suspect?.event);
  const step = isDecided(key)
    ? (latest[0] ?? firstOf(SETTLING, steps))
    : key.verdict === 'continue'
      ? (excuse ?? latest.at(-1))
      : latest.at(-1);
  return step?.text ?? decision;
}

export const whyThisSide = (situation: Situation): string =>
  firstOf(SETTLING, situation.ruling.steps)?.text ?? whyThisVerdict(situation);

export const whyThisLevel = (situation: Situation): string =>
  situation.ruling.steps.findLast(({ rule }) => LEVELLING.includes(rule))?.text ?? whyThisVerdict(situation);

export const whyBarred = (situation: Situation): string =>
  firstOf(BARRING, situation.ruling.steps)?.text ?? whyThisVerdict(situation);
