import { inlineElement } from '@skatfall/viewer/embedding';
import { stepSvg } from '@skatfall/viewer/picture';
import { html, raw } from 'hono/html';
import type { Html } from './layout.ts';
import type { Subject } from './subject.ts';
import { eventsText, rulingText } from './transcript.ts';
import { WORDS } from './words.ts';

/** The whole case for a reader without script, and for a search engine. */
function transcript({ playback: { scenario, rulings }, options }: Subject): Html {
  const ruling = rulings[options.lang];
  const folded = (content: Html): Html =>
    html`<details>
      <summary>${WORDS[options.lang].showDecision}</summary>
      ${content}
    </details>`;
  return html`<div class="transcript">
    ${raw(stepSvg(scenario, ruling, options.step, options))} ${eventsText(scenario, ruling)}
    ${options.ruling === 'shown' ? rulingText(ruling) : folded(rulingText(ruling))}
  </div>`;
}

export function player(subject: Subject, { frame }: { frame: boolean }): Html {
  const { playback, options, url } = subject;
  const fallbackHtml = String(transcript(subject));
  return html`${raw(inlineElement({ playback, options, fallbackHtml, frame, pageUrl: frame ? url : undefined }))}
    <script src="/embed.js" defer></script>`;
}
