// Fails if a dependency's licence does not allow Skatfall to be passed on under MIT.
import { execSync } from 'node:child_process';

const PERMISSIVE = [
  'MIT',
  'MIT-0',
  'ISC',
  '0BSD',
  'BSD-2-Clause',
  'BSD-3-Clause',
  'Apache-2.0',
  'BlueOak-1.0.0',
  'CC0-1.0',
  'Unlicense',
];
/** These bind whoever passes the package itself on. Build and test tools are not passed on. */
const FOR_TOOLS = ['MPL-2.0', 'LGPL-3.0-or-later'];

/** @type {(flag: string, allowed: string[]) => string[]} */
function offenders(flag, allowed) {
  /** @type {Record<string, { name: string }[]>} */
  const byLicence = JSON.parse(
    execSync(`pnpm -r licenses list --json ${flag}`, { encoding: 'utf8', maxBuffer: 2 ** 26 }),
  );
  /** @type {(expression: string) => boolean} */
  const allows = (expression) =>
    expression
      .replace(/[()]/g, '')
      .split(' AND ')
      .every((choice) => choice.split(' OR ').some((licence) => allowed.includes(licence)));
  return Object.entries(byLicence).flatMap(([licence, packages]) =>
    allows(licence) ? [] : packages.map(({ name }) => `${name}: ${licence}`),
  );
}

const found = new Set([...offenders('--prod', PERMISSIVE), ...offenders('', [...PERMISSIVE, ...FOR_TOOLS])]);
if (found.size > 0) {
  console.error(`These licences need a decision:\n${[...found].join('\n')}`);
  process.exit(1);
}
