import { isIssText, IssRecords, readDraft, readIssRecord, type IssGame } from '@skatfall/engine';
import { LIMITS, type Language, type Problem, type Result, type Scenario } from '@skatfall/engine/basics';

export { readDraft, readScenario, writeScenario } from '@skatfall/engine';
export { writeIss } from './write-iss.ts';

/** More than anyone picks from by eye. Whole archives are for `skatfall import`. */
const MOST_RECORDS = 1000;

export interface IssFile {
  games: IssGame[];
  broken: Problem[];
  /** The file goes on after these. */
  cut: boolean;
}

async function readIss(file: Blob, lang: Language): Promise<IssFile> {
  const head = file.slice(0, MOST_RECORDS * 4096);
  const splitter = new IssRecords();
  const whole = head.size === file.size;
  const records = [...splitter.feed(await head.text()), ...(whole ? splitter.end() : [])];
  const results = records.slice(0, MOST_RECORDS).map((record) => readIssRecord(record, { lang }));
  return {
    games: results.flatMap((result) => (result.ok ? [result.value] : [])),
    broken: results.flatMap((result) => (result.ok ? [] : [result.error])),
    cut: !whole || records.length > MOST_RECORDS,
  };
}

/** A scenario as YAML or JSON, or games of the International Skat Server, whatever the file's name. */
export async function readFile(file: Blob, lang: Language): Promise<Result<Scenario | IssFile>> {
  // Twice the limit is enough to be refused as too large.
  const head = await file.slice(0, 2 * LIMITS.draftBytes).text();
  if (!isIssText(head)) return readDraft(head, { lang });
  const iss = await readIss(file, lang);
  return iss.games.length === 0 && iss.broken[0] ? { ok: false, error: iss.broken[0] } : { ok: true, value: iss };
}
