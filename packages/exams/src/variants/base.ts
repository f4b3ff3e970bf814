import { checkScenario, rule, withSeats, worthOf, type RuleId } from '@skatfall/engine';
import { PLAYERS } from '@skatfall/engine/basics';
import type { Edition, Language, Matadors, Rulebook, Ruling, Scenario } from '@skatfall/engine/basics';
import { condensed, pointOf } from '@skatfall/questions';
import { departureIn } from '@skatfall/studies';
import { bidOf, gameOf, has, isNull, knowsHands, withGames } from './facts.ts';

/** What a key may rest on. */
export interface Terms {
  edition: Edition;
  /** Also on a reading of Skatfall's that no rulebook confirms. */
  readings: boolean;
  lang: Language;
}

export interface Ruled {
  scenario: Scenario;
  ruling: Ruling;
}

/** The facts from which variants are made. */
export interface Base extends Ruled {
  terms: Terms;
  point: RuleId;
}

export type Unfit = 'impossible' | 'no-verdict' | 'reading' | 'decided-otherwise';

/** A sixtieth of a ruling's work limit. A key that takes more to prove is no question for an exam. */
const VARIANT_NODES = 500_000;

/** The facts in saved notation, if they can be and give a proven key on these terms. */
export function proven(facts: Scenario, { lang, readings }: Terms, timeline = true): Ruled | Unfit {
  const checked = checkScenario(JSON.parse(JSON.stringify({ ...facts, rulebook: undefined })));
  if (!checked.ok) return 'impossible';
  const scenario = { ...checked.value, ...(facts.rulebook && { rulebook: facts.rulebook }) };
  const ruled = rule(scenario, { lang, timeline, nodes: VARIANT_NODES });
  if (!ruled.ok) return 'impossible';
  const ruling = ruled.value;
  if (ruling.status !== 'ruled' || !ruling.verdict) return 'no-verdict';
  return ruling.basis === 'derived' && !readings ? 'reading' : { scenario, ruling };
}

/** Every variant carries the rulebook, so it goes without the body's clause texts. */
const withoutTexts = ({ texts, ...rulebook }: Rulebook): Rulebook => rulebook;

/** A question asks for a score, so it names the game and the matadors that the case could leave open. */
export function completed(scenario: Scenario): Scenario {
  if (knowsHands(scenario)) return scenario;
  const named = withGames(scenario, (game) => (game === 'unknown' ? 'hearts' : game));
  const [{ start }, game] = [named, gameOf(named)];
  if (!start || !game || isNull(named) || start.matadors || start.matadorsInHand) return named;
  const covering = (['with 2', 'with 3', 'with 4'] satisfies Matadors[]).find(
    (matadors) => worthOf({ game, matadors, level: 'simple' }) >= (bidOf(named) ?? 0),
  );
  return { ...named, start: { ...start, matadors: covering } };
}

/** The case's facts alone, under the edition asked for. */
export function baseOf(source: Scenario, terms: Terms): Base | Unfit {
  if (!checkScenario(source).ok) return 'impossible';
  if (departureIn(source)) return 'decided-otherwise';
  const facts = {
    ...withSeats(source, PLAYERS),
    edition: terms.edition,
    rulebook: source.rulebook && withoutTexts(source.rulebook),
  };
  const whole = proven(completed(facts), terms);
  const found = whole === 'impossible' ? proven(facts, terms) : whole;
  if (typeof found === 'string') return found;
  const short = condensed(found.scenario, found.ruling);
  const told =
    short.events.length < found.scenario.events.length && !has(short, 'bid', 'hold', 'pass')
      ? proven(short, terms)
      : found;
  const ruled = typeof told === 'string' ? found : told;
  const point = pointOf(ruled.ruling);
  return point ? { ...ruled, terms, point } : 'no-verdict';
}
