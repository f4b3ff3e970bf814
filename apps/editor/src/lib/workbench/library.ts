// Loaded late: the scenarios of the library are no part of the workbench's first load.
export { caseById } from '@skatfall/cases';
