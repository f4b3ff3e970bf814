import type { Language } from '@skatfall/engine/basics';
import type { GroupKind } from './types.ts';

type Title = Record<Language, string>;

export const GROUP_KIND_NAMES: Record<GroupKind, Title> = {
  skge: { de: 'Entscheidungen des Skatgerichts', en: 'Decisions of the Skatgericht' },
  court: { de: 'Weitere Entscheidungen und Auslegungen', en: 'Further decisions and interpretations' },
  trainer: { de: 'Fragen des Regeltrainers', en: 'Questions of the Regeltrainer' },
  rules: { de: 'Beispiele zu den Regeln', en: 'Examples of the rules' },
};

/** A folder that is missing here takes the name of the topic that it ends in, or else the title of its first case. */
export const GROUP_TITLES: Record<string, Title> = {
  'skge-158-2008': { de: 'Kartenverrat beim Passen', en: 'Betraying cards while passing' },
  'skge-162-2008': { de: 'Eine Erklärung zum eigenen Nachteil', en: 'A statement to his own cost' },
  'skge-181-2008': { de: 'Aufgabe nach dem Ausspiel im Null', en: 'A concession after the lead in Null' },
  'skge-224-2007': { de: 'Ein falsch sortierter Null ouvert', en: 'A mis-sorted Null ouvert' },
  'skge-252-2008': { de: 'Kartenverrat bei gereizten 144', en: 'Cards betrayed at a bid of 144' },
  'skge-257-2008': { de: 'Drei Karten im Skat', en: 'Three cards in the skat' },
  'skge-263-2006': { de: 'Kopfschütteln und Gesten', en: 'Head-shaking and gestures' },
  'skge-274-2008': { de: 'Eine heruntergefallene Karte', en: 'A dropped card' },
  'skge-275-2008': { de: 'Hinwerfen im Null', en: 'Throwing in at Null' },
  'skge-284-2007': { de: 'Zwei Zusagen; vermischte Stapel', en: 'Two promises; piles mixed up' },
  'skge-300-2005': { de: 'Ein Spiel schon beim Reizen genannt', en: 'A game named during the auction' },
  'skge-391-2007': { de: 'Nur ein Stich zugestanden', en: 'Only one trick granted' },
  'trainer-11': { de: 'Null ouvert mit zwölf Karten', en: 'Null ouvert with twelve cards' },
  'court-remarks': { de: 'Äußerungen im Spiel', en: 'Remarks during play' },
  'court-tricks': { de: 'Umgang mit den Stichen', en: 'Handling the tricks' },
};
