import { catalogue } from '../i18n.ts';

export const t = catalogue(
  {
    title: 'Bibliothek',
    lead: 'Entscheidungen des Skatgerichts, Fragen des Regeltrainers und Beispiele zu den Regeln, in eigenen Worten nacherzählt.',
    search: 'Suche',
    searchHint: 'Wort, 4.3.4 oder 284-2007',
    topic: 'Thema',
    anyTopic: 'Alle Themen',
    outcome: 'Ergebnis',
    anyOutcome: 'Alle',
    outcomes: { court: 'Vom Skatgericht', derived: 'Abgeleitet' },
    editions: { 2006: 'Regeln bis 2018', 2022: 'heutige Regeln' },
    overtaken: 'Seit 2018 überholt',
    legend:
      '„Abgeleitet“: Das Ergebnis folgt nach unserer Auslegung aus den Regeln; das Skatgericht hat diesen Fall so nicht entschieden. „Seit 2018 überholt“: Nach den heutigen Regeln gilt die damalige Entscheidung nicht mehr.',
    found: (count: number) => (count === 1 ? '1 Fall' : `${count} Fälle`),
    nothing: 'Dazu gibt es keinen Fall. Versuchen Sie es mit weniger Wörtern.',
    showAll: 'Alle Fälle zeigen',
    copy: 'Kopieren und ändern',
    share: 'Teilen',
  },
  {
    title: 'Library',
    lead: 'Decisions of the Skatgericht, questions of the Regeltrainer and examples of the rules, retold in our own words.',
    search: 'Search',
    searchHint: 'A word, 4.3.4 or 284-2007',
    topic: 'Topic',
    anyTopic: 'All topics',
    outcome: 'Outcome',
    anyOutcome: 'All',
    outcomes: { court: 'The court’s', derived: 'Derived' },
    editions: { 2006: 'rules until 2018', 2022: 'today’s rules' },
    overtaken: 'Overtaken in 2018',
    legend:
      '“Derived”: the outcome follows from the rules as we read them; the court has not decided this very case. “Overtaken in 2018”: under today’s rules the old decision no longer holds.',
    found: (count) => (count === 1 ? '1 case' : `${count} cases`),
    nothing: 'No case matches. Try fewer words.',
    showAll: 'Show all cases',
    copy: 'Copy and change',
    share: 'Share',
  },
);
