import { Hono } from 'hono';
import type { AppEnv } from './env.ts';

const app = new Hono<AppEnv>();

app.notFound((c) => c.json({ error: { code: 'not-found', message: 'Diese Adresse gibt es nicht.', path: '' } }, 404));

export default app;
