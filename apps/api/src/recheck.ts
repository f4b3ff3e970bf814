import { checkScenario, ENGINE_VERSION, rule, type Language, type Ruling } from '@skatfall/engine';
import { remembered } from './remember.ts';
import type { Revision } from './store/publications.ts';

/** What a ruling decides, apart from its wording and its reasons. */
function substanceOf(ruling: Ruling): string {
  const { status, verdict, game, level, score, barred, warned, orders, options, branches } = ruling;
  const sorted = (list: unknown[]): string[] => list.map((each) => JSON.stringify(each)).sort();
  const directed = [orders, options].map((list) => list.map(({ type, seat }) => [type, seat]));
  const alternatives = branches.map((branch) => [branch.verdict, branch.game, branch.level, branch.score]);
  return JSON.stringify([status, verdict, game, level, score, [barred, warned, ...directed, alternatives].map(sorted)]);
}

const remember = remembered<string | undefined>(1000);

/** Today's decision in words, if it differs from the stored one. One version of the engine always rules alike. */
export function differenceToday({ id, revision, engine, playback }: Revision, lang: Language): string | undefined {
  if (engine === ENGINE_VERSION) return undefined;
  return remember(`${id}/${revision}/${lang}`, () => {
    const scenario = checkScenario(playback.scenario, { lang });
    const today = scenario.ok ? rule(scenario.value, { lang, timeline: false }) : scenario;
    if (!today.ok) return today.error.message;
    if (substanceOf(today.value) === substanceOf(playback.rulings[lang])) return undefined;
    return [today.value.decision, ...today.value.directions].join(' ');
  });
}
