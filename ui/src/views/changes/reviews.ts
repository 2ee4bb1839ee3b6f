import { Review } from './review.svelte';

/** Besides those that hold the user's work. Each has a list of changes, which can be long. */
const IDLE_REVIEWS_KEPT = 8;

/** Most recently shown first. */
let reviews: Review[] = [];

/** Ticks and the typed message survive a visit to another tab or project. */
export function reviewOf(root: string): Review {
  const review = reviews.find((known) => known.root === root) ?? new Review(root);
  reviews = [review, ...reviews.filter((other) => other !== review)].filter(
    (it, index) => index < IDLE_REVIEWS_KEPT || it.holdsWork,
  );
  return review;
}
