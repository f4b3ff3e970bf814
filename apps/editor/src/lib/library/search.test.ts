import { expect, test } from 'vitest';
import { answers } from './search.ts';

const subject = {
  text: 'Überreizt: Kreuz-Bube im Skat, Größe egal. SkGE 284-2007, Fall 1. Frage 12 zu ISkO 3.6.2',
  clauses: ['4.3.4', '5.4.1'],
};

test.each([
  '',
  'überreizt SKAT',
  'ueberreizt groesse',
  'U\u0308berreizt',
  '„Kreuz–Bube“',
  '4.3.4',
  '§\u00a04.3.4.',
  'ISkO 4.3',
  'SkGE284-2007',
  '284/07',
  '284 – 2007',
  '284-200',
  '284',
  'Frage 12',
  'skat 5.4.1',
  '(*[',
])('“%s” finds it', (query) => expect(answers(subject, query)).toBe(true));

test.each(['Null', 'skat null', '4.3.5', '3.4', '4.3.41', '84-2007', '284-2008', 'Frage 2', '3'])(
  '“%s” does not',
  (query) => expect(answers(subject, query)).toBe(false),
);

test('a decision is found while its year is being typed', () => {
  for (const query of ['284-', '284-2', '284-20', '284/20']) expect(answers(subject, query), query).toBe(true);
});
