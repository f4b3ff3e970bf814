import * as z from 'zod/mini';
import { scenarioSchema } from './schema.ts';

/** Format 1 with its keys and words in saved spelling, for text editors and OpenAPI. */
export function scenarioJsonSchema(): Record<string, unknown> {
  const { $schema, ...schema } = z.toJSONSchema(scenarioSchema, { io: 'input' });
  return { $schema, title: 'Skatfall scenario, format 1', ...schema };
}
