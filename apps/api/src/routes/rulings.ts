import { Hono } from 'hono';
import type { AppEnv } from '../env.ts';
import { judgeBody, sizeLimit } from '../http/body.ts';
import { NOT_STORED } from '../http/headers.ts';
import { rateLimit } from '../http/rate-limit.ts';
import { rulingOf } from '../rule.ts';

export const rulings = new Hono<AppEnv>().post('/', rateLimit('RULING_LIMIT'), sizeLimit, async (c) =>
  c.json(await judgeBody(c, rulingOf), 200, NOT_STORED),
);
