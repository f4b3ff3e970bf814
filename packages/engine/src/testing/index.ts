export { randomGame } from './random-game.ts';
export { randomDispute, randomScenario } from './random-scenario.ts';
export { ruled, ruledText } from './ruled.ts';
export { fromMidGame, withCardsHidden, withSeatsRotated, withSuitsRotated } from './variations.ts';
