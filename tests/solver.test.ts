import { exactValue } from '@skatfall/engine/solver';
import { describe, expect, it } from 'vitest';
import { readSolvedPositions } from '../bench/positions.ts';
import { sharedPath } from './support/needs.ts';

const path = sharedPath('solver/positions.jsonl');

describe.skipIf(!path)('positions on which other solvers agree', () => {
  it('finds every exact value', () => {
    const positions = readSolvedPositions(path);
    expect(positions).toHaveLength(201);
    for (const { deal, position, skat, value } of positions) expect(exactValue(position, skat), deal.id).toBe(value);
  });
});
