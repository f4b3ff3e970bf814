import { LANGUAGES, type Language } from '@skatfall/engine/basics';
import type { MiddlewareHandler } from 'hono';
import type { AppContext, AppEnv } from '../env.ts';
import { refusal } from './refusal.ts';

/** Takes `EN` and `en-GB` for `en`. */
const named = (tag: string): Language | undefined => LANGUAGES.find((lang) => lang === tag.toLowerCase().split('-')[0]);

/** Only the query decides, so that one address always gives the same reply. */
export const languageOf = (c: AppContext): Language => named(c.req.query('lang') ?? '') ?? 'de';

export const knownLanguage: MiddlewareHandler<AppEnv> = async (c, next) => {
  const tag = c.req.query('lang');
  if (tag && !named(tag)) throw refusal('bad-parameter', { detail: `lang: ${LANGUAGES.join(', ')}` });
  await next();
};
