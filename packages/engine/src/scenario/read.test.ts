import { describe, expect, it } from 'vitest';
import { problemKind } from '../notation/faults.ts';
import { readScenario, withLine } from './read.ts';
import { LIMITS } from './types.ts';

const START = 'format: 1\nstart: { declarer: forehand, game: grand }\n';
const read = (rest) => readScenario(START + rest);
const event = (fields) => read(`events:\n  - { ${fields} }`);

describe('YAML as people write it', () => {
  it.each(['null', 'Null', 'NULL', '"null"'])('takes the word %s for the Null game', (word) => {
    expect(readScenario(`format: 1\nstart: { declarer: forehand, game: ${word} }`).value.start.game).toBe('null');
  });

  it('keeps a card list or words together across commas in braces', () => {
    expect(event('type: trick, cards: Herz-Ass, -10, -König').value.events[0].cards).toEqual(['HA', 'HT', 'HK']);
    expect(event('type: remark, says: Na, also gut, by: VH').value.events[0].says).toBe('Na, also gut');
  });

  it('lets no flawed entry vanish into the words before it', () => {
    expect(event('type: remark, by: VH, says: Na, kind:hint').value.events[0].kind).toBe('hint');
    expect(event('type: remark, by: VH, says: Na, kind:\u00a0hint').value.events[0].kind).toBe('hint');
    expect(event('type: remark, by: VH, says: Na, kind hint').error.code).toBe('unknown-key');
    expect(event('type: remark, by: VH, says: Na, disputed').ok).toBe(false);
  });

  it("keeps an author's words as they are", () => {
    const title = 'Sie sagt „Grand“\u00a0– und meint es';
    expect(read(`title: ${title}\nsource: 1.10\nexpect: { clauses: [4.10] }`).value).toMatchObject({
      title,
      source: '1.10',
      expect: { clauses: ['4.10'] },
    });
  });

  it('does not harm quoted words while it mends the layout', () => {
    const { value } = read('title: „Grand“, dann Hand\nsource: "a, „b“, c,d:e"\ncards:\n\u00a0\u00a0skat: CJ');
    expect(value).toMatchObject({ title: '„Grand“, dann Hand', source: 'a, „b“, c,d:e', cards: { skat: ['CJ'] } });
  });

  it('reports the real mistake, not one of its own repairs', () => {
    expect(read('title: „Grand“, dann Hand\neditoin: 2006').error).toMatchObject({ code: 'unknown-key', line: 4 });
    expect(read('cards:\n\u00a0\u00a0skat: KB').error).toMatchObject({ code: 'ambiguous-card', line: 4 });
  });

  it("fills in the edition, gives the dealer's cards to rearhand, and ignores $schema", () => {
    expect(readScenario('{ "$schema": "x", "format": 1, "cards": { "dealer": "CJ ??" } }').value).toEqual({
      format: 1,
      edition: 2022,
      cards: { rearhand: ['CJ'] },
      events: [],
    });
  });
});

describe('a mistake is named, with its place', () => {
  it.each([
    ['editoin: 2006', 'unknown-key', 'editoin', 3, '„edition“'],
    ['karten: {}', 'unknown-key', 'karten', 3, '„cards“'],
    ['cards:\n  Vorhant: CJ', 'unknown-key', 'cards.Vorhant', 4, '„Vorhand“'],
    ['edition: 2018', 'unknown-number', 'edition', 3, '2006 oder 2022'],
    ['edition: 2006\nEdition: 2022', 'duplicate-key', 'edition', 4, '„Edition“'],
    ['edition: 2006\nedition: 2022', 'duplicate-key', 'edition', 4, '„edition“'],
    ['title: Fall 3: Kreuz', 'syntax', '', 3, 'Doppelpunkt'],
    ['title: &a x\nsource: *a', 'alias', 'source', 4, '*name'],
    ['cards:\n  skat: Herz-K\uFFFDnig', 'encoding', '', 4, 'UTF-8'],
    ['cards:\n  forehand: CJ\n  skat: Kreuz-Bube', 'duplicate-card', 'cards', 3, 'Kreuz-Bube'],
    ['table: 4\ncards: { dealer: CJ }', 'dealer-sits-out', 'cards.dealer', 4, 'Vierertisch'],
    ['given: { seat: skat }', 'wrong-type', 'given', 3, 'Liste'],
    ['given:\n- { seat: skat }', 'one-of', 'given[0]', 4, 'suit, rank, card'],
    ['given:\n- { seat: skat, rank: J, min: 2, max: 1 }', 'min-above-max', 'given[0]', 4, '„min“'],
    ['events:\n- type: pass\n  by: VH\n- type: pas', 'unknown-word', 'events[1].type', 6, '„pass“'],
    ['events:\n- type: aufgeben', 'unknown-word', 'events[0].type', 4, '„concede“'],
    ['events:\n- type: pass', 'missing-key', 'events[0].by', 4, '„by“'],
    ['events:\n- type: announce\n  by: VH\n  game:', 'empty-value', 'events[0].game', 6, 'fehlt'],
    ['events:\n- type: trick\n  cards: CJ SJ', 'card-count', 'events[0].cards', 5, '2 genannt, 3 erwartet'],
    ['events:\n- { type: auction, declarer: VH, bid: 19 }', 'invalid-bid', 'events[0].bid', 4, '18'],
    ['events:\n- { type: skip, to: 11 }', 'out-of-range', 'events[0].to', 4, '0 und 10'],
    [
      'events:\n- { type: skip, to: 9, points: { declarer: 61, defenders: 60 } }',
      'too-many-points',
      'events[0].points',
      4,
      '121',
    ],
    [
      'events:\n- { type: skip, to: 3, tricks: { declarer: 4 } }',
      'tricks-mismatch',
      'events[0].tricks',
      4,
      '4 verteilt',
    ],
    ['events:\n- { type: wrong-count, counts: { VH: 20, MH: 13 } }', 'too-many-cards', 'events[0].counts', 4, '33'],
  ])('%j', (rest, code, path, line, words) => {
    expect(read(rest).error).toEqual({ code, path, line, message: expect.stringContaining(words) });
    const english = readScenario(START + rest, { lang: 'en' }).error;
    expect(english).toMatchObject({ code, path, line, message: expect.not.stringMatching(/[„ß]|undefined/) });
  });

  it.each([
    ['{}', 'empty-claim'],
    ['{ win: false }', 'claim-not-to-win'],
    ['{ win: true, lostIf: { seat: skat, card: CJ } }', 'lost-if-not-alone'],
  ])('refuses the claim %s', (claim, code) => {
    expect(event(`type: show-cards, by: forehand, claim: ${claim}`).error.code).toBe(code);
  });

  it.each([
    ['', 'not-a-scenario'],
    ['Sehr geehrtes Skatgericht', 'not-a-scenario'],
    ['title: x', 'missing-key'],
    ['format: 2\nhouse-rules: []', 'unsupported-format'],
    [Buffer.from(`\uFEFF${START}`, 'utf16le').toString(), 'encoding'],
    ['format: 1\nstart: { declarer: VH, game: grand, matadors: with 5 }', 'invalid-matadors'],
    [
      'format: 1\nstart: { declarer: VH, game: null }\nevents: [{ type: show-cards, by: VH, claim: { gives: 1 } }]',
      'claim-in-null',
    ],
  ])('refuses %j', (text, code) => expect(readScenario(text).error.code).toBe(code));

  it('finds the line of a problem that the ruling reports, whatever the spelling', () => {
    const text = `${START}EVENTS:\r\n– type: pass\r\n\u00a0\u00a0By: Vorhand\r\n`;
    expect(withLine({ code: 'x', message: '', path: 'events[0].by' }, text).line).toBe(5);
  });
});

describe('limits', () => {
  const times = (count, item) => `[${Array(count).fill(item).join(', ')}]`;
  const HOLDING = '{ seat: skat, rank: J }';
  const atAndPast = (textFor, limit, code) => {
    expect(readScenario(textFor(limit)).error).toBeUndefined();
    const { error } = readScenario(textFor(limit + 1));
    expect([error.code, problemKind(error)]).toEqual([code, 'too-large']);
  };

  it('64 kB, counted in bytes', () => {
    const head = `${START}# ${'ä'.repeat(30_000)}`;
    atAndPast((bytes) => head + 'x'.repeat(bytes - Buffer.byteLength(head)), LIMITS.bytes, 'too-large');
  });

  it('200 events', () => {
    atAndPast((count) => `${START}events: ${times(count, '{ type: object, by: VH }')}`, 200, 'too-many-events');
  });

  it('50 holdings, wherever they stand', () => {
    atAndPast((count) => `${START}given: ${times(count, HOLDING)}`, 50, 'too-many-holdings');
    const events = `[{ type: skip, to: 1, given: [${HOLDING}] }, { type: show-cards, by: VH, claim: { lostIf: ${HOLDING} } }]`;
    atAndPast((count) => `${START}given: ${times(count - 2, HOLDING)}\nevents: ${events}`, 50, 'too-many-holdings');
  });

  it('200 entries in any other list', () => {
    atAndPast((count) => `${START}topics: ${times(count, 'a')}`, 200, 'too-many-entries');
  });

  it('counts a list before it looks at the entries', () => {
    expect(read(`events: ${times(5000, 'x')}`).error.code).toBe('too-many-events');
  });

  it.each(['[', '{a: ', '- '])('refuses endless nesting with %j', (opening) => {
    expect(problemKind(readScenario(opening.repeat(5000)).error)).toBe('unreadable');
  });
});
