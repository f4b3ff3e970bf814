import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { root } from '../support/needs.ts';

export const builtScript = () => readFileSync(join(root, 'apps/editor/build/embed.js'));

/** A writer's own site, on a loopback origin of its own. It has a copy of embed.js and whatever a test puts there. */
export async function startHost() {
  const files = new Map([['/embed.js', { type: 'text/javascript', body: builtScript() as string | Buffer }]]);
  const server = createServer((request, response) => {
    const file = files.get(request.url);
    response.writeHead(file ? 200 : 404, { 'Content-Type': file?.type ?? 'text/plain' }).end(file?.body);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${server.address().port}`;

  function put(type: string, body: string) {
    const path = `/${files.size}`;
    files.set(path, { type, body });
    return url + path;
  }
  return {
    url,
    file: (content: unknown) =>
      put('application/json', typeof content === 'string' ? content : JSON.stringify(content)),
    upload: (name: string, body: Buffer) =>
      void files.set(`/${name}`, { type: name.endsWith('.js') ? 'text/javascript' : 'application/json', body }),
    article: (body: string, head = '') =>
      put(
        'text/html; charset=utf-8',
        `<!doctype html><html lang="de"><title>Artikel</title><meta name="viewport" content="width=device-width">${head}
        <body><main><h1>Artikel</h1>${body}</main></body></html>`,
      ),
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
