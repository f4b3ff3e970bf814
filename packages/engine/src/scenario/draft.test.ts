import { describe, expect, test } from 'vitest';
import { readDraft } from './draft.ts';
import { readScenario } from './read.ts';
import { LIMITS, type Scenario } from './types.ts';
import { writeScenario } from './write.ts';

const BASE: Scenario = {
  format: 1,
  edition: 2022,
  cards: { forehand: ['CJ', 'HT'] },
  start: { declarer: 'forehand', game: 'grand' },
  events: [],
};

const HALF_MADE: Record<string, Partial<Scenario>> = {
  'a bid that there is not': { start: { declarer: 'rearhand', bid: 19 } },
  'a fraction as the bid': { events: [{ type: 'auction', declarer: 'rearhand', bid: 20.5 }] },
  'too many matadors': { start: { declarer: 'forehand', game: 'grand', matadors: 'with 7' } },
  'too many points': { events: [{ type: 'skip', to: 5, points: { declarer: 80, defenders: 70, skat: 'apart' } }] },
  'numbers out of range': { events: [{ type: 'skip', to: 5, points: { declarer: 590 }, tricks: { defenders: -1 } }] },
  'more tricks than were played': { events: [{ type: 'skip', to: 2, tricks: { declarer: 4 } }] },
  'bounds the wrong way round': { given: [{ seat: 'skat', rank: 'J', min: 40, max: 1 }] },
  'a dealer who plays at a table of four': { table: 4, start: { declarer: 'dealer' } },
  'a description past the size limit': { description: { de: 'Gekürzt wird später. '.repeat(5000).trim() } },
  'a level claimed in Null': {
    start: { declarer: 'forehand', game: 'null' },
    events: [{ type: 'show-cards', by: 'forehand', claim: { level: 'schwarz' } }],
  },
};

describe('a half-made case', () => {
  test.for(Object.entries(HALF_MADE))('with %s opens as it was saved', ([, part]) => {
    const draft = { ...BASE, ...part };
    for (const format of ['yaml', 'json'] as const) {
      const text = writeScenario(draft, format);
      expect(readScenario(text).ok).toBe(false);
      expect(readDraft(text)).toEqual({ ok: true, value: draft });
      expect(readDraft(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual({ ok: true, value: draft });
    }
  });

  test('is refused unread past a limit of its own', () => {
    const padded = (bytes) => 'format: 1\n#'.padEnd(bytes, 'x');
    expect(readDraft(padded(LIMITS.draftBytes)).ok).toBe(true);
    expect(readDraft(padded(LIMITS.draftBytes + 1)).error.code).toBe('too-large');
  });

  test.for([
    'format: 1\nstart: { declarer: forehand, bid: 19 }\nevnts: []',
    'format: 1\nstart: { declarer: forehand, bid: viel }',
    'format: 1\nstart: { declarer: forehand, bid: .inf }',
    'format: 1\ntable: 4\ncards: { dealer: CJ }',
    'format: 2',
    '[1, 2',
  ])('is refused like any scenario if it is malformed: %j', (text) => {
    expect(readDraft(text)).toEqual({ ...readScenario(text), ok: false });
  });
});
