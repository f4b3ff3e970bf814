import type { Language } from '@skatfall/engine/basics';

const de = {
  step: 'Erster Schritt',
  show: 'Sichtbare Karten',
  ruling: 'Entscheidung',
  rulings: { shown: 'Gleich zeigen', hidden: 'Erst auf Wunsch zeigen', quiz: 'Nach der Quizfrage zeigen' },
  lang: 'Sprache',
  languages: { de: 'Deutsch', en: 'English' },
  theme: 'Farben',
  themes: { auto: 'Wie beim Leser', light: 'Hell', dark: 'Dunkel' },
  preview: 'Vorschau',
  widths: { phone: 'Telefon', desktop: 'Bildschirm' },
  way: 'Einbinden als',
  ways: { link: 'Link (WordPress)', iframe: 'iframe', element: 'HTML-Element', file: 'Eigene Dateien' },
  advice: {
    link: 'In WordPress in eine eigene Zeile einfügen. Überall sonst ist es ein Link auf die Seite des Falls.',
    iframe: 'Für jede Seite, die HTML erlaubt. Das Skript passt nur die Höhe an und darf fehlen.',
    element: 'Für Seiten, die Skripte erlauben. Der Fall wird Teil der Seite, ohne Rahmen.',
    file: 'Beide Dateien neben die eigene Seite legen. Der Fall läuft dann ohne Skatfalls Server.',
  },
  code: 'Zum Einfügen',
  copy: 'Kopieren',
  copied: 'Kopiert.',
  copyByHand: 'Der Text ist markiert. Bitte mit Strg+C kopieren.',
  saveCase: 'Fall herunterladen',
  saveScript: 'embed.js herunterladen',
};

const en: typeof de = {
  step: 'First step',
  show: 'Cards that show',
  ruling: 'Ruling',
  rulings: { shown: 'Show at once', hidden: 'Show when asked for', quiz: 'Show after the question' },
  lang: 'Language',
  languages: de.languages,
  theme: 'Colours',
  themes: { auto: 'As the reader has them', light: 'Light', dark: 'Dark' },
  preview: 'Preview',
  widths: { phone: 'Phone', desktop: 'Desktop' },
  way: 'Embed as',
  ways: { link: 'Link (WordPress)', iframe: 'iframe', element: 'HTML element', file: 'Your own files' },
  advice: {
    link: 'In WordPress, paste it on a line of its own. Anywhere else it is a link to the case’s page.',
    iframe: 'For any page that allows HTML. The script only adjusts the height, and may be left out.',
    element: 'For pages that allow scripts. The case becomes part of the page, without a frame.',
    file: 'Put both files beside your page. The case then plays without Skatfall’s server.',
  },
  code: 'To paste',
  copy: 'Copy',
  copied: 'Copied.',
  copyByHand: 'The text is selected. Please copy it with Ctrl+C.',
  saveCase: 'Download the case',
  saveScript: 'Download embed.js',
};

export const WRITER_WORDS: Record<Language, typeof de> = { de, en };
