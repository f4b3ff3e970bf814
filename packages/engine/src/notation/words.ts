import { closest } from 'fastest-levenshtein';

/** What players write for the words of the format. Within one list of choices, no synonym occurs twice. */
const SYNONYMS = new Map(
  Object.entries({
    forehand: 'Vorhand VH',
    middlehand: 'Mittelhand MH',
    rearhand: 'Hinterhand HH',
    dealer: 'Kartengeber Geber',
    referee: 'Schiedsrichter',
    spectator: 'Zuschauer Kiebitz',
    declarer: 'Alleinspieler',
    defenders: 'Gegenspieler Gegenpartei',
    'a-defender': 'ein-Gegenspieler',
    table: 'Tisch',
    played: 'gespielt',
    // ♥ and ❤ are the same heart to whoever types on a phone.
    clubs: 'Kreuz Eichel Eicheln Treff Kr club ♣ ♧',
    spades: 'Pik Grün Grun Laub Blatt Gras Schippe Schippen Pi spade ♠ ♤',
    hearts: 'Herz Rot He heart ♥ ♡ ❤',
    diamonds: 'Karo Schellen Schelle Schell Eckstein Ka diamond ♦ ♢ ◆',
    trumps: 'Trumpf Trümpfe trump',
    A: 'Ass As Daus Sau ace',
    T: '10 Zehn Z ten',
    K: 'König Konig king',
    Q: 'Dame Ober D O queen',
    J: 'Bube Unter Bauer Junge Wenzel B U jack',
    9: 'Neun nine',
    8: 'Acht eight',
    7: 'Sieben seven',
    ouvert: 'offen overt open',
    unknown: 'unbekannt',
    simple: 'einfach',
    won: 'gewonnen',
    lost: 'verloren',
    with: 'mit',
    without: 'ohne',
    true: 'ja yes',
    false: 'nein no',
  }),
);

/** Keys and event types are English only. Whoever writes one in German is told its name. */
const TRANSLATIONS = new Map(
  Object.entries({
    description: 'Beschreibung',
    source: 'Quelle',
    question: 'Frage',
    edition: 'Ausgabe Fassung',
    cards: 'Karten Blatt',
    card: 'Karte',
    given: 'gegeben',
    events: 'Ereignisse Verlauf',
    expect: 'erwartet Erwartung',
    game: 'Spiel',
    matadors: 'Spitzen',
    by: 'von wer Spieler',
    says: 'sagt',
    note: 'Notiz Anmerkung',
    value: 'Wert',
    points: 'Augen',
    tricks: 'Stiche',
    seat: 'Platz Sitz',
    suit: 'Farbe',
    verdict: 'Urteil Entscheidung',
    score: 'Punkte',
    bid: 'reizen reizt gereizt Gebot Reizwert',
    hold: 'halten hält',
    discard: 'drücken drückt',
    announce: 'Ansage ansagen',
    play: 'spielen spielt ausspielen',
    trick: 'Stich',
    remark: 'Bemerkung',
    concede: 'aufgeben Aufgabe',
    object: 'Einspruch Reklamation',
    'show-cards': 'aufdecken zeigen',
    'throw-cards': 'hinwerfen',
  }),
);

const UMLAUTS: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', ß: 'ss' };

/** Undoes what keyboards and word processors do: composed letters, one dash, one space, no quotes or invisible marks. */
export const plain = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/[\p{Default_Ignorable_Code_Point}\p{Quotation_Mark}]/gu, '')
    .replace(/\p{Dash}/gu, '-');

/** The form in which two spellings of one word are equal. */
export const fold = (text: string): string =>
  plain(text)
    .toLowerCase()
    .replace(/[äöüß]/g, (letter) => UMLAUTS[letter]!)
    .replace(/[\s_-]/g, '');

export const spellingsOf = (word: string): string[] => [word, ...(SYNONYMS.get(word)?.split(' ') ?? [])];

export interface Vocabulary<W extends string> {
  /** Each folded spelling with the word that it stands for. */
  spellings: ReadonlyMap<string, W>;
  find(text: string): W | undefined;
  nearest(text: string): string;
}

/** Of the candidates, the one that needs the fewest corrections. */
export function nearestOf(text: string, candidates: readonly string[]): string {
  const folded = candidates.map(fold);
  return candidates[folded.indexOf(closest(fold(text.slice(0, 40)), folded))]!;
}

export function vocabulary<W extends string>(words: readonly W[]): Vocabulary<W> {
  const spellings = new Map(words.flatMap((word) => spellingsOf(word).map((each) => [fold(each), word] as const)));
  return {
    spellings,
    find: (text) => (words.includes(text as W) ? (text as W) : spellings.get(fold(text))),
    nearest: (text) => {
      const german = new Map(
        words.flatMap(
          (word) =>
            TRANSLATIONS.get(word)
              ?.split(' ')
              .map((de) => [de, word]) ?? [],
        ),
      );
      // Abbreviations are near to everything short, and so make poor suggestions.
      const synonyms = words.flatMap(spellingsOf).filter((each) => each.length > 2);
      const nearest = nearestOf(text, [...words, ...synonyms, ...german.keys()]);
      return german.get(nearest) ?? nearest;
    },
  };
}
