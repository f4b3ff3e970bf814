import * as z from 'zod/mini';
import { scenarioSchema } from './schema.ts';

/** Format 1 with its keys and words in saved spelling, for text editors and OpenAPI. Editors know draft 7 best. */
export function scenarioJsonSchema(): Record<string, unknown> {
  const { $schema, properties, ...schema } = z.toJSONSchema(scenarioSchema, { io: 'input', target: 'draft-7' });
  return {
    $schema,
    title: 'Skatfall scenario, format 1',
    ...schema,
    properties: { ...properties, $schema: { type: 'string' } },
  };
}
