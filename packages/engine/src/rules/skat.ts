import { offerWithdrawal } from './auction.ts';
import { offence, whenRaised, type Judge } from './offence.ts';

export const skatCovered: Judge<'skat-covered'> = (hearing, { by, deliberate }) => {
  if (deliberate) hearing.warned.push(by);
  return hearing.say('skat-covered', (words) => words.skat.covered(by, deliberate));
};

export const skatExposed: Judge<'skat-exposed'> = (hearing, incident) => {
  const { skat, game } = incident.before;
  const { declarer } = whenRaised(hearing, incident);
  if (!declarer || skat.pickedUp || game) {
    return hearing.notCovered('skat-exposed', (words) => words.skat.exposedUncovered(declarer !== undefined));
  }
  hearing.say('skat-exposed', (words) => words.skat.exposed());
  return offerWithdrawal(hearing, incident);
};

export const lookAtSkat: Judge<'look-at-skat'> = (hearing, incident) => {
  const { by, how, before } = incident;
  if (by !== before.declarer) hearing.say('skat-viewed', (words) => words.skat.viewedByDefender(by, how));
  else if (!before.game) return hearing.say('hand-game-skat', (words) => words.skat.declarerMayLook(by));
  else if (before.skat.pickedUp) hearing.say('discard-changed', (words) => words.skat.discardViewed(by));
  else hearing.say('hand-game-skat', (words) => words.skat.viewedInHandGame(by));
  return offence(hearing, incident);
};

export const wrongPile: Judge<'wrong-pile'> = (hearing, incident) => {
  const { by, before } = incident;
  if (before.counts.skat === 0) return hearing.say('wrong-pile', (words) => words.skat.realSkatAfterAll(by));
  if (!whenRaised(hearing, incident).game)
    return hearing.notCovered('wrong-pile', (words) => words.skat.wrongPileEarly(by));
  return hearing.say('wrong-pile', (words) => words.skat.wrongPile(by));
};

export const discardHeld: Judge<'discard-held'> = (hearing, { by }) =>
  hearing.say('discard-held', (words) => words.skat.held(by));

export const discardChanged: Judge<'discard-changed'> = (hearing, incident) => {
  const announced = incident.before.game !== undefined;
  hearing.say('discard-changed', (words) => words.skat.discardChanged(incident.by, announced));
  return announced ? offence(hearing, incident) : undefined;
};
