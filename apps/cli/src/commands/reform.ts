import { casesWithBaselines, ruleWithCases } from '@skatfall/cases';
import { textIn, type Language, type Result, type Rulebook, type Ruling } from '@skatfall/engine';
import { reformSteps, type KnownCase } from '@skatfall/studies';
import type { Command } from 'commander';
import { hanging, refuse, say, sayJson } from '../output.ts';
import { withRulebookOption } from '../rulebook.ts';
import { headline } from '../ruling-text.ts';
import { SOURCES_HELP, sourcesOf, type Source } from '../sources.ts';

const DE = {
  about: 'zeigen, welche Fälle nach einem Regelwerk anders ausgehen',
  files: 'ohne Angabe die Bibliothek',
  json: 'je geändertem Fall eine Zeile JSON: {id, before, after}',
  before: 'Bisher',
  after: 'Dann',
  impossible: 'So kann der Fall nicht abgelaufen sein',
  total: (changed: number, all: number) =>
    all === 1
      ? `Der eine Fall ändert sich${changed ? '' : ' nicht'}.`
      : `${changed} von ${all} Fällen ${changed === 1 ? 'ändert' : 'ändern'} sich.`,
};

const WORDS: Record<Language, typeof DE> = {
  de: DE,
  en: {
    about: 'show which scenarios end otherwise under a rulebook',
    files: 'without any, the library',
    json: 'one line of JSON for each that changes: {id, before, after}',
    before: 'Before',
    after: 'After',
    impossible: 'This cannot have happened',
    total: (changed, all) =>
      `${changed} of ${all} ${all === 1 ? 'case' : 'cases'} ${changed === 1 ? 'changes' : 'change'}.`,
  },
};

type Given = KnownCase & Partial<Pick<Source, 'locate'>>;

async function casesIn(names: string[], lang: Language): Promise<Given[]> {
  if (names.length === 0) return casesWithBaselines();
  const cases: Given[] = [];
  for await (const { name, scenario, locate } of sourcesOf(names, lang)) {
    if (scenario.ok) cases.push({ id: name, scenario: scenario.value, locate });
    else refuse(name, scenario.error, lang);
  }
  return cases;
}

function outcomeLines(label: string, ruled: Result<Ruling>, lang: Language): string[] {
  const start = `  ${label}:`.padEnd(10);
  if (!ruled.ok) return [hanging(start, `${WORDS[lang].impossible}. ${ruled.error.message}`)];
  const { decision, directions, branches, verdict } = ruled.value;
  const alternatives = verdict ? [] : branches.map((branch) => `${branch.condition.text}: ${headline(branch, lang)}`);
  const rest = [[decision, ...directions].join(' '), ...alternatives];
  return [start + headline(ruled.value, lang), ...rest.map((line) => hanging(' '.repeat(start.length), line))];
}

interface Flags {
  rulebook: Rulebook;
  json?: boolean;
}

async function preview(names: string[], { rulebook, json }: Flags, lang: Language): Promise<void> {
  const words = WORDS[lang];
  const tally = { changed: 0, ruled: 0 };
  for (const given of await casesIn(names, lang)) {
    const { id, scenario, locate = (problem) => problem } = given;
    const { changes, refused } = [...reformSteps(rulebook, [given], { lang })].at(-1)!;
    for (const { error } of refused) refuse(id, locate(error), lang);
    tally.ruled += 1 - refused.length;
    tally.changed += changes.length;
    // As `rule --json` prints it, with timeline and similar cases.
    const whole = (under?: Rulebook): object => {
      const ruled = ruleWithCases(scenario, { lang, rulebook: under });
      return ruled.ok ? ruled.value : { error: locate(ruled.error) };
    };
    for (const { before, after } of changes) {
      const title = textIn(scenario.title, lang);
      const sides = [...outcomeLines(words.before, before, lang), ...outcomeLines(words.after, after, lang)];
      if (json) sayJson({ id, before: whole(), after: whole(rulebook) });
      else say([title ? `${title} (${id})` : id, ...sides, ''].join('\n'));
    }
  }
  if (!json) say(words.total(tally.changed, tally.ruled));
}

export function addReform(program: Command, lang: Language): void {
  const words = WORDS[lang];
  withRulebookOption(program.command('reform'), lang, { required: true })
    .description(words.about)
    .argument('[file...]', `${SOURCES_HELP[lang]}; ${words.files}`)
    .option('--json', words.json)
    .action((names: string[], flags: Flags) => preview(names, flags, lang));
}
