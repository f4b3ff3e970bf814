import { scenarioJsonSchema } from '@skatfall/engine';
import { Hono } from 'hono';
import type { AppEnv } from '../env.ts';
import { FIXED } from '../http/headers.ts';
import { openApiDocument } from '../openapi/document.ts';

export const description = new Hono<AppEnv>()
  .get('/openapi.json', (c) => c.json(openApiDocument(), 200, FIXED))
  .get('/scenario.schema.json', (c) => c.json(scenarioJsonSchema(), 200, FIXED));
