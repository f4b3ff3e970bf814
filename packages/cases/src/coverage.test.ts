import { ruleReference } from '@skatfall/engine';
import { expect, it } from 'vitest';
import { casesOfRule } from './index.ts';

it.each(ruleReference())('has a case whose reasons apply the rule $id', ({ id }) => {
  expect(casesOfRule(id)).not.toEqual([]);
});
