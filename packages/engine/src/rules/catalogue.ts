import type { Basis, RuleInfo } from '../ruling/types.ts';
import type { Edition } from '../scenario/types.ts';
import type { ClauseKey } from './clauses.ts';

export interface Rule {
  topic: RuleInfo['topic'];
  /** A step cites the first. The others only join the ruling's list. */
  clauses: ClauseKey[];
  basis: Basis | Record<Edition, Basis>;
  precedents: string[];
}

const ruleOf =
  (topic: Rule['topic']) =>
  (clauses: ClauseKey[], basis: Rule['basis'], ...precedents: string[]): Rule => ({
    topic,
    clauses,
    basis,
    precedents,
  });

const dealing = ruleOf('dealing');
const auction = ruleOf('auction');
const skat = ruleOf('skat');
const announcement = ruleOf('announcement');
const play = ruleOf('play');
const conduct = ruleOf('conduct');
const claims = ruleOf('claims');
const procedure = ruleOf('procedure');
const scoring = ruleOf('scoring');

/** Every rule that a step can cite. An id is stored with published rulings, so it never changes. */
export const RULES = {
  'shuffler-cuts': dealing(['3.2.2'], 'court', 'SkGE 183-2008'),
  'no-cut': dealing(['3.2.4'], 'text'),
  'dealing-pattern': dealing(['3.2.6'], 'text'),
  'deal-complaint': dealing(['3.2.10'], 'text'),
  'card-turned-up': dealing(['3.2.8'], 'text'),
  'card-turned-up-by-player': dealing(['3.2.16', '3.2.8'], 'derived'),
  'wrong-dealer': dealing(['3.2.11'], 'derived'),
  misdeal: dealing(['3.2.9'], 'text', 'SkGE 284-2007'),
  'misdeal-found-late': dealing(['3.2.9'], 'secondary'),
  'misdeal-presumed': dealing(['3.2.9'], 'derived'),
  'stray-cards': dealing(['3.2.16'], 'court', 'SkGE 284-2007'),

  'void-bid': auction(['3.3.2'], 'derived'),
  'call-stands': auction(['3.3.8'], 'derived'),
  commitment: auction(['3.4.1'], 'court', 'SkGE 300-2005'),
  'early-look': auction(['3.3.9'], 'text'),
  'passed-in': auction(['3.3.7'], 'secondary'),
  withdrawal: auction(['3.3.10'], 'text', 'SkGE 257-2008'),
  'no-withdrawal': auction(['3.3.8'], 'text'),

  'skat-seen-early': skat(['3.2.14', '3.3.9'], 'text'),
  'skat-taken-early': skat(['3.3.10', '3.2.15', '3.3.9'], 'text'),
  'dealer-sees-skat': skat(['3.2.16', '3.3.9'], 'derived'),
  'three-card-skat': skat(['3.3.10'], { 2006: 'court', 2022: 'secondary' }, 'SkGE 257-2008'),
  'skat-exposed': skat(['3.2.16', '3.3.10'], 'derived'),
  'skat-covered': skat(['4.5.2'], 'court', 'SkGE 148-2008'),
  'wrong-pile': skat(['4.2.6'], 'court', 'SkGE 148-2008'),
  'skat-viewed': skat(['4.2.8'], 'derived'),
  'hand-game-skat': skat(['2.2.3'], 'secondary'),
  'discard-changed': skat(['3.4.8'], 'secondary'),
  'discard-held': skat(['4.5.2'], 'derived'),

  'other-game': announcement(['3.4.1'], 'derived', 'SkGE 300-2005'),
  'invalid-level': announcement(['3.4.4a'], { 2006: 'secondary', 2022: 'text' }),
  announcement: announcement(['3.4.1'], 'secondary'),
  'overbid-null': announcement(['3.4.4b'], { 2006: 'derived', 2022: 'secondary' }),
  'wrong-discard': announcement(['3.4.6', '4.2.6'], 'derived'),
  'twelve-cards': announcement(['4.3.4', '3.4.6'], 'derived'),
  'early-lead': announcement(['4.1.1'], 'text'),
  'forehand-leads-early': announcement(['4.1.1', '3.4.1'], 'derived'),
  'defender-leads-early': announcement(['4.1.1'], 'derived'),
  ouvert: announcement(['2.2.5'], 'text'),
  'mis-sorted': announcement(['2.2.5'], 'court', 'SkGE 224-2007'),

  'lead-out-of-turn': play(['4.1.3'], 'text', 'SkGE 215-2007'),
  'last-trick': play([], 'derived'),
  'ahead-of-turn': play(['4.2.7'], 'derived'),
  revoke: play(['4.2.3'], 'text'),
  'wrong-count': play(['4.2.6'], 'text', 'SkGE 148-2008', 'SkGE 274-2008'),
  'dropped-face-down': play(['4.2.6', '4.5.2'], 'court', 'SkGE 274-2008'),
  'dropped-face-up': play(['4.2.9'], 'secondary'),
  'taken-back': play(['4.1.2'], 'derived'),
  'tricks-lying': play(['4.4.4'], 'secondary'),
  'trick-given-up': play(['4.4.4', '4.1.4'], 'derived'),
  'wrong-gather': play([], 'court', 'SkGE 304-2013'),
  'short-trick': play(['4.4.1'], 'secondary'),
  'last-trick-shown': play(['4.4.3'], 'secondary'),
  'tricks-viewed': play(['4.4.6'], 'secondary'),

  hint: conduct(['4.2.9'], 'text', 'SkGE 263-2006', 'SkGE 158-2008'),
  'harmless-remark': conduct(['4.2.9'], 'court', 'SkGE 263-2006'),
  'declarer-remark': conduct(['4.2.9'], 'derived'),
  'auction-remark': conduct(['4.2.9'], 'derived', 'SkGE 158-2008'),
  counting: conduct(['4.2.9b', '4.2.9'], { 2006: 'derived', 2022: 'text' }),
  'sure-win': conduct(['4.2.9'], 'secondary'),
  'look-at-hand': conduct(['4.2.9'], 'derived'),
  spectator: conduct([], 'derived'),
  'after-the-game': conduct(['4.2.9'], 'court', 'SkGE 252-2008'),

  'declarer-shows': claims(['4.3.4'], 'text'),
  'claim-tested': claims(['4.3.4'], 'court', 'SkGE 284-2007', 'SkGE 391-2007', 'SkGE 162-2008'),
  'conditional-claim': claims(['4.3.4'], { 2006: 'court', 2022: 'derived' }, 'SkGE 275-2008', 'SkGE 162-2008'),
  'claim-conceded': claims(['4.3.3'], 'derived', 'SkGE 391-2007'),
  provoked: claims([], 'court', 'SkGE 275-2008', 'SkGE 224-2007'),
  'defender-shows': claims(['4.3.5'], 'text'),
  'defender-reaches-60': claims(['4.3.5'], 'court', 'Streitfall 136'),
  'early-concession': claims(['4.3.1'], 'text'),
  'late-concession': claims(['4.3.2'], 'text'),
  'defenders-concede': claims(['4.3.3'], 'text', 'SkGE 181-2008'),
  'fatal-lead': claims(['4.3.3'], 'court', 'SkGE 181-2008'),
  'throwing-in': claims(['4.3.6'], 'text', 'SkGE 120-2008', 'SkGE 275-2008'),
  'thrown-face-down': claims(['4.3.6'], 'derived', 'SkGE 275-2008'),
  refusal: claims(['4.3.4'], 'derived'),

  'deal-stands': procedure(['3.2.16'], 'text'),
  'game-goes-on': procedure(['4.3.1'], 'text'),
  decided: procedure(['4.1.3'], 'text'),
  undecided: procedure(['4.1.4'], 'text', 'SkGE 215-2007'),
  'needed-level': procedure(['4.1.5'], 'text', 'SkGE 252-2008'),
  'schwarz-excluded': procedure(['5.4.3'], 'court', 'SkGE 120-2008', 'SkGE 252-2008', 'SkGE 257-2008'),
  'play-on': procedure(['4.1.6'], 'secondary'),
  'late-complaint': procedure(['4.5.10'], 'court', 'SkGE 158-2008', 'SkGE 300-2005'),
  'played-on-unobjected': procedure(['4.5.10'], 'derived'),
  'trick-stands': procedure(['4.1.7'], 'derived'),
  'first-offence': procedure([], 'derived'),
  'unannounced-game': procedure([], 'court', 'SkGE 158-2008', 'SkGE 252-2008', 'SkGE 257-2008'),
  disputed: procedure(['5.2.8'], 'text', 'SkGE 158-2008'),

  'card-points': scoring(['5.2.2'], 'text'),
  schneider: scoring(['5.2.3'], 'text'),
  schwarz: scoring(['5.2.4'], 'text'),
  'announced-level': scoring(['5.2.5'], 'text'),
  'null-game': scoring(['5.2.7'], 'text'),
  matadors: scoring(['2.4.2'], 'text'),
  overbid: scoring(['5.4.1'], 'secondary'),
  'game-value': scoring(['5.3.4'], 'secondary'),
} satisfies Record<string, Rule>;

export type RuleId = keyof typeof RULES;

export function basisOf(id: RuleId, edition: Edition): Basis {
  const { basis } = RULES[id];
  return typeof basis === 'string' ? basis : basis[edition];
}
