import { catalogue } from '../i18n.ts';

export const t = catalogue(
  {
    against: 'Vergleichen mit',
    modes: { edition: 'der anderen Fassung der Skatordnung', case: 'einem anderen Fall' },
    another: 'Anderen Fall wählen',
    sections: { outcome: 'Ergebnis', facts: 'Ausgangslage', events: 'Verlauf', steps: 'Begründung' },
    effects: {
      verdict: 'Der Ausgang ist verschieden.',
      level: 'Der Ausgang ist derselbe, die Gewinnstufe nicht.',
      score: 'Der Ausgang ist derselbe, die Punktzahl nicht.',
      directions: 'Der Ausgang ist derselbe, die Anordnungen sind es nicht.',
      open: 'Nur auf einer Seite steht der Ausgang fest.',
      none: 'Kein Unterschied in Ausgang, Gewinnstufe oder Punktzahl, soweit sie feststehen.',
    },
    onlyDifferences: 'Nur Unterschiede zeigen',
    differs: 'Abweichend:',
    saveText: 'Als Text speichern',
    file: 'Vergleich',
  },
  {
    against: 'Compare with',
    modes: { edition: 'the other edition of the rules', case: 'another case' },
    another: 'Choose another case',
    sections: { outcome: 'Outcome', facts: 'Starting point', events: 'Events', steps: 'Reasons' },
    effects: {
      verdict: 'The verdicts differ.',
      level: 'The verdict is the same, but not the level.',
      score: 'The verdict is the same, but not the score.',
      directions: 'The verdict is the same, but not the orders.',
      open: 'Only one side has a verdict.',
      none: 'No difference in verdict, level or score, as far as they are determined.',
    },
    onlyDifferences: 'Show only differences',
    differs: 'Differs:',
    saveText: 'Save as text',
    file: 'Comparison',
  },
);
