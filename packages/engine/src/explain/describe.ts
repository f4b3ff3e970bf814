import type { LanguageOption } from '../language.ts';
import type { ScenarioEvent } from '../scenario/events.ts';
import { WORDS } from './words.ts';

/** What happened, in one sentence. */
export function describeEvent(event: ScenarioEvent, { lang = 'de' }: LanguageOption = {}): string {
  const describe = WORDS[lang].events[event.type] as (event: ScenarioEvent) => string;
  return describe(event);
}
