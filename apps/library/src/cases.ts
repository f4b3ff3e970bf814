// What `import … from 'skatfall/cases'` gives. It stands apart because the cases' texts are large.
export { caseById, CASES, type Case } from '@skatfall/cases';
