import * as z from 'zod/mini';
import { LEVELS } from '../cards/contract.ts';
import { OPTION_TYPES, ORDER_TYPES } from '../ruling/types.ts';
import { integer, list, word } from './fields.ts';
import { game, seat } from './skat-fields.ts';

const { optional } = z;

/** The fields of a ruling that both `expect` and a question's option can name. */
export const outcomeShape = {
  game: optional(game),
  level: optional(word(LEVELS)),
  score: optional(integer(-9999, 9999)),
  barred: optional(list(seat)),
  warned: optional(list(seat)),
  orders: optional(list(word(ORDER_TYPES))),
  options: optional(list(word(OPTION_TYPES))),
};
