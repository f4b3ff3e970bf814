import type { Words } from '../words.ts';

export const rules: Words['rules'] = {
  'shuffler-cuts': ['Shuffling and cutting', 'Whoever shuffled may not also cut.'],
  'no-cut': ['The cut', 'The pack must be cut before the deal, with at least four cards in each part.'],
  'dealing-pattern': ['Dealing pattern', 'The deal goes three cards each, the skat, four each, and three again.'],
  'deal-complaint': [
    'Complaint about the deal',
    'A fault in shuffling, cutting or the pattern leads to a redeal if someone objects before taking up his cards.',
  ],
  'card-turned-up': [
    'Card turned up by the dealer',
    'If the dealer lets a card turn face up, the cards are dealt again.',
  ],
  'card-turned-up-by-player': ['Card turned up by a player', 'If a player alone turns up a card, the deal stands.'],
  'wrong-dealer': ['Wrong dealer', 'A game dealt out of turn is void.'],
  misdeal: [
    'Misdeal',
    'Wrong numbers of cards lead to a redeal if they are reported before the auction ends, or affect both sides.',
  ],
  'misdeal-found-late': ['Misdeal reported late', 'After the auction, the side with the right number of cards wins.'],
  'misdeal-presumed': [
    'Wrong count, cause unknown',
    'Wrong numbers before play, with no known cause, count as a misdeal.',
  ],
  'stray-cards': [
    'Stray cards',
    'A correct deal is never dealt again. Cards in the wrong pile go back, by a blind draw if need be.',
  ],
  'void-bid': [
    'Void bid',
    'A bid does not count if it is no game value or too low, or if the bidder has passed or is barred.',
  ],
  'call-stands': ['Call out of turn', 'A pass, bid or hold binds even if it is made out of turn.'],
  commitment: [
    'Game named in the auction',
    'Naming a game during the auction binds. After saying "Hand" the skat may not be picked up.',
  ],
  'early-look': [
    'A look before the auction ends',
    "Whoever sees another's cards may not bid. The others are freed from their bids, but a pass before any bid stands.",
  ],
  'passed-in': ['Passed in', 'If nobody will or may play, the deal is entered without a score.'],
  withdrawal: [
    "The declarer's choice",
    'If tampering with the skat is noticed only after the auction, a blameless declarer may play or pass in.',
  ],
  'no-withdrawal': ['No withdrawal of a bid', 'Without a special ground the declarer can no longer pass the deal in.'],
  'skat-seen-early': ['Skat seen too early', 'Whoever views or exposes the skat before the auction ends may not bid.'],
  'skat-taken-early': [
    'Skat taken too early',
    'Whoever picks up the skat too early may not bid. The skat is put back, or drawn blind from the twelve cards.',
  ],
  'dealer-sees-skat': ['The dealer sees the skat', 'A dealer who sits out is admonished, and there is no redeal.'],
  'three-card-skat': [
    'Three cards in the skat',
    "If a player's missing card lies in the skat, the skat used to be drawn afresh. Since 2024 he gets one of the three, and may bid.",
  ],
  'skat-exposed': [
    'Skat exposed by accident',
    'If the skat is exposed by accident between auction and pick-up, the declarer may play or pass in.',
  ],
  'skat-covered': ['Skat covered', 'Whoever hides the skat on purpose is warned.'],
  'wrong-pile': [
    'The wrong skat',
    'If the declarer blamelessly picks up other cards, his matadors count on the dealt hand and the real skat.',
  ],
  'skat-viewed': [
    'Defenders see the skat',
    'After the auction it is an offence for the defending side to view, expose or take the skat.',
  ],
  'hand-game-skat': ['The skat in a Hand game', 'A Hand game needs the skat to stay unseen until the end.'],
  'discard-changed': [
    'The discard',
    'The discard may be changed until the announcement. After it, it may be neither seen nor changed.',
  ],
  'discard-held': ['Discard held apart', 'Two cards held clearly apart count as discarded.'],
  'other-game': [
    'Another game announced',
    'A declarer who announces another game than he named in the auction must correct it.',
  ],
  'invalid-level': [
    'A level that cannot be announced',
    'After pick-up, Hand, Schneider, Schwarz and ouvert drop out of an announcement. Only Null ouvert remains.',
  ],
  announcement: [
    'The announcement',
    'Every game must be announced in full. Only what was said counts, and a valid announcement is final.',
  ],
  'overbid-null': [
    'Overbid Null',
    "A Null worth less than the bid is lost at once, as a suit or Grand game of the declarer's choice.",
  ],
  'wrong-discard': ['Wrong discard', 'Announcing with more or fewer than ten cards is a simple loss at that moment.'],
  'twelve-cards': [
    'Twelve cards kept',
    'A declarer who says that he needs no discard wins only if no discard and no layout can lose the game.',
  ],
  'early-lead': [
    'Lead before the announcement',
    'A declarer in middlehand or rearhand who leads before announcing loses a game fitted to bid and matadors.',
  ],
  'forehand-leads-early': ['Forehand leads without announcing', 'A declarer in forehand is asked to announce.'],
  'defender-leads-early': ['A defender leads before the announcement', 'That is an offence, even in forehand.'],
  ouvert: [
    'Ouvert games',
    'The hand goes on the table in order. The defenders may demand that and sort it, and nothing is lost by it.',
  ],
  'mis-sorted': [
    'Giving up to a mis-sorted hand',
    'If only one defender gives up to a mis-sorted hand, play goes on. Intent earns a warning.',
  ],
  'lead-out-of-turn': ['Lead out of turn', 'A lead out of turn ends the game.'],
  'last-trick': ['The last trick', 'In the last trick, playing out of turn is harmless.'],
  'ahead-of-turn': [
    'Ahead of turn',
    'A defender may not play or visibly pull a card before his turn. The declarer harms only himself.',
  ],
  revoke: ['Revoke', 'Failing to follow suit when able ends the game, even if it shows only later.'],
  'wrong-count': [
    'Wrong number of cards in play',
    'After a correct deal, the game ends against the side with too many or too few cards.',
  ],
  'dropped-face-down': ['Card dropped face down', 'It is harmless if it is retrieved before its owner next plays.'],
  'dropped-face-up': [
    'Card dropped face up',
    'After the auction it is an offence for a defender, but not for the declarer.',
  ],
  'taken-back': ['Card taken back', 'A played card may go back only when play resumes after an offence.'],
  'tricks-lying': ['Tricks left lying', 'A declarer who leaves tricks lying in an undecided game claims all the rest.'],
  'trick-given-up': ['A trick lost after leaving tricks', 'If he then gives up a trick, he has lost, simple.'],
  'wrong-gather': ["The other side's trick gathered", 'The trick is handed over, and it is no offence.'],
  'short-trick': ['An incomplete trick gathered', 'The trick is reopened and finished.'],
  'last-trick-shown': [
    'Seeing the latest trick',
    'A player who has not played to the next trick may see the latest one again.',
  ],
  'tricks-viewed': ['Looking through tricks', 'Gathered tricks may be neither looked through nor counted.'],
  hint: [
    'Betraying cards',
    'Words, sounds or signs by the defending side that can give away cards or steer the play are an offence.',
  ],
  'harmless-remark': ['Harmless remark', 'Idle words and a mere shake of the head betray nothing.'],
  'declarer-remark': ["The declarer's remark", 'He has no partner, and so can betray nothing.'],
  'auction-remark': ['A hint during the auction', 'It counts once the speaker has become a defender.'],
  counting: ['Counting aloud', 'Nobody at the table may count card points or trumps aloud.'],
  'sure-win': [
    '"He can\'t win any more"',
    'A defender may say so only if his own hand secures the win without points from his partner.',
  ],
  'look-at-hand': [
    "Looking into another's cards",
    'For a player it is an offence. A dealer who sits out may watch one side.',
  ],
  spectator: ['Spectators', "A spectator's act is charged to neither side."],
  'after-the-game': ['After the game', 'Remarks and looks after the last trick change nothing.'],
  'declarer-shows': [
    'The declarer shows his cards',
    'Until 2018, without a statement, that claimed all the remaining tricks. Since then it is an offer that both defenders must accept.',
  ],
  'claim-tested': [
    'Testing a claim',
    'Until 2018 the declarer had to be able to keep all his promises at once against the best defence, or else had offended.',
  ],
  'conditional-claim': ['Conditional claim', 'It binds only if the cards lie as stated. Otherwise play goes on.'],
  'claim-conceded': ['Giving up after a claim', 'If the defenders give way, that stands even if the claim was false.'],
  provoked: ['Provoked exposure', 'Whoever leads others to expose their cards bears the consequences.'],
  'defender-shows': [
    'A defender shows his cards',
    'He used to have to take all the rest himself. Since 2022 it is enough that the declarer can take none.',
  ],
  'defender-reaches-60': [
    'A defender secures 60',
    'Under the old edition he could also show if his hand secured the win without points from his partner.',
  ],
  'early-concession': [
    'The declarer gives up early',
    'With at least nine cards he may give up without consent, and loses simple.',
  ],
  'late-concession': ['The declarer gives up late', 'With eight cards or fewer, one defender must consent.'],
  'defenders-concede': ['The defenders give up', 'If one member of the defending side gives up, that binds all of it.'],
  'fatal-lead': [
    'A fatal lead in Null',
    'If the declarer knowingly led a card that must take the trick, no concession saves him.',
  ],
  'throwing-in': [
    'Throwing in face up',
    'The side keeps only what it has. Since 2018 Schwarz counts only if it was possible at all.',
  ],
  'thrown-face-down': [
    'Throwing in face down',
    'Without a statement it ends nothing, and the cards are picked up again.',
  ],
  refusal: ['Refusing to play on', 'Play is ordered to go on. Refusing the referee too counts as giving up.'],
  'deal-stands': ['The deal stands', 'A correct deal is bid and played, or passed in, but never dealt again.'],
  'game-goes-on': ['The game goes on', 'Unless something ends it, a game is played to the end.'],
  decided: [
    'A decided game',
    'A side that has already won keeps the win at the level reached so far, even after its own offence.',
  ],
  undecided: ['An undecided game', 'The side at fault loses, simple, however good its cards are.'],
  'needed-level': [
    'The level needed',
    'After an offence by the defenders, the declarer is credited with the level that he needs, if it was still open.',
  ],
  'schwarz-excluded': [
    'Lost from the start',
    'If the level needed was impossible before the first trick, no fault of the defenders wins the game for the declarer.',
  ],
  'play-on': [
    'Playing on',
    'The innocent side may demand that the fault is repaired and play goes on. It can then still lose.',
  ],
  'late-complaint': [
    'A late complaint',
    'What happened before the announcement cannot be raised after the pick-up or the announcement.',
  ],
  'played-on-unobjected': [
    'Playing on without objecting',
    'Remarks, looks and exposed cards are settled once the other side plays a card without objecting.',
  ],
  'trick-stands': [
    'A completed trick',
    'A card out of turn is settled when the trick is completed without an objection.',
  ],
  'first-offence': [
    'The first incident decides',
    'What counts is how things stood then. Nothing later changes it, unless play-on is demanded.',
  ],
  'unannounced-game': [
    'A game without an announcement',
    'If the deal ends before a valid announcement, a game that fits the bid and the matadors is written down.',
  ],
  disputed: [
    'Word against word',
    'The defenders must prove that the declarer lost, and he must prove any higher level.',
  ],
  'card-points': ['Card points', 'The declarer needs 61 card points, the skat included.'],
  schneider: ['Schneider', 'A side with at most 30 card points is Schneider.'],
  schwarz: ['Schwarz', 'A side without any trick is Schwarz.'],
  'announced-level': ['An announced level', 'Missing an announced level loses the game, at that level or higher.'],
  'null-game': ['Null', 'The declarer wins if he takes no trick.'],
  matadors: [
    'Matadors',
    'In hand and skat, count the unbroken run of trumps held or missing, from the jack of clubs down.',
  ],
  overbid: [
    'Overbid',
    'A game worth less than the bid is lost, at the next multiple of its base value that covers the bid.',
  ],
  'game-value': ['Game value', 'Matadors and levels are multiplied by the base value. A lost game counts double.'],
};
