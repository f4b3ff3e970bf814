export * from './collections/collection.ts';
export { readCollection, writeCollection } from './collections/file.ts';
