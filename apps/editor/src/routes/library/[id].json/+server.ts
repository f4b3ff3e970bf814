import { caseById, CASES } from '@skatfall/cases';
import type { EntryGenerator, RequestHandler } from './$types';

// One static file for each case, so that opening one does not load the whole library.
export const prerender = true;

export const entries: EntryGenerator = () => CASES.map(({ id }) => ({ id }));

export const GET: RequestHandler = ({ params }) => Response.json(caseById(params.id)?.scenario);
