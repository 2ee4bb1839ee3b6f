import { Review } from './review.svelte';

const reviews = new Map<string, Review>();

/** Ticks and the typed message survive a visit to another tab or project. */
export function reviewOf(root: string): Review {
  const review = reviews.get(root) ?? new Review(root);
  reviews.set(root, review);
  return review;
}
