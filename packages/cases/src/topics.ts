import type { Language, RuleInfo } from '@skatfall/engine/basics';

/** The topics of the rules, and four that cut across them. */
export type Topic = RuleInfo['topic'] | 'concession' | 'null' | 'ouvert' | 'overbid';

export const TOPIC_NAMES: Record<Topic, Record<Language, string>> = {
  dealing: { de: 'Mischen und Geben', en: 'Shuffling and dealing' },
  auction: { de: 'Reizen', en: 'Bidding' },
  skat: { de: 'Skat und Drücken', en: 'Skat and discard' },
  announcement: { de: 'Spielansage', en: 'Announcing' },
  play: { de: 'Ausspielen und Bedienen', en: 'Leading and following' },
  conduct: { de: 'Kartenverrat und Verhalten', en: 'Remarks and conduct' },
  claims: { de: 'Spielabkürzung', en: 'Claims' },
  concession: { de: 'Aufgeben und Hinwerfen', en: 'Conceding' },
  procedure: { de: 'Reklamieren und Weiterspielen', en: 'Objecting and playing on' },
  scoring: { de: 'Spielwert', en: 'Scoring' },
  overbid: { de: 'Überreizt', en: 'Overbidding' },
  null: { de: 'Nullspiele', en: 'Null games' },
  ouvert: { de: 'Offene Spiele', en: 'Ouvert games' },
};

export const TOPICS = Object.keys(TOPIC_NAMES) as Topic[];

export const isTopic = (word: string): word is Topic => Object.hasOwn(TOPIC_NAMES, word);

/** An author's own topic is shown as he wrote it. */
export const topicName = (topic: string, lang: Language): string => (isTopic(topic) ? TOPIC_NAMES[topic][lang] : topic);
