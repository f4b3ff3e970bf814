import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bearer, getJson, getText, post, publish, WON, WRONG_KEY } from '../api/kit.ts';
import { CLAIM } from '../embed/kit.ts';
import { executablePath, PHONE } from '../support/browser.ts';
import { expectUsable, siteForSuite } from './kit.ts';

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const keyFile = (content) => ({ name: 'schlüssel.json', mimeType: 'application/json', buffer: Buffer.from(content) });
const loadKey = (scope, content) => scope.locator('input[type=file]').setInputFiles(keyFile(content));

async function shownLink(page) {
  const link = await page.getByLabel('Zum Einfügen').inputValue();
  return { link, id: /\/s\/([\w-]+)/.exec(link)[1] };
}

describe.skipIf(!executablePath)('publishing', () => {
  const { worker, visit } = siteForSuite();

  async function openDialog(path, device) {
    const page = await visit(path, device);
    await button(page, 'Veröffentlichen').click();
    return page;
  }

  /** A device whose browser has stored these records. */
  function holding(records) {
    const localStorage = Object.entries(records).map(([name, value]) => ({
      name: `skatfall:${name}`,
      value: JSON.stringify({ version: 1, value }),
    }));
    return { storageState: { cookies: [], origins: [{ origin: worker.url, localStorage }] } };
  }

  test('an author publishes, revises after a reload, and withdraws from another device', async () => {
    const page = await visit('/cases?q=148-2008');
    await button(page, 'Kopieren und ändern').first().click();
    await button(page, 'Veröffentlichen').click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Jetzt veröffentlichen').click(),
    ]);
    await page.getByText('Fassung 1 ist veröffentlicht und entspricht Ihrem Entwurf.').waitFor();
    const { id } = await shownLink(page);
    await expectUsable(page);

    await page.reload();
    await button(page, 'Titel und Sachverhalt').click();
    await page.getByLabel('Titel', { exact: true }).fill('Der falsche Skat, berichtigt');
    await button(page, 'Fertig').click();
    await button(page, 'Veröffentlichen').click();
    await page.getByText('ohne dessen Quelle').waitFor();
    await button(page, 'Als Fassung 2 veröffentlichen').click();
    await page.getByText('Fassung 2 ist veröffentlicht').waitFor();
    expect((await shownLink(page)).link).toBe(`${worker.url}/s/${id}/2`);
    expect((await getJson(worker, `/api/v1/scenarios/${id}`)).scenario.title.de).not.toContain('berichtigt');
    const { scenario } = await getJson(worker, `/api/v1/scenarios/${id}/revisions/2`);
    expect([scenario.title, scenario.source]).toEqual(['Der falsche Skat, berichtigt', undefined]);

    const phone = await visit('/published', PHONE);
    await phone.getByText('Hier ist noch nichts.').waitFor();
    await loadKey(phone, readFileSync(await download.path()));
    await phone.getByRole('link', { name: 'Der falsche Skat, berichtigt' }).waitFor();
    await button(phone, /^Zurückziehen/).click();
    await expectUsable(phone);
    await button(phone, 'Endgültig zurückziehen').click();
    await phone.getByText('Der Fall ist zurückgezogen.').waitFor();
    expect((await worker.fetch(`/s/${id}`)).status).toBe(410);

    await page.keyboard.press('Escape');
    await button(page, 'Veröffentlichen').click();
    await page.getByText('Dieser Fall wurde zurückgezogen.').waitFor();
    await button(page, 'Jetzt veröffentlichen').waitFor();
  });

  test('a copy of a publication takes the right key, and no other file', async () => {
    const [{ id, editToken }, other] = [await publish(worker), await publish(worker)];
    const page = await openDialog(`/editor?published=${id}&revision=1`, PHONE);
    const dialog = page.getByRole('dialog');
    await loadKey(dialog, 'format: 1');
    await page.getByText('„schlüssel.json“ ist keine Schlüsseldatei').waitFor();
    await loadKey(dialog, JSON.stringify({ id, editToken: other.editToken }));
    await page.getByText('gehört nicht zu diesem Fall').waitFor();
    await loadKey(dialog, `\uFEFF${JSON.stringify({ format: 1, id, editToken })}\r\n`);
    await page.getByText('Fassung 1 ist veröffentlicht und entspricht Ihrem Entwurf.').waitFor();
    await expectUsable(page);
  });

  test('a key as release 1 stored it still works', async () => {
    const { id, editToken } = await publish(worker);
    const value = `{"version":1,"value":{"id":"${id}","editToken":"${editToken}","title":"Alt","revision":1}}`;
    const origins = [{ origin: worker.url, localStorage: [{ name: `skatfall:publication:${id}`, value }] }];
    const page = await visit('/published', { storageState: { cookies: [], origins } });
    await button(page, /^Zurückziehen/).click();
    await button(page, 'Endgültig zurückziehen').click();
    await page.getByText('Hier ist noch nichts.').waitFor();
    expect((await worker.fetch(`/api/v1/scenarios/${id}/token`, { headers: bearer(editToken) })).status).toBe(410);
  });

  test('when the database or the connection fails, the author is told and tries again', async () => {
    const page = await openDialog('/editor?case=trainer-09-shown-at-57');
    await worker.db.exec('ALTER TABLE revisions RENAME TO away');
    try {
      await button(page, 'Jetzt veröffentlichen').click();
      await page.getByText(/Datenbank ist gerade nicht erreichbar.*Ihr Entwurf bleibt erhalten/).waitFor();
    } finally {
      await worker.db.exec('ALTER TABLE away RENAME TO revisions');
    }
    await page.context().setOffline(true);
    await button(page, 'Jetzt veröffentlichen').click();
    await page.getByText('Der Server ist nicht erreichbar.').waitFor();
    await page.context().setOffline(false);
    await button(page, 'Jetzt veröffentlichen').click();
    const { scenario } = await getJson(worker, `/api/v1/scenarios/${(await shownLink(page)).id}`);
    expect(scenario.source.de).toBe('Regeltrainer, Frage 9');
  });

  test('a reply that never comes is given up, and the next try publishes nothing twice', async () => {
    const count = () => worker.db.prepare('SELECT count(*) AS n FROM scenarios').first('n');
    const before = await count();
    const page = await openDialog('/editor?case=trainer-09-shown-at-57');
    await page.clock.install();
    const arrived = Promise.withResolvers();
    await page.route('**/api/v1/scenarios?*', (route) => route.fetch().then(arrived.resolve));
    await button(page, 'Jetzt veröffentlichen').click();
    const { id } = await (await arrived.promise).json();
    await page.clock.fastForward(15_000);
    await page.getByText(/nicht rechtzeitig geantwortet.*doppelt veröffentlicht wird dabei nichts/).waitFor();
    await page.unrouteAll();
    await page.goto(page.url());
    await button(page, 'Veröffentlichen').click();
    await button(page, 'Jetzt veröffentlichen').click();
    expect([(await shownLink(page)).id, await count()]).toEqual([id, before + 1]);
  });

  test('a committee’s decision is not sent, and a quiz with a wrong key cannot be', async () => {
    const decided = { ...CLAIM, provenance: undefined, expect: { verdict: 'won', comment: 'Nur für den Ausschuss' } };
    const drafts = {
      'draft:decided': { scenario: decided, changed: 1 },
      'collection:ours': { title: 'Ausschuss', entries: [{ id: 'one', scenario: decided }], changed: 1 },
      'draft:quiz': { scenario: { ...WON, question: WRONG_KEY }, changed: 1 },
    };
    const page = await openDialog('/editor?draft=decided', holding(drafts));
    await page.getByRole('dialog').getByText('hat diese Entscheidung überholt').waitFor();
    await expectUsable(page);
    const [request] = await Promise.all([
      page.waitForRequest(/scenarios\?/),
      button(page, 'Jetzt veröffentlichen').click(),
    ]);
    expect(request.postData()).toContain(CLAIM.title.de);
    expect(request.postData()).not.toMatch(/expect|Ausschuss/);

    await page.goto(`${worker.url}/collections?id=ours`);
    await page.getByRole('link', { name: 'Akte 1' }).click();
    await button(page, 'Als eigenen Entwurf öffnen').click();
    await page.waitForURL(/draft=/);
    const copy = await page.evaluate(() => localStorage[`skatfall:draft:${location.search.slice('?draft='.length)}`]);
    expect(JSON.parse(copy).value.scenario).toEqual({ ...decided, expect: undefined });

    await page.goto(`${worker.url}/editor?draft=quiz`);
    await button(page, 'Veröffentlichen').click();
    await page.getByText('So lässt sich die Frage nicht veröffentlichen.').waitFor();
    expect(await button(page, 'Jetzt veröffentlichen').isDisabled()).toBe(true);
  });

  test('what another device has revised or withdrawn is noticed, and not published over', async () => {
    const [{ id, editToken }, gone] = [await publish(worker), await publish(worker)];
    const revise = (title) => post(worker, `/api/v1/scenarios/${id}/revisions`, { ...WON, title }, bearer(editToken));
    await revise('Vom Telefon');
    await worker.fetch(`/api/v1/scenarios/${gone.id}`, { method: 'DELETE', headers: bearer(gone.editToken) });
    const device = holding({
      [`publication:${id}`]: { id, editToken, title: WON.title, revision: 1 },
      [`publication:${gone.id}`]: { id: gone.id, editToken: gone.editToken, title: 'Alt', revision: 1 },
      'draft:mine': { scenario: WON, changed: 1 },
      'draft-publication:mine': id,
    });
    const page = await visit('/published', device);
    await page.getByRole('link', { name: 'Vom Telefon' }).waitFor();
    await page.getByText('„Alt“ wurde inzwischen zurückgezogen.').waitFor();

    await page.goto(`${worker.url}/editor?draft=mine`);
    await button(page, 'Veröffentlichen').click();
    await page.getByText('Inzwischen gibt es Fassung 2').waitFor();
    expect(await button(page, /^Als Fassung/).count()).toBe(0);
    await page.getByRole('link', { name: 'Mit Fassung 2 weiterarbeiten' }).click();
    await button(page, 'Titel und Sachverhalt').click();
    await page.getByLabel('Titel', { exact: true }).fill('Vom Telefon, ergänzt');
    await button(page, 'Fertig').click();
    await button(page, 'Veröffentlichen').click();
    await button(page, 'Als Fassung 3 veröffentlichen').waitFor();
    await revise('Noch einmal vom Telefon');
    await button(page, 'Als Fassung 3 veröffentlichen').click();
    await page.getByText('Inzwischen gibt es Fassung 3').waitFor();
    await button(page, 'Ich habe verglichen, mein Entwurf gilt').click();
    await button(page, 'Als Fassung 4 veröffentlichen').click();
    await page.getByText('Fassung 4 ist veröffentlicht').waitFor();
  });

  test('a library case and another’s publication are shared without publishing', async () => {
    const page = await visit('/cases?q=148-2008', PHONE);
    await page.getByRole('link', { name: 'Teilen' }).first().click();
    await page.getByRole('combobox', { name: 'Entscheidung' }).selectOption({ label: 'Erst auf Wunsch zeigen' });
    const pinned = await shownLink(page);
    expect(pinned.link).toMatch(/\/s\/[0-9a-f]{32}\/1\?ruling=hidden$/);
    expect(await getText(worker, `/s/${pinned.id}`)).toContain('SkGE 148-2008');
    await expectUsable(page);

    const { url } = await publish(worker, WON);
    await page.goto(url);
    await page.getByRole('link', { name: 'Teilen und einbetten' }).click();
    expect((await shownLink(page)).link).toBe(url);
    await page.goto(`${worker.url}/share/none`);
    await page.getByText('Ist der Link vollständig?').waitFor();
  });
});
