import { textIn, type Scenario } from '@skatfall/engine/basics';
import { engine } from '../engine/client.ts';
import { download, fileName } from '../files.ts';
import { settings } from '../settings.ts';
import { t } from './words.ts';

export const FORMATS = ['yaml', 'json', 'iss'] as const;
export type Format = (typeof FORMATS)[number];

/** Offers the scenario as a file, or says why this format cannot hold it. */
export async function saveFile(scenario: Scenario, format: Format = 'yaml'): Promise<string | undefined> {
  const text = await (format === 'iss' ? engine().writeIss(scenario) : engine().writeScenario(scenario, format));
  if (typeof text !== 'string') return text.obstacle === 'start' ? t.issStart : t.issEvent(text.event + 1);
  download(
    fileName(textIn(scenario.title, settings.lang), format === 'iss' ? 'sgf' : format),
    text,
    'application/octet-stream',
  );
  return undefined;
}
