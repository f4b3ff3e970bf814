import { createInterface } from 'node:readline';
import type { Language } from '@skatfall/engine';
import { exactValue } from '@skatfall/engine/solver';
import { readDeal, type Deal } from '@skatfall/engine/solver/read';
import type { Command } from 'commander';
import { fileProblem, openText } from '../files.ts';
import { refuse, sayJson } from '../output.ts';

const WORDS: Record<Language, Record<'about' | 'file' | 'none', string>> = {
  de: {
    about: 'die Augen des Alleinspielers bei offenen Karten und bestem Spiel berechnen',
    file: 'je Zeile eine Stellung als JSON; „-“ ist die Standardeingabe',
    none: 'Die Datei enthält keine Stellung.',
  },
  en: {
    about: "work out the declarer's card points with open cards and best play",
    file: 'one position a line, as JSON; "-" is standard input',
    none: 'The file holds no position.',
  },
};

function solve({ id, position, skat }: Deal, line: number): void {
  const start = performance.now();
  const value = exactValue(position, skat);
  sayJson({ id: id ?? String(line), value, ms: Number((performance.now() - start).toFixed(2)) });
}

async function solveAll(file: string, lang: Language): Promise<void> {
  let line = 0;
  let isEmpty = true;
  try {
    for await (const text of createInterface({ input: openText(file), crlfDelay: Infinity })) {
      line++;
      if (text.trim() === '') continue;
      isEmpty = false;
      const deal = readDeal(text, { lang });
      if (deal.ok) solve(deal.value, line);
      else refuse(file, { ...deal.error, line }, lang);
    }
    if (isEmpty) refuse(file, { code: 'empty-value', message: WORDS[lang].none, path: '' }, lang);
  } catch (error) {
    refuse(file, fileProblem(error, lang), lang);
  }
}

export function addSolve(program: Command, lang: Language): void {
  const words = WORDS[lang];
  program
    .command('solve')
    .description(words.about)
    .argument('<file>', words.file)
    .action((file: string) => solveAll(file, lang));
}
