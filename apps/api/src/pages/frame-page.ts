import { html } from 'hono/html';
import { layout, type Html } from './layout.ts';
import { player } from './player.ts';
import { abridged, titleOf, type Subject } from './subject.ts';

export function framePage(subject: Subject): Html {
  const title = abridged(titleOf(subject));
  return layout({
    lang: subject.options.lang,
    theme: subject.options.theme,
    title,
    framed: true,
    head: html`<meta name="robots" content="noindex" />`,
    body: html`<main>
      <h1 class="unseen">${title}</h1>
      ${player(subject, { frame: true })}
    </main>`,
  });
}
