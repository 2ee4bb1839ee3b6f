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

/** A heading is a match only if the project's name is. */
export function isMatch({ hit, project }: Result): boolean {
  return hit !== null || project.name_matches;
}
