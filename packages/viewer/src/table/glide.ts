import type { Sprite } from './sprites.ts';

/**
 * Puts a card in its place, and lets it travel there from the last one. A CSS transition would not do: a played card
 * also moves to the top of the document's order, which cancels it.
 */
export function glide(card: SVGElement, { x, y, angle, scale }: Sprite, layout: number): void {
  const from = card.style.transform;
  const sameLayout = card.dataset.layout === String(layout);
  card.dataset.layout = String(layout);
  card.style.transform = `translate(${x}px,${y}px) rotate(${angle}deg) scale(${scale})`;
  const to = card.style.transform;
  if (!sameLayout || from === to || matchMedia('(prefers-reduced-motion)').matches) return;
  card.animate({ transform: [from, to] }, { duration: 220, easing: 'ease-out' });
}
