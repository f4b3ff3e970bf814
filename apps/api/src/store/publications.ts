import type { Playback } from '@skatfall/viewer/embedding';
import { refusal } from '../http/refusal.ts';
import { pack, unpack } from './packing.ts';
import { hashOf, randomKey } from './secrets.ts';

export interface Revision {
  id: string;
  revision: number;
  latestRevision: number;
  publishedAt: string;
  engine: string;
  playback: Playback;
}

/** Runs the statements as one transaction, and gives the first row of the last. */
async function transact<Row>(db: D1Database, ...statements: D1PreparedStatement[]): Promise<Row | undefined> {
  try {
    return (await db.batch<Row>(statements)).at(-1)?.results[0];
  } catch (cause) {
    throw refusal('database-unavailable', { cause });
  }
}

function standing<Row extends { withdrawn_at: string | null }>(row: Row | undefined): Row {
  if (!row) throw refusal('not-found');
  if (row.withdrawn_at) throw refusal('withdrawn');
  return row;
}

/** One statement both numbers and inserts, so two revisions at the same moment get two numbers. */
const insertRevision = async (db: D1Database, id: string, playback: Playback): Promise<D1PreparedStatement> =>
  db
    .prepare(
      `INSERT INTO revisions (scenario_id, revision, published_at, engine, playback)
       SELECT id, 1 + (SELECT coalesce(max(revision), 0) FROM revisions WHERE scenario_id = ?1), ?2, ?3, ?4
       FROM scenarios WHERE id = ?1 AND withdrawn_at IS NULL
       RETURNING revision`,
    )
    .bind(id, new Date().toISOString(), playback.rulings.de.engine, await pack(JSON.stringify(playback)));

export async function publish(db: D1Database, playback: Playback): Promise<{ id: string; editToken: string }> {
  const [id, editToken] = [randomKey(), randomKey()];
  const scenario = db.prepare('INSERT INTO scenarios (id, token_hash) VALUES (?, ?)').bind(id, await hashOf(editToken));
  await transact(db, scenario, await insertRevision(db, id, playback));
  return { id, editToken };
}

export async function addRevision(db: D1Database, id: string, playback: Playback): Promise<number> {
  const row = await transact<{ revision: number }>(db, await insertRevision(db, id, playback));
  if (!row) throw refusal('withdrawn');
  return row.revision;
}

export async function checkToken(db: D1Database, id: string, token: string | undefined): Promise<void> {
  const query = db.prepare('SELECT token_hash, withdrawn_at FROM scenarios WHERE id = ?').bind(id);
  const row = standing(await transact<{ token_hash: string; withdrawn_at: string | null }>(db, query));
  if (!token) throw refusal('token-missing');
  if (row.token_hash !== (await hashOf(token))) throw refusal('token-wrong');
}

export async function withdraw(db: D1Database, id: string): Promise<void> {
  await transact(
    db,
    db.prepare('UPDATE scenarios SET withdrawn_at = ? WHERE id = ?').bind(new Date().toISOString(), id),
    db.prepare('DELETE FROM revisions WHERE scenario_id = ?').bind(id),
  );
}

interface RevisionRow {
  withdrawn_at: string | null;
  latest: number;
  published_at: string;
  engine: string;
  playback: number[] | null;
}

export async function readRevision(db: D1Database, id: string, revision: number): Promise<Revision> {
  const query = db.prepare(
    `SELECT withdrawn_at, published_at, engine, playback,
       (SELECT max(revision) FROM revisions WHERE scenario_id = ?1) AS latest
     FROM scenarios LEFT JOIN revisions ON scenario_id = id AND revision = ?2 WHERE id = ?1`,
  );
  const row = standing(await transact<RevisionRow>(db, query.bind(id, revision)));
  if (!row.playback) throw refusal('not-found');
  const playback = JSON.parse(await unpack(row.playback)) as Playback;
  return { id, revision, latestRevision: row.latest, publishedAt: row.published_at, engine: row.engine, playback };
}
