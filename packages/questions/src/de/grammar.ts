import type { Role } from '../story/teller.ts';
import { listWith } from '../words.ts';

export const and = listWith('und');

const NUMBERS = 'null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf'.split(' ');
const ORDINALS = 'ersten zweiten dritten vierten fünften sechsten siebten achten neunten zehnten'.split(' ');

export const number = (count: number): string => NUMBERS[count] ?? String(count);
export const ordinal = (place: number): string => ORDINALS[place - 1] ?? `${place}.`;

/** `one` comes with its article, as in `einen Stich`, and gives `keinen Stich` for none. */
export const counted = (count: number, one: string, many: string): string =>
  count === 0 ? `k${one}` : count === 1 ? one : `${number(count)} ${many}`;

export const cardCount = (count: number): string => counted(count, 'eine Karte', 'Karten');
export const trickCount = (count: number): string => counted(count, 'einen Stich', 'Stiche');

interface Person {
  name: string;
  /** Dative. */
  to: string;
  /** Follows a noun: `die Karten des Alleinspielers`. */
  of: string;
  he: string;
  /** The stem of the possessive. */
  his: string;
}

const seat = (name: string): Person => ({ name, to: name, of: `von ${name}`, he: 'sie', his: 'ihr' });
const man = (noun: string): Person => ({
  name: `der ${noun}`,
  to: `dem ${noun}`,
  of: `des ${noun}s`,
  he: 'er',
  his: 'sein',
});

export const PERSONS: Record<Role, Person> = {
  forehand: seat('Vorhand'),
  middlehand: seat('Mittelhand'),
  rearhand: seat('Hinterhand'),
  dealer: man('Kartengeber'),
  declarer: man('Alleinspieler'),
  referee: man('Schiedsrichter'),
  spectator: { name: 'ein Zuschauer', to: 'einem Zuschauer', of: 'eines Zuschauers', he: 'er', his: 'sein' },
};
