import { DECK, type Card } from '@skatfall/engine/basics';
import type { HTMLAttributes } from 'svelte/elements';

const TYPE = 'application/x-skatfall-card';

export const draggable = (card: Card): HTMLAttributes<HTMLElement> => ({
  draggable: true,
  ondragstart: (event) => event.dataTransfer?.setData(TYPE, card),
});

/** Attributes for an element whose descendants with `data-NAME` take a dragged card. */
export function dropZone<T extends string>(
  name: string,
  ondrop: (card: Card, target: T) => void,
): HTMLAttributes<HTMLElement> {
  const targetOf = (event: DragEvent): T | undefined =>
    (event.target as Element).closest<HTMLElement | SVGElement>(`[data-${name}]`)?.dataset[name] as T | undefined;
  return {
    ondragover(event) {
      if (targetOf(event) && event.dataTransfer?.types.includes(TYPE)) event.preventDefault();
    },
    ondrop(event) {
      const card = DECK.find((one) => one === event.dataTransfer?.getData(TYPE));
      const target = targetOf(event);
      if (!card || !target) return;
      event.preventDefault();
      ondrop(card, target);
    },
  };
}
