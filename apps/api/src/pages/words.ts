import type { Basis, Edition, Language, Status } from '@skatfall/engine/basics';

export interface Words {
  untitled: string;
  summary: string;
  edition: Record<Edition, string>;
  revision(revision: number, date: string): string;
  libraryCase: string;
  derived: string;
  overtaken: string;
  newer: string;
  toRevision(revision: number): string;
  rulesDifferently(stored: string, today: string): string;
  today: string;
  openInEditor: string;
  share: string;
  otherLanguage: string;
  events: string;
  disputed: string;
  decision: string;
  showDecision: string;
  reasons: string;
  branches: string;
  unverified: string;
  status: Record<Exclude<Status, 'ruled'>, string>;
  basis: Record<Basis, string>;
  home: string;
  disclaimer: string;
}

export const WORDS: Record<Language, Words> = {
  de: {
    untitled: 'Ein Skatfall',
    summary: 'Ein Streitfall beim Skat, Schritt für Schritt entschieden nach der Internationalen Skatordnung.',
    edition: { 2006: 'ISkO bis November 2018', 2022: 'ISkO 2022' },
    revision: (revision, date) => `Nutzerbeitrag, Fassung ${revision} vom ${date}`,
    libraryCase: 'Aus der Bibliothek',
    derived: 'Das Ergebnis ist aus den Regeln abgeleitet und keine Entscheidung des Skatgerichts.',
    overtaken: 'Die Regeländerung von 2018 hat diese Entscheidung überholt.',
    newer: 'Von diesem Fall gibt es eine neuere Fassung.',
    toRevision: (revision) => `Zur Fassung ${revision}`,
    rulesDifferently: (stored, today) =>
      `Hier steht die Entscheidung, wie sie mit Skatfall ${stored} veröffentlicht wurde. Skatfall ${today} entscheidet anders.`,
    today: 'Heute:',
    openInEditor: 'Im Editor öffnen',
    share: 'Teilen und einbetten',
    otherLanguage: 'English',
    events: 'Verlauf',
    disputed: 'strittig',
    decision: 'Entscheidung',
    showDecision: 'Entscheidung zeigen',
    reasons: 'Begründung',
    branches: 'Je nach Sachlage',
    unverified: 'Nummer ungeprüft',
    status: {
      depends: 'Das Ergebnis hängt von Tatsachen ab, die nicht feststehen.',
      sampled: 'Geprüft wurde nur eine Stichprobe der möglichen Verteilungen. Das ist kein Beweis.',
      'too-hard': 'Es gibt zu viele mögliche Verteilungen, um sie zu prüfen.',
      'not-covered': 'Keine der hinterlegten Regeln entscheidet diesen Fall.',
    },
    basis: { text: 'Regeltext', court: 'Skatgericht', secondary: 'Sekundärquelle', derived: 'eigene Auslegung' },
    home: 'Zur Startseite',
    disclaimer: 'Keine amtliche Entscheidung. Skatfall gehört weder zum Skatgericht noch zu einem Verband.',
  },
  en: {
    untitled: 'A Skat case',
    summary: 'A Skat dispute, ruled step by step under the International Skat Order.',
    edition: { 2006: 'ISkO until November 2018', 2022: 'ISkO 2022' },
    revision: (revision, date) => `Published by a user, revision ${revision} of ${date}`,
    libraryCase: 'From the case library',
    derived: 'The outcome is derived from the rules. It is not a decision of the Skat court.',
    overtaken: 'The rule change of 2018 overtook this decision.',
    newer: 'There is a newer revision of this case.',
    toRevision: (revision) => `Go to revision ${revision}`,
    rulesDifferently: (stored, today) =>
      `This is the ruling as it was published with Skatfall ${stored}. Skatfall ${today} rules differently.`,
    today: 'Today:',
    openInEditor: 'Open in the editor',
    share: 'Share and embed',
    otherLanguage: 'Deutsch',
    events: 'What happened',
    disputed: 'disputed',
    decision: 'Decision',
    showDecision: 'Show the decision',
    reasons: 'Reasons',
    branches: 'Depending on the facts',
    unverified: 'number not verified',
    status: {
      depends: 'The outcome depends on facts that are not established.',
      sampled: 'Only a sample of the possible deals was checked. That is no proof.',
      'too-hard': 'There are too many possible deals to check.',
      'not-covered': 'None of the rules that Skatfall knows decides this case.',
    },
    basis: { text: 'rule text', court: 'Skat court', secondary: 'secondary source', derived: 'our own reading' },
    home: 'To the start page',
    disclaimer: 'Not an official ruling. Skatfall is not affiliated with the Skatgericht or any federation.',
  },
};
