import type { Playback } from '@skatfall/viewer/embedding';

export type Failure = 'unreachable' | 'withdrawn' | 'unreadable' | 'newer';

function parse(json: string): Playback | Failure {
  try {
    const playback = JSON.parse(json);
    if (playback.format > 1) return 'newer';
    const { de, en } = playback.rulings;
    const { timeline, opening } = de ?? en;
    return playback.scenario.events && timeline && opening ? playback : 'unreadable';
  } catch {
    return 'unreadable';
  }
}

/** The playback at the element's `src`, or else the one inside it. */
export async function loadPlayback(element: HTMLElement): Promise<Playback | Failure> {
  const src = element.getAttribute('src');
  if (!src) {
    // The parser connects an element before it has read its children.
    if (document.readyState === 'loading')
      await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));
    return parse(element.querySelector('script[type="application/json"]')?.textContent ?? '');
  }
  try {
    const response = await fetch(src);
    return response.ok ? parse(await response.text()) : response.status === 410 ? 'withdrawn' : 'unreachable';
  } catch {
    return 'unreachable';
  }
}
