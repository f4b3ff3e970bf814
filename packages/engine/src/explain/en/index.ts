import type { Words } from '../words.ts';
import { announcement } from './announcement.ts';
import { auction, dealing } from './dealing.ts';
import { claims, concessions } from './claims.ts';
import { conduct } from './conduct.ts';
import { errors } from './errors.ts';
import { events, faults, labels } from './events.ts';
import { facts } from './facts.ts';
import { play, tricks } from './play.ts';
import { procedure } from './procedure.ts';
import { rules } from './rules.ts';
import { ruling } from './ruling.ts';
import { scoring } from './scoring.ts';
import { skat } from './skat.ts';

export const en: Words = {
  dealing,
  auction,
  skat,
  announcement,
  play,
  tricks,
  conduct,
  claims,
  concessions,
  procedure,
  scoring,
  ruling,
  facts,
  events,
  labels,
  faults,
  errors,
  rules,
};
