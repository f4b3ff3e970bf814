import { caseById, CASES } from '@skatfall/cases';
import type { Playback } from '@skatfall/viewer/embedding';
import { refusal } from './http/refusal.ts';
import { remembered } from './remember.ts';
import { playbackOf } from './rule.ts';

const remember = remembered<Playback>(CASES.length);

/** A library case is not stored: it is ruled by today's engine. */
export function libraryPlayback(id: string): Playback {
  const entry = caseById(id);
  if (!entry) throw refusal('not-found');
  return remember(id, () => {
    const result = playbackOf(entry.scenario, 'en');
    if (!result.ok) throw new Error(`The library case ${id} is impossible: ${result.error.message}`);
    return result.value;
  });
}
