import type { MiddlewareHandler } from 'hono';
import { expandIPv6 } from 'hono/utils/ipaddr';
import type { AppEnv } from '../env.ts';
import { refusal } from './refusal.ts';

/** One IPv6 customer owns a whole /64, and could change address with every request. */
const networkOf = (address: string): string =>
  address.includes(':') ? expandIPv6(address).split(':', 4).join(':') : address;

export const rateLimit =
  (limiter: 'RULING_LIMIT' | 'PUBLISHING_LIMIT'): MiddlewareHandler<AppEnv> =>
  async (c, next) => {
    const { success } = await c.env[limiter].limit({ key: networkOf(c.req.header('CF-Connecting-IP') ?? '') });
    if (!success) throw refusal('too-often');
    await next();
  };
