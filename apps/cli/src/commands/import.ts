import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import {
  IssRecords,
  readIssRecord,
  writeScenario,
  type IssGame,
  type IssRecord,
  type Language,
} from '@skatfall/engine';
import type { Command } from 'commander';
import { fileProblem, openText } from '../files.ts';
import { complain, refuse, say } from '../output.ts';

const DE = {
  about: 'aus jedem Spiel des International Skat Server (ISS) einen Fall machen',
  file: 'die ISS-Datei; „-“ ist die Standardeingabe',
  out: 'der Ordner für die Dateien iss-<ID>.yaml',
  progress: (games: string) => `${games} Spiele gelesen …`,
  taken: (name: string, other: string) => `${name} gibt es schon mit anderem Inhalt. Das Spiel steht in ${other}.`,
  none: 'Die Datei enthält kein Spiel.',
  done: (saved: string, broken: string) => `Importiert: ${saved}. Fehlerhaft: ${broken}.`,
};

const WORDS: Record<Language, typeof DE> = {
  de: DE,
  en: {
    about: 'make a scenario of each game of the International Skat Server (ISS)',
    file: 'the ISS file; "-" is standard input',
    out: 'the folder for the files iss-<ID>.yaml',
    progress: (games) => `${games} games read …`,
    taken: (name, other) => `${name} exists already, with other content. The game is in ${other}.`,
    none: 'The file holds no game.',
    done: (saved, broken) => `Imported: ${saved}. Broken: ${broken}.`,
  },
};

async function* recordsOf(file: string): AsyncGenerator<IssRecord> {
  const records = new IssRecords();
  for await (const chunk of openText(file)) yield* records.feed(chunk);
  yield* records.end();
}

/** Never overwrites: two servers have used the same numbers, and the user may have edited an earlier import. */
function save({ id, scenario }: IssGame, folder: string, lang: Language): void {
  const text = writeScenario(scenario);
  const holdsIt = (path: string): boolean => {
    if (existsSync(path)) return readFileSync(path, 'utf8') === text;
    writeFileSync(path, text);
    return true;
  };
  const usual = join(folder, `iss-${id}.yaml`);
  let path = usual;
  while (!holdsIt(path)) {
    path = join(
      folder,
      `iss-${id}-${createHash('sha256')
        .update(basename(path) + text)
        .digest('hex')
        .slice(0, 8)}.yaml`,
    );
  }
  if (path !== usual) complain(WORDS[lang].taken(usual, path));
}

/** A terminal gets one line that keeps changing; a log gets a line now and then. */
function showProgress(games: number, lang: Language): void {
  const { isTTY } = process.stderr;
  if (games % (isTTY ? 500 : 10_000) !== 0) return;
  process.stderr.write(WORDS[lang].progress(games.toLocaleString(lang)) + (isTTY ? '\r' : '\n'));
}

async function importGames(file: string, folder: string, lang: Language): Promise<void> {
  let [saved, broken] = [0, 0];
  try {
    for await (const record of recordsOf(file)) {
      const game = readIssRecord(record, { lang });
      if (game.ok) {
        if (saved === 0) mkdirSync(folder, { recursive: true });
        save(game.value, folder, lang);
        saved++;
      } else {
        refuse(file, game.error, lang);
        broken++;
      }
      showProgress(saved + broken, lang);
    }
    if (saved + broken === 0) refuse(file, { code: 'iss-record', message: WORDS[lang].none, path: '' }, lang);
  } catch (error) {
    refuse((error as NodeJS.ErrnoException).path ?? file, fileProblem(error, lang), lang);
  }
  if (saved + broken > 0) say(WORDS[lang].done(saved.toLocaleString(lang), broken.toLocaleString(lang)));
}

export function addImport(program: Command, lang: Language): void {
  const words = WORDS[lang];
  program
    .command('import')
    .description(words.about)
    .argument('<file>', words.file)
    .requiredOption('--out <dir>', words.out)
    .action((file: string, { out }: { out: string }) => importGames(file, out, lang));
}
