import type { TableView } from '@skatfall/engine/basics';
import * as z from 'zod';
import { actor, card, component, face, flag, game, maybeCard, player, side } from './vocabulary.ts';

const pile = z.object({
  count: z.int(),
  cards: z.array(card).describe('The cards that lie here in every fitting deal. The rest of `count` are unknown.'),
});

const hand = component(
  'Hand',
  pile.extend({
    open: flag,
    unsorted: flag,
    thrown: face.optional(),
    dropped: z.array(z.object({ face, card: maybeCard })).optional(),
    pulled: maybeCard.optional(),
    passed: flag,
    barred: flag,
  }),
);

const bySide = z.object({ declarer: z.int().optional(), defenders: z.int().optional() });

export const table = component(
  'Table',
  z.object({
    seats: z.literal([3, 4]),
    phase: z.enum(['dealing', 'auction', 'skat', 'play', 'over']),
    hands: z.object({ forehand: hand, middlehand: hand, rearhand: hand }),
    skat: pile.extend({ exposed: flag, covered: flag, held: flag }),
    loose: pile,
    trick: z.array(z.object({ seat: player, card: maybeCard, irregular: flag })),
    trickWinner: player.optional(),
    tricksPlayed: z.int(),
    tricks: bySide,
    points: bySide.extend({ skatCounted: flag }),
    tricksLying: side.optional(),
    declarer: player.optional(),
    bid: z.int().optional(),
    game: game.optional(),
    lead: player.optional(),
    turn: player.optional(),
    act: z.object({ by: actor.optional(), label: z.string(), irregular: z.boolean() }).optional(),
  }) satisfies z.ZodType<TableView>,
  'The table at one moment.',
);
