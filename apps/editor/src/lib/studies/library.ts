// Loaded late: only a picker needs the library's scenarios.
export { CASES } from '@skatfall/cases';
