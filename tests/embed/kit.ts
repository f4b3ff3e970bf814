import { caseById } from '@skatfall/cases';
import { rule } from '@skatfall/engine';
import type { FrameLocator, Locator, Page } from 'playwright-core';

type Scope = Page | FrameLocator | Locator;

/** Five steps. Lost, -192, with a line that refutes the claim. */
export const CLAIM_ID = 'skge-284-2007-two-promises';
export const CLAIM = caseById(CLAIM_ID).scenario;

export const QUESTION = {
  text: 'Wie entscheidet der Schiedsrichter?',
  options: [
    { text: 'Vorhand gewinnt', feedback: 'Auch die zweite Zusage bindet.' },
    { text: 'Vorhand verliert', correct: true, feedback: 'Schneider ist nicht zu erzwingen.' },
    { text: 'Es wird weitergespielt' },
  ],
  explanation: 'Jede Zusage muss zutreffen.',
};

/** It tries to leave a script, an attribute, a comment, a CDATA section and an SVG text. */
export const markup = (field: string) =>
  `${field} "'></script></text></title><!--]]><img src=x onerror="window.ran=1"><b id=made>&amp;`;

export const MARKED_UP = {
  ...CLAIM,
  title: markup('Titel'),
  description: markup('Sachverhalt'),
  source: markup('Quelle'),
  question: {
    text: markup('Frage'),
    options: [
      { text: markup('Richtig'), correct: true, feedback: markup('Lob') },
      { text: markup('Falsch'), feedback: markup('Tadel') },
    ],
    explanation: markup('Erklärung'),
  },
  events: CLAIM.events.with(-1, { ...CLAIM.events.at(-1), says: markup('Worte'), note: markup('Notiz') }),
};

export function playbackOf(scenario) {
  const ruled = (lang) => {
    const result = rule(scenario, { lang });
    if (!result.ok) throw new Error(result.error.message);
    return result.value;
  };
  return { format: 1, scenario, rulings: { de: ruled('de'), en: ruled('en') } };
}

export const button = (scope: Scope, name: string | RegExp) => scope.getByRole('button', { name, exact: true });
export const stepOf = async (scope: Scope) => Number(await scope.getByRole('slider').inputValue());
export const tableOf = (scope: Scope) => scope.getByRole('img', { name: /^(Spieltisch|Card table)/ });
export const tableText = (scope: Scope) => tableOf(scope).getAttribute('aria-label');
export const visibleText = (scope: Scope) => scope.locator('.player').innerText();

/** The largest difference in any channel of any pixel between two PNGs in base64. Infinite if their sizes differ. */
export const colourDistance = (page, ...pngs) =>
  page.evaluate(async (pngs) => {
    const decode = async (png) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      return context.getImageData(0, 0, image.width, image.height);
    };
    const [a, b] = await Promise.all(pngs.map(decode));
    if (a.width !== b.width || a.height !== b.height) return Infinity;
    return a.data.reduce((most, value, at) => Math.max(most, Math.abs(value - b.data[at])), 0);
  }, pngs);
