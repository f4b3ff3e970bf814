import * as z from 'zod/mini';
import { BASES, RULING_FIELDS, STATUSES, VERDICTS } from '../ruling/types.ts';
import { eventSchema } from './event-schema.ts';
import { flag, list, numberAmong, object, report, string, text, word } from './fields.ts';
import { firstImpossibility } from './impossible.ts';
import { outcomeShape } from './outcome-schema.ts';
import { cardsByPlace } from './places-schema.ts';
import { questionSchema } from './question-schema.ts';
import { game, holdings, matadors, regularBid, seat } from './skat-fields.ts';
import { tidy } from './tidy.ts';
import { EDITIONS, LIMITS, type Expectation, type Scenario } from './types.ts';

const { optional } = z;

const expectation: z.ZodMiniType<Expectation> = object({
  status: optional(word(STATUSES)),
  verdict: optional(word(VERDICTS)),
  ...outcomeShape,
  basis: optional(word(BASES)),
  undetermined: optional(list(word(RULING_FIELDS))),
  clauses: optional(list(string)),
  comment: optional(string),
});

const wellFormed: z.ZodMiniType<Scenario> = object({
  format: numberAmong([1]),
  title: optional(text),
  description: optional(text),
  source: optional(text),
  topics: optional(list(string)),
  provenance: optional(
    object({ outcome: word(['court', 'derived']), variant: optional(flag), overtaken: optional(flag) }),
  ),
  question: optional(z.union([string, questionSchema])),
  edition: z._default(numberAmong(EDITIONS), 2022),
  table: optional(numberAmong([3, 4])),
  cards: optional(cardsByPlace()),
  given: optional(holdings),
  start: optional(
    object({ declarer: seat, bid: optional(regularBid), game: optional(game), matadors: optional(matadors) }),
  ),
  events: z._default(list(eventSchema, { code: 'too-many-events', limit: LIMITS.events }), () => []),
  expect: optional(expectation),
});

/** Format 1. Its issues carry faults, which `checkScenario` puts into words. */
export const scenarioSchema: z.ZodMiniType<Scenario> = z.pipe(
  wellFormed,
  z.transform((scenario, context) => {
    const found = firstImpossibility(scenario);
    return found ? report(context, found.fault, found.path) : tidy(scenario);
  }),
);
