import { ENGINE_VERSION, textIn } from '@skatfall/engine';
import { optionsQuery } from '@skatfall/viewer/embedding';
import { html } from 'hono/html';
import { differenceToday } from '../recheck.ts';
import { layout, withSiteFrame, type Html } from './layout.ts';
import { player } from './player.ts';
import { abridged, titleOf, type Subject } from './subject.ts';
import { WORDS } from './words.ts';

function about({ playback: { scenario }, published, options: { lang } }: Subject): string {
  const words = WORDS[lang];
  const format = new Intl.DateTimeFormat(lang, { dateStyle: 'long', timeZone: 'Europe/Berlin' });
  const origin = published
    ? words.revision(published.revision, format.format(new Date(published.publishedAt)))
    : words.libraryCase;
  return [textIn(scenario.source, lang), words.edition[scenario.edition], origin].filter(Boolean).join(' · ');
}

function notices({ id, playback, published, options }: Subject): Html[] {
  const words = WORDS[options.lang];
  // A publication may be a changed copy of a library case, whose provenance it then no longer shares.
  const provenance = published ? undefined : playback.scenario.provenance;
  const today = published && differenceToday(published, options.lang);
  const latest = published && published.latestRevision > published.revision && published.latestRevision;
  return [
    latest && html`${words.newer} <a href="/s/${id}/${latest}${optionsQuery(options)}">${words.toRevision(latest)}</a>`,
    today &&
      html`${words.rulesDifferently(published.engine, ENGINE_VERSION)}
      ${options.ruling === 'shown' && `${words.today} ${today}`}`,
    provenance?.overtaken && words.overtaken,
    provenance?.outcome === 'derived' && words.derived,
  ].flatMap((notice) => (notice ? html`<p class="notice">${notice}</p>` : []));
}

function head(subject: Subject, title: string, description: string): Html {
  const { url, options } = subject;
  const summary = abridged(description) || WORDS[options.lang].summary;
  const query = new URLSearchParams({ url: url + optionsQuery(options), format: 'json' });
  return html`<link rel="alternate" type="application/json+oembed" href="${new URL(`/oembed?${query}`, url).href}" />
    <link rel="canonical" href="${url}${optionsQuery({ lang: options.lang })}" />
    <meta name="description" content="${summary}" />
    <meta property="og:title" content="${abridged(title)}" />
    <meta property="og:description" content="${summary}" />
    <meta property="og:site_name" content="Skatfall" />
    ${subject.published && html`<meta name="robots" content="noindex" />`}`;
}

function actions({ id, published, options, url }: Subject): Html {
  const words = WORDS[options.lang];
  const editor = published ? `published=${id}&revision=${published.revision}` : `case=${id}`;
  const lang = options.lang === 'de' ? 'en' : 'de';
  return html`<p class="actions">
    <a href="/editor?${editor}">${words.openInEditor}</a>
    <a href="/share/${id}${published && `/${published.revision}`}">${words.share}</a>
    <a href="${url}${optionsQuery({ ...options, lang })}" lang="${lang}" hreflang="${lang}">${words.otherLanguage}</a>
  </p>`;
}

export function casePage(subject: Subject): Html {
  const { lang, theme } = subject.options;
  const title = titleOf(subject);
  const description = textIn(subject.playback.scenario.description, lang).trim();
  const content = html`<h1>${title}</h1>
    <p class="about">${about(subject)}</p>
    ${notices(subject)} ${description && html`<p class="prose">${description}</p>`} ${player(subject, { frame: false })}
    ${actions(subject)}`;
  const body = withSiteFrame(lang, content);
  return layout({ lang, theme, title: abridged(title), head: head(subject, title, description), body });
}
