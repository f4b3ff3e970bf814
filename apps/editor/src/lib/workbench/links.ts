import type { Links } from '@skatfall/viewer';

export const LINKS: Links = {
  rule: (id) => `/rules#${encodeURIComponent(id)}`,
  case: (id) => `/editor?case=${encodeURIComponent(id)}`,
};

export const EXAMPLE = 'skge-284-2007-two-promises';
