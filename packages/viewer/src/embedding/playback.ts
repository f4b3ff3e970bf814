import type { Language, Ruling, Scenario } from '@skatfall/engine/basics';

/** All that an embed needs. Writers keep it as a file, so every later release must play format 1. */
export interface Playback {
  format: 1;
  scenario: Scenario;
  rulings: Record<Language, Ruling>;
}

/** Where a published revision or a library case is found. */
export interface Addresses {
  url: string;
  embedUrl: string;
  playbackUrl: string;
}
