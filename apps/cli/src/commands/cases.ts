import { GROUP_KIND_NAMES, GROUP_KINDS, GROUPS, CASES } from '@skatfall/cases';
import { textIn, writeScenario, type Language } from '@skatfall/engine';
import type { Command } from 'commander';
import { hanging, refuse, say, sayJson } from '../output.ts';
import { libraryCase } from '../sources.ts';

const WORDS: Record<Language, Record<'about' | 'id' | 'json', string>> = {
  de: {
    about: 'die Fälle der Bibliothek auflisten oder einen als Vorlage ausgeben',
    id: 'dieser Fall wird als Datei ausgegeben',
    json: 'JSON ausgeben: den Fall, oder je Fall der Liste eine Zeile',
  },
  en: {
    about: 'list the cases of the library, or print one as a template',
    id: 'the case to print as a file',
    json: 'print JSON: the case, or a line for each case of the list',
  },
};

function list(lang: Language): void {
  const width = Math.max(...CASES.map(({ id }) => id.length)) + 4;
  const sections = GROUP_KINDS.flatMap((kind) => {
    const cases = GROUPS.filter((group) => group.kind === kind).flatMap((group) => group.cases);
    const lines = cases.map(({ id, scenario }) => hanging(`  ${id}`.padEnd(width), textIn(scenario.title, lang)));
    return lines.length > 0 ? [[GROUP_KIND_NAMES[kind][lang], ...lines].join('\n')] : [];
  });
  say(sections.join('\n\n'));
}

function listJson(lang: Language): void {
  for (const { id, scenario } of CASES) {
    sayJson({ id, title: textIn(scenario.title, lang), source: textIn(scenario.source, lang) });
  }
}

export function addCases(program: Command, lang: Language): void {
  const words = WORDS[lang];
  program
    .command('cases')
    .description(words.about)
    .argument('[id]', words.id)
    .option('--json', words.json)
    .action((id: string | undefined, { json }: { json?: boolean }) => {
      if (id === undefined) return json ? listJson(lang) : list(lang);
      const { scenario } = libraryCase(id, lang);
      if (scenario.ok) process.stdout.write(writeScenario(scenario.value, json ? 'json' : 'yaml'));
      else refuse(id, scenario.error, lang);
    });
}
