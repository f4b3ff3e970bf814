export { randomGame } from './random-game.ts';
export { randomScenario } from './random-scenario.ts';
