import { actorName, gameName, matadorsName, type Scenario } from '@skatfall/engine/basics';
import { settings } from '../settings.ts';
import { t } from './words.ts';

export function startSummary({ start, table = 3 }: Scenario): string {
  const { lang } = settings;
  if (!start) return t.dealing(t.tables[table]);
  const declarer = actorName(start.declarer, lang);
  const parts = [
    start.game ? t.plays(declarer, gameName(start.game, lang)) : t.declares(declarer),
    start.matadors && matadorsName(start.matadors, lang),
    start.bid && t.atBid(start.bid),
    table === 4 && t.tables[4],
  ];
  return `${parts.filter(Boolean).join(', ')}.`;
}
