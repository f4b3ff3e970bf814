import type { Role } from '../story/teller.ts';
import { listWith } from '../words.ts';

export const and = listWith('and');

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');

export const number = (count: number): string => NUMBERS[count] ?? String(count);
export const ordinal = (place: number): string => ORDINALS[place - 1] ?? `${place}th`;

export const counted = (count: number, noun: string): string =>
  `${number(count)} ${noun}${count > 1 || count === 0 ? 's' : ''}`;

export const NAMES: Record<Role, string> = {
  forehand: 'Forehand',
  middlehand: 'Middlehand',
  rearhand: 'Rearhand',
  dealer: 'the dealer',
  declarer: 'the declarer',
  referee: 'the referee',
  spectator: 'a spectator',
};
