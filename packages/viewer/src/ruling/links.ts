/** Addresses in the host's own reference and library. Without them, citations are plain text. */
export interface Links {
  rule?: (id: string) => string;
  case?: (id: string) => string;
}
