import { refusal } from '../http/refusal.ts';

/** D1 takes 2,000,000 bytes in a row, and a local run does not enforce that. The rest is for the other columns. */
export const MAX_PACKED_BYTES = 1_990_000;

/** A timeline repeats its tables and reasons, so gzip leaves a few hundredths of it. */
export async function pack(json: string): Promise<ArrayBuffer> {
  const stream = new Blob([json]).stream().pipeThrough(new CompressionStream('gzip'));
  const packed = await new Response(stream).arrayBuffer();
  if (packed.byteLength > MAX_PACKED_BYTES) throw refusal('ruling-too-large');
  return packed;
}

/** D1 hands a BLOB back as an array of numbers. */
export function unpack(bytes: number[]): Promise<string> {
  const stream = new Blob([new Uint8Array(bytes)]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Response(stream).text();
}
