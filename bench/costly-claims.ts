// The costliest claims known. Each strains another part of the work, and uses up all or most of the budget.
const scenario = (text: string): string => `format: 1\nedition: 2006\n${text}`;

export const COSTLY_CLAIMS: Record<string, string> = {
  'close on points, first trick': scenario(`
start: { declarer: rearhand, game: hearts hand }
cards: { rearhand: CJ HJ HA HT HK HQ H9 DA DK D8 }
events:
  - { type: show-cards, by: rearhand, claim: { win: true } }`),
  'Schneider with a weak hand': scenario(`
start: { declarer: forehand, game: hearts hand }
cards: { forehand: CJ HT H9 H7 DA DT DK DQ D9 D7 }
events:
  - { type: show-cards, by: forehand, claim: { level: schneider, gives: 3 } }`),
  'a sure win before the first card': scenario(`
start: { declarer: forehand, game: grand }
cards: { middlehand: SK SQ S9 S7 HK H7 DA DQ D9 D8 }
events:
  - { type: show-cards, by: middlehand, claim: { win: true } }`),
  'a defender’s claim, points unknown': scenario(`
start: { declarer: middlehand, game: clubs }
events:
  - { type: skip, to: 5, lead: forehand, cards: { forehand: HA HK H8 DT D7 } }
  - { type: show-cards, by: forehand, claim: { win: true } }`),
  'three promises, points unknown': scenario(`
start: { declarer: middlehand, game: hearts }
events:
  - { type: skip, to: 5, tricks: { declarer: 2 }, lead: middlehand, cards: { forehand: CA ST SQ DQ D9, rearhand: SK DT DK } }
  - { type: show-cards, by: forehand, claim: { win: true, gives: 3, level: schneider } }`),
  'nothing known': scenario(`
start: { declarer: rearhand, game: diamonds }
events:
  - { type: skip, to: 3 }
  - { type: play, by: rearhand, card: '??' }
  - { type: show-cards, by: forehand, claim: { win: true } }`),
  'the rest, nothing known': scenario(`
start: { declarer: middlehand, game: hearts hand }
events:
  - { type: skip, to: 6, tricks: { declarer: 4 }, lead: middlehand }
  - { type: trick, cards: ?? ?? ?? }
  - { type: show-cards, by: forehand }`),
};
