// The engine does not export these yet. Until it does, the workbench says that it cannot check a case.
import type {
  Actor,
  Branch,
  EventType,
  Language,
  Result,
  Ruling,
  Scenario,
  ScenarioEvent,
} from '@skatfall/engine/basics';

export * from '@skatfall/engine';

function missing(): never {
  throw new Error('The engine cannot rule yet.');
}

export const rule: (scenario: Scenario, options?: { lang?: Language; nodes?: number }) => Result<Ruling> = missing;
export const allowedEvents: (scenario: Scenario) => { type: EventType; by: Actor[]; expected: boolean }[] = missing;
export const describeEvent: (event: ScenarioEvent, options: { lang: Language }) => string = missing;
export const assume: (scenario: Scenario, branch: Branch) => Scenario | undefined = missing;
