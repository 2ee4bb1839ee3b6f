import type { Hit, ProjectHits, SearchResults } from '../../api/types';

/** A project's heading when `hit` is null. */
export interface Result {
  key: string;
  project: ProjectHits;
  hit: Hit | null;
}

export function flatten(results: SearchResults | undefined): Result[] {
  return (results?.projects ?? []).flatMap((project) => [
    { key: project.root, project, hit: null },
    ...project.hits.map((hit) => ({
      key: `${project.root}\n${hit.file}:${hit.line}`,
      project,
      hit,
    })),
  ]);
}

/** The first result that itself matches, which a heading may not. */
export function firstMatch(results: readonly Result[]): Result | undefined {
  return results.find(({ hit, project }) => hit !== null || project.name_matches);
}
